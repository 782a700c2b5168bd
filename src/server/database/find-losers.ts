import { In, type EntityManager } from 'typeorm';
import type { Change } from './change.js';

/** The changes that would replace a version that has been replaced already. */
export async function findLosers(manager: EntityManager, changes: Change[]): Promise<Set<Change>> {
  const puts = changes.flatMap((change) =>
    change.writes
      .filter(({ onDuplicate }) => onDuplicate === 'replace-previous-version')
      .flatMap(({ entity, rows }) => rows.map((row) => ({ change, entity, row }))),
  );
  const losers = new Set<Change>();
  for (const entity of new Set(puts.map((put) => put.entity))) {
    const alike = puts.filter((put) => put.entity === entity);
    const where = { id: In(alike.map(({ row }): unknown => row.id)) };
    const stored = await manager.find(entity, { where, select: ['id', 'version'] });
    const versions = new Map(stored.map((row) => [row.id, Number(row.version)]));
    for (const { change, row } of alike) {
      if ((versions.get(row.id) ?? -1) >= row.version) losers.add(change);
    }
  }
  return losers;
}
