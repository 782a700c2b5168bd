import { setImmediate } from 'node:timers/promises';
import { metrics } from '../runtime/metrics.js';
import { Overloaded } from '../errors/overloaded.js';
import type { Backend } from './backend.js';
import type { Change } from './change.js';
import { classify, DatabaseUnavailable, WriteConflict } from './errors.js';
import { findLosers } from './find-losers.js';
import { writeRows } from './write-rows.js';

const MAX_WAITING = 10_000;
const MAX_SHARING = 200;

/** About how many turns of the event loop a commit takes: one for each of its statements. */
const TURNS_PER_COMMIT = 6;
const MIN_RESOLVED_PER_TURN = 5;

interface Waiting {
  change: Change;
  resolve: () => void;
  reject: (error: Error) => void;
}

/** Commits changes. Those that arrive during one commit share the next, and so its sync to disk. */
export class Writer {
  private readonly waiting: Waiting[] = [];
  private draining?: Promise<void>;

  constructor(private readonly backend: Backend) {}

  /** Resolves once the change is on disk. */
  commit(change: Change): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.waiting.length >= MAX_WAITING) {
        throw new Overloaded(`${MAX_WAITING} changes are waiting to be saved`);
      }
      this.waiting.push({ change, resolve, reject });
      this.draining ??= this.drainQueue();
    });
  }

  async idle(): Promise<void> {
    await this.draining;
  }

  private async drainQueue(): Promise<void> {
    do {
      // Wait a turn of the event loop, so that requests already received can share this commit.
      await setImmediate();
      await this.commitBatch(this.waiting.splice(0, MAX_SHARING));
    } while (this.waiting.length > 0);
    this.draining = undefined;
  }

  /** A failed commit is tried again without the changes at fault, so the others are saved. */
  private async commitBatch(batch: Waiting[]): Promise<void> {
    try {
      await this.writeChanges(batch.map(({ change }) => change));
      void acknowledge(batch);
    } catch (error) {
      if (batch.length === 1 || error instanceof DatabaseUnavailable) {
        for (const { reject } of batch) reject(this.classifyError(error));
        return;
      }
      for (const part of await this.splitBatch(batch, error)) await this.commitBatch(part);
    }
  }

  /** Rejects the changes known to have lost a race. Otherwise it halves the batch to find the bad one. */
  private async splitBatch(batch: Waiting[], error: unknown): Promise<Waiting[][]> {
    if (error instanceof WriteConflict) {
      const losers = await this.losersAmong(batch, error);
      for (const { change, reject } of batch) if (losers.has(change)) reject(error);
      const others = batch.filter(({ change }) => !losers.has(change));
      if (losers.size > 0) return others.length > 0 ? [others] : [];
    }
    const half = batch.length >> 1;
    return [batch.slice(0, half), batch.slice(half)];
  }

  private async losersAmong(batch: Waiting[], { topics }: WriteConflict): Promise<Set<Change>> {
    const changes = batch.map(({ change }) => change);
    const named = changes.filter((change) => change.topics.some((topic) => topics.includes(topic)));
    if (named.length > 0) return new Set(named);
    return this.backend.read((manager) => findLosers(manager, changes)).catch(() => new Set());
  }

  private async writeChanges(changes: Change[]): Promise<void> {
    const stopTimer = metrics.commitSeconds.startTimer();
    await this.backend.transact(
      async (manager) => {
        await writeRows(manager, changes);
        for (const statement of changes.flatMap((change) => change.statements)) {
          await statement(manager);
        }
      },
      changes.flatMap((change) => change.topics),
    );
    stopTimer();
    metrics.commitChanges.observe(changes.length);
  }

  private classifyError(error: unknown): Error {
    if (error instanceof WriteConflict) return error;
    if (this.backend.isConflict(error)) return new WriteConflict('a key is taken');
    return classify(this.backend, error);
  }
}

/** Resolves a few changes in each turn of the event loop, so that the next commit can run meanwhile. */
async function acknowledge(batch: Waiting[]): Promise<void> {
  const perTurn = Math.max(MIN_RESOLVED_PER_TURN, Math.ceil(batch.length / TURNS_PER_COMMIT));
  for (const [index, { resolve }] of batch.entries()) {
    if (index > 0 && index % perTurn === 0) await setImmediate();
    resolve();
  }
}
