import type { ObjectLiteral } from 'typeorm';
import type { Entity, Work } from './backend.js';

/** What is done when a row's key is taken. */
type OnDuplicate = 'conflict' | 'ignore' | 'update' | 'replace-previous-version';

export interface RowWrite {
  entity: Entity;
  onDuplicate: OnDuplicate;
  rows: ObjectLiteral[];
  /** The columns that `update` sets. */
  columns?: readonly string[];
}

/**
 * Writes that reach the disk together or not at all. Rows are described, not written, so that the
 * rows of many changes can share a statement.
 */
export class Change {
  readonly writes: RowWrite[] = [];
  readonly statements: Work<unknown>[] = [];
  readonly topics: string[] = [];

  get isEmpty(): boolean {
    return this.writes.length === 0 && this.statements.length === 0;
  }

  /** A row whose key is taken makes the commit fail with a `WriteConflict`. */
  insert<Row extends ObjectLiteral>(entity: Entity<Row>, rows: Row[]): this {
    if (rows.length > 0) this.writes.push({ entity, onDuplicate: 'conflict', rows });
    return this;
  }

  insertIfAbsent<Row extends ObjectLiteral>(entity: Entity<Row>, row: Row): this {
    this.writes.push({ entity, onDuplicate: 'ignore', rows: [row] });
    return this;
  }

  /** Inserts the row, or if its key is taken, sets only the given columns. */
  upsert<Row extends ObjectLiteral>(
    entity: Entity<Row>,
    row: Row,
    columns: readonly (keyof Row & string)[],
  ): this {
    this.writes.push({ entity, onDuplicate: 'update', rows: [row], columns });
    return this;
  }

  /** Inserts the row, or replaces its previous version. Any other version is a `WriteConflict`. */
  putNextVersion<Row extends { id: string; version: number }>(entity: Entity<Row>, row: Row): this {
    this.writes.push({ entity, onDuplicate: 'replace-previous-version', rows: [row] });
    return this;
  }

  /** Runs after all rows are written. It may run again after a rollback. */
  execute(statement: Work<unknown>): this {
    this.statements.push(statement);
    return this;
  }

  /** Wakes the topic's subscribers, on every server, once the change is committed. */
  announce(topic: string): this {
    this.topics.push(topic);
    return this;
  }
}
