import { stringify } from 'safe-stable-stringify';
import type { JournalRow } from '../entities/journal.entity.js';
import type { SnapshotRow } from '../entities/snapshot.entity.js';
import type { GameRules } from '../game-kind.js';
import type { Entry, GameTypes } from '../game.js';

/** No load replays more steps than this. */
export const STEPS_PER_SNAPSHOT = 256;

/** A stretch of a game's history, as rows that lack only the game's id. */
export interface Stretch {
  journal: Omit<JournalRow, 'gameId'>[];
  snapshots: Omit<SnapshotRow, 'gameId'>[];
}

/** Counts steps as they are played, live or from a save file, and makes their rows. */
export class Chronicle<T extends GameTypes> {
  private stretch: Stretch = { journal: [], snapshots: [] };

  constructor(
    private readonly rules: GameRules<T>,
    public step: number,
  ) {}

  /** @returns the entry as it is stored */
  noteCommand(entry: Entry<T>, stateAfter: T['state']): string {
    const text = stringify(entry as object);
    this.stretch.journal.push({ step: this.step + 1, entry: text });
    this.noteStep(stateAfter);
    return text;
  }

  noteStep(stateAfter: T['state']): void {
    if (++this.step % STEPS_PER_SNAPSHOT !== 0) return;
    const state = JSON.stringify(this.rules.snapshot(stateAfter));
    this.stretch.snapshots.push({ step: this.step, at: this.rules.momentOf(stateAfter), state });
  }

  /** The rows made since this was last called. */
  take(): Stretch {
    const { stretch } = this;
    this.stretch = { journal: [], snapshots: [] };
    return stretch;
  }
}
