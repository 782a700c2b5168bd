import { Injectable } from '@nestjs/common';
import { LessThan, LessThanOrEqual, type FindManyOptions } from 'typeorm';
import type { Entity } from '../../database/backend.js';
import { Database } from '../../database/database.js';
import { Problem } from '../../http/problems/problem.js';
import { giveWay } from '../../runtime/give-way.js';
import { asDamage } from '../store/damage.js';
import { JournalRow } from '../entities/journal.entity.js';
import { SnapshotRow } from '../entities/snapshot.entity.js';
import type { GameRules } from '../game-kind.js';
import type { Entry, GameRecord, GameTypes, Past } from '../game.js';
import { STEPS_PER_SNAPSHOT, type Stretch } from './chronicle.js';

/** A state, and the step that led to it. */
export interface Position<T extends GameTypes> {
  state: T['state'];
  step: number;
}

/** Reads the past: the nearest snapshot, then a short replay. Loading a game is the same thing. */
@Injectable()
export class History {
  constructor(private readonly database: Database) {}

  async atStep<T extends GameTypes>(
    rules: GameRules<T>,
    record: GameRecord<T>,
    step: number,
  ): Promise<Position<T>> {
    const start = await this.snapshot(rules, record, {
      where: { gameId: record.id, step: LessThanOrEqual(step) },
      order: { step: 'DESC' },
    });
    return this.replay(rules, record.id, start, step);
  }

  /** The game as it was when it reached a moment, before any command given at that moment. */
  async atMoment<T extends GameTypes>(
    rules: GameRules<T>,
    { record, head }: Past<T>,
    at: number,
  ): Promise<Position<T>> {
    checkReached(at, head.at);
    const start = await this.snapshot(rules, record, {
      where: { gameId: record.id, at: LessThan(at) },
      order: { at: 'DESC', step: 'DESC' },
    });
    return this.replay(rules, record.id, start, head.step, at);
  }

  /** Plays on from `start`, whose state it changes, until either the step or the moment is reached. */
  async replay<T extends GameTypes>(
    rules: GameRules<T>,
    gameId: string,
    start: Position<T>,
    lastStep: number,
    lastMoment = Infinity,
  ): Promise<Position<T>> {
    const { state } = start;
    let { step } = start;
    const goesOn = () => step < lastStep && rules.momentOf(state) < lastMoment;

    while (goesOn()) {
      const end = Math.min(lastStep, step + STEPS_PER_SNAPSHOT);
      const entries = await this.entries<T>(gameId, step, end);
      while (step < end && goesOn()) {
        const entry = entries.get(++step);
        if (entry?.at === rules.momentOf(state)) rules.replay(state, entry);
        else if (!entry && rules.tick) rules.tick(state);
        else throw new Error(`the journal has a gap at step ${step}`);
        await giveWay();
      }
    }
    return { state, step };
  }

  /** The commands among the steps after `from`, up to `to`, by step. */
  async entries<T extends GameTypes>(
    gameId: string,
    from: number,
    to: number,
  ): Promise<Map<number, Entry<T>>> {
    const rows = await this.journalRows(gameId, from, to);
    return new Map(rows.map(({ step, entry }) => [step, JSON.parse(entry) as Entry<T>]));
  }

  /** The same as text, to be copied. Damage must not be passed on to a fork or a save file. */
  async journal(gameId: string, from: number, to: number): Promise<Stretch['journal']> {
    const rows = await this.journalRows(gameId, from, to);
    try {
      for (const { entry } of rows) JSON.parse(entry);
    } catch (error) {
      throw asDamage(gameId, error);
    }
    return rows;
  }

  snapshots(gameId: string, from: number, to: number): Promise<Stretch['snapshots']> {
    return this.rows(SnapshotRow, 'step, at, state', { gameId, from, to });
  }

  private journalRows(gameId: string, from: number, to: number): Promise<Stretch['journal']> {
    return this.rows(JournalRow, 'step, entry', { gameId, from, to });
  }

  private rows<Row>(entity: Entity, columns: string, range: object): Promise<Row[]> {
    return this.database.read((manager) =>
      manager
        .createQueryBuilder(entity, 'past')
        .select(columns)
        .where('"gameId" = :gameId AND step > :from AND step <= :to', range)
        .orderBy('step')
        .getRawMany<Row>(),
    );
  }

  private async snapshot<T extends GameTypes>(
    rules: GameRules<T>,
    record: GameRecord<T>,
    latest: FindManyOptions<SnapshotRow>,
  ): Promise<Position<T>> {
    const [row] = await this.database.read((manager) =>
      manager.find(SnapshotRow, { ...latest, take: 1 }),
    );
    if (!row) return { state: rules.begin(record).state, step: 0 };
    return { state: rules.restore(record, JSON.parse(row.state)), step: row.step };
  }
}

export function checkReached(at: number, now: number): void {
  if (at <= now) return;
  throw new Problem('moment-not-reached', `the game is at ${now}, so ${at} is yet to come`);
}

/** Cuts a history into ranges of steps that are quick to read or write. */
export function* stepRanges(lastStep: number): Generator<[from: number, to: number]> {
  const size = 2 * STEPS_PER_SNAPSHOT;
  for (let from = 0; from < lastStep; from += size) yield [from, Math.min(lastStep, from + size)];
}
