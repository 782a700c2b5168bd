import { contestOf, type Seating } from '../contest/tournament.js';
import type { ActionRefusal } from '../engine/definition.js';

/** How much of a refusal's words is shown. */
export const MAX_DETAIL = 300;

/** All the refusals of one code, with the moment and the words of the first. */
interface RefusalCount {
  code: string;
  count: number;
  at: number;
  detail: string;
}

/** How one bot's turns went in one game. */
export interface TurnSummary {
  /** The turn to look at first: the last, or where its progress peaked if the game was lost slowly. */
  keyAt: number;
  /** The first turn includes the bot's start. */
  slowestTurn: { at: number; ms: number; isFirst: boolean };
  refusals: RefusalCount[];
}

/** Keeps count of a bot's turns while its game is played. */
export class TurnTally {
  private lastAt = 0;
  private peak = { at: 0, progress: -Infinity };
  private slowest = { at: 0, ms: 0, isFirst: true };
  private readonly refusals = new Map<string, RefusalCount>();

  constructor(private readonly seating: Seating) {}

  addTurn(at: number, progress: number, ms: number): void {
    const isFirst = this.peak.progress === -Infinity;
    this.lastAt = at;
    if (progress > this.peak.progress) this.peak = { at, progress };
    if (ms > this.slowest.ms) this.slowest = { at, ms, isFirst };
  }

  /** Counts what was refused of the last turn's answer. */
  addRefusals(refusals: ActionRefusal[]): void {
    for (const { code, detail } of refusals) {
      const first = { code, count: 0, at: this.lastAt, detail: detail.slice(0, MAX_DETAIL) };
      const counted = this.refusals.get(code) ?? first;
      counted.count++;
      this.refusals.set(code, counted);
    }
  }

  summarise(endReason: string | null): TurnSummary {
    const { slowest } = this;
    const isGradual = contestOf(this.seating).turns.gradualEndings.includes(endReason ?? '');
    return {
      keyAt: isGradual ? this.peak.at : this.lastAt,
      slowestTurn: { ...slowest, ms: Math.round(10 * slowest.ms) / 10 },
      refusals: [...this.refusals.values()],
    };
  }
}
