import { Injectable } from '@nestjs/common';
import { Between, type FindManyOptions, LessThan, LessThanOrEqual } from 'typeorm';
import {
  commandOf,
  type Entry,
  type GameRules,
  type GameTypes,
} from '../../../engine/definition.js';
import type { Entity } from '../../database/backend.js';
import { Database } from '../../database/database.js';
import { Problem } from '../../errors/problem.js';
import type { Caller } from '../../runtime/caller.js';
import { Scheduler } from '../../runtime/scheduler.js';
import { asDamage } from '../damage.js';
import { JournalRow } from '../entities/journal.entity.js';
import { SnapshotRow } from '../entities/snapshot.entity.js';
import type { GameRecord, HistoricalView } from '../game.js';
import { type JournalChunk, STEPS_PER_SNAPSHOT } from './journal-recorder.js';
import { packSnapshot, unpackSnapshot } from './pack-snapshot.js';

/** A state, and the step that led to it. */
export interface StateAtStep<T extends GameTypes> {
  state: T['state'];
  step: number;
}

/** Rebuilds a game's state, past or current, from the nearest snapshot and a short replay. */
@Injectable()
export class History {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
  ) {}

  async atStep<T extends GameTypes>(
    rules: GameRules<T>,
    record: GameRecord<T>,
    step: number,
    caller: Caller,
  ): Promise<StateAtStep<T>> {
    const start = await this.restoreSnapshot(rules, record, {
      where: { gameId: record.id, step: LessThanOrEqual(step) },
      order: { step: 'DESC' },
    });
    return this.replay(rules, record.id, start, { step }, caller);
  }

  /** The game as it was when it reached a moment, before any command given at that moment. */
  async atMoment<T extends GameTypes>(
    rules: GameRules<T>,
    { record, head }: HistoricalView<T>,
    at: number,
    caller: Caller,
  ): Promise<StateAtStep<T>> {
    checkReached(at, head.at);
    const start = await this.restoreSnapshot(rules, record, {
      where: { gameId: record.id, at: LessThan(at) },
      order: { at: 'DESC', step: 'DESC' },
    });
    return this.replay(rules, record.id, start, { step: head.step, at }, caller);
  }

  /**
   * Yields the game at each of some ascending moments, as `atMoment` would. The state is reused, so
   * read it before asking for the next. No moment costs more than `STEPS_PER_SNAPSHOT` steps.
   */
  async *atMoments<T extends GameTypes>(
    rules: GameRules<T>,
    { record, head }: HistoricalView<T>,
    moments: readonly number[],
    caller: Caller,
  ): AsyncGenerator<T['state']> {
    let position: StateAtStep<T> = { state: rules.begin(record).state, step: 0 };
    for (const at of moments) {
      const between = Between(rules.momentOf(position.state), at - 1);
      const latest: FindManyOptions<SnapshotRow> = {
        where: { gameId: record.id, at: between },
        order: { at: 'DESC', step: 'DESC' },
      };
      const start = await this.restoreSnapshot(rules, record, latest, position);
      position = await this.replay(rules, record.id, start, { step: head.step, at }, caller);
      yield position.state;
    }
  }

  /** Plays on from `start`, whose state it changes, until either the step or the moment is reached. */
  async replay<T extends GameTypes>(
    rules: GameRules<T>,
    gameId: string,
    start: StateAtStep<T>,
    { step: lastStep, at: lastMoment = Infinity }: { step: number; at?: number },
    caller: Caller,
  ): Promise<StateAtStep<T>> {
    const { state } = start;
    let { step } = start;
    const goesOn = () => step < lastStep && rules.momentOf(state) < lastMoment;

    while (goesOn()) {
      const end = Math.min(lastStep, step + STEPS_PER_SNAPSHOT);
      const entries = await this.entries<T>(gameId, step, end);
      while (step < end && goesOn()) {
        await this.scheduler.yieldToOthers(caller);
        const entry = entries.get(++step);
        if (entry?.at === rules.momentOf(state)) rules.apply(state, entry.side, commandOf(entry));
        else if (!entry && rules.tick) rules.tick(state);
        else throw new Error(`the journal has a gap at step ${step}`);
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

  /** The same commands as stored text. Each is parsed first, so that damage is never copied. */
  async journal(gameId: string, from: number, to: number): Promise<JournalChunk['journal']> {
    const rows = await this.journalRows(gameId, from, to);
    try {
      for (const { entry } of rows) JSON.parse(entry);
    } catch (error) {
      throw asDamage(gameId, error);
    }
    return rows;
  }

  /** Snapshots to be copied. Release 1.0 packed none, so they are packed here. */
  async snapshots(gameId: string, from: number, to: number): Promise<JournalChunk['snapshots']> {
    const rows = await this.rows<SnapshotRow>(SnapshotRow, 'step, at, state', { gameId, from, to });
    return rows.map((row) => ({ ...row, state: packSnapshot(row.state) }));
  }

  private journalRows(gameId: string, from: number, to: number): Promise<JournalChunk['journal']> {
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

  private async restoreSnapshot<T extends GameTypes>(
    rules: GameRules<T>,
    record: GameRecord<T>,
    latest: FindManyOptions<SnapshotRow>,
    otherwise?: StateAtStep<T>,
  ): Promise<StateAtStep<T>> {
    const [row] = await this.database.read((manager) =>
      manager.find(SnapshotRow, { ...latest, take: 1 }),
    );
    if (!row) return otherwise ?? { state: rules.begin(record).state, step: 0 };
    return { state: rules.restore(record, JSON.parse(unpackSnapshot(row.state))), step: row.step };
  }
}

export function checkReached(at: number, now: number): void {
  if (at <= now) return;
  throw new Problem('moment-not-reached', `the game is at ${now}, so ${at} is yet to come`);
}

/** Cuts a history into ranges of steps that are quick to read or write. */
export function* stepRanges(lastStep: number, first = 0): Generator<[from: number, to: number]> {
  const size = 2 * STEPS_PER_SNAPSHOT;
  for (let from = first; from < lastStep; from += size)
    yield [from, Math.min(lastStep, from + size)];
}
