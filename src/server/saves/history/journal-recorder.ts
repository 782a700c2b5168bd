import type { GameRules, GameTypes } from '../../../engine/definition.js';
import type { JournalRow } from '../entities/journal.entity.js';
import type { SnapshotRow } from '../entities/snapshot.entity.js';
import { packSnapshot } from './pack-snapshot.js';

/** No load replays more steps than this. */
export const STEPS_PER_SNAPSHOT = 256;

/** A part of a game's history, as rows that lack only the game's id. */
export interface JournalChunk {
  journal: Omit<JournalRow, 'gameId'>[];
  snapshots: Omit<SnapshotRow, 'gameId'>[];
}

/** Counts steps as they are played, live or from a save file, and makes their rows. */
export class JournalRecorder<T extends GameTypes> {
  private chunk: JournalChunk = { journal: [], snapshots: [] };

  constructor(
    private readonly rules: GameRules<T>,
    public step: number,
  ) {}

  /** @param entry the step's command. A tick has none. */
  record(stateAfter: T['state'], entry?: string): void {
    this.step++;
    if (entry) this.chunk.journal.push({ step: this.step, entry });
    if (this.step % STEPS_PER_SNAPSHOT !== 0) return;
    const state = packSnapshot(JSON.stringify(this.rules.snapshot(stateAfter)));
    this.chunk.snapshots.push({ step: this.step, at: this.rules.momentOf(stateAfter), state });
  }

  /** The rows made since this was last called. */
  take(): JournalChunk {
    const { chunk } = this;
    this.chunk = { journal: [], snapshots: [] };
    return chunk;
  }
}
