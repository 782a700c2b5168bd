import type { ActionRefusal, GameTypes } from '../../../engine/definition.js';
import { hasOpenSeat } from '../../../engine/seats.js';
import { timersOf, type TurnTimers } from '../../../engine/turn-timers.js';
import type { Draft } from './draft.js';

/** Times the turns of a game of any kind that has timers. Whoever runs out of time forfeits. */
export class TurnClock<T extends GameTypes> {
  private readonly timers?: TurnTimers<string>;

  constructor(private readonly draft: Draft<T>) {
    this.timers = timersOf(draft.head);
  }

  /** The timers of a fork or an import wait for its first command, which must call this. */
  startOnce(): void {
    if (!this.timers?.hasStarted) this.startTurn();
  }

  /** Plays a side's turn, unless it has come too late. */
  async play(side: T['side'], action: T['action']): Promise<ActionRefusal[]> {
    const { draft } = this;
    draft.match.refuseUnlessOnTurn(side);
    this.startOnce();
    return this.forfeitIfLate(side) ? [] : draft.run(draft.match.play(side, action));
  }

  /**
   * Ends the game if the side's time ran out before its request arrived. No other side forfeits here,
   * since its answer may have come in time and still be waiting.
   */
  forfeitIfLate(side: T['side']): boolean {
    const { timers, draft } = this;
    if (!timers?.spentBy(draft.receivedAt).includes(side)) return false;
    this.endByTimeout([side], timers.deadlineOf(side));
    return true;
  }

  /** The seat whose time ran out first forfeits. If two ran out at once, nobody wins. */
  onDue(): void {
    const { timers } = this;
    if (timers?.dueAt) this.endByTimeout(timers.spentBy(timers.dueAt), timers.dueAt);
  }

  /** Stops the timers of those who have played, and starts all of them for a new turn. */
  update(): void {
    const { timers } = this;
    if (!timers) return;
    const { base, head, match, record, receivedAt } = this.draft;
    const hasMovedOn = head.at !== base.head.at;
    const { waitingFor } = match;
    for (const side of timers.running) {
      if (hasMovedOn || !waitingFor.includes(side)) timers.stop(side, receivedAt);
    }
    const isReady = record.origin.kind === 'new' && !hasOpenSeat(head.seats);
    if (!match.result && (timers.hasStarted ? hasMovedOn : isReady)) this.startTurn();
    head.dueAt = timers.dueAt;
  }

  private endByTimeout(late: string[], time: number): void {
    const { match, kind } = this.draft;
    for (const side of kind.sides) this.timers?.stop(side, time);
    match.end({ reason: 'timeout', winner: kind.sides.find((side) => !late.includes(side)) });
  }

  /** The clock is read anew, so that nobody is charged for the work that has just been done. */
  private startTurn(): void {
    const { clock, kind, match } = this.draft;
    const time = clock.now();
    this.timers?.startTurn(time, kind.onTurn(match));
    for (const seat of match.seats)
      if (seat.kind === 'computer') this.timers?.stop(seat.side, time);
  }
}
