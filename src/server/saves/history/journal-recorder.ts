import { stringify } from 'safe-stable-stringify';
import type { JournalRow } from '../entities/journal.entity.js';
import type { SnapshotRow } from '../entities/snapshot.entity.js';
import type { GameRules } from '../../../engine/definition.js';
import type { Entry, GameTypes } from '../game.js';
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

  /** @returns the entry as it is stored */
  recordCommand(entry: Entry<T>, stateAfter: T['state']): string {
    const text = stringify(entry as object);
    this.chunk.journal.push({ step: this.step + 1, entry: text });
    this.recordStep(stateAfter);
    return text;
  }

  recordStep(stateAfter: T['state']): void {
    if (++this.step % STEPS_PER_SNAPSHOT !== 0) return;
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
