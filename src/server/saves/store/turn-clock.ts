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
   * Ends the game if the side's time ran out before its request arrived. Time in the game's queue is
   * not charged, since the opponent's requests may have held it up.
   */
  forfeitIfLate(side: T['side']): boolean {
    const isLate = this.timers?.spentBy(this.draft.receivedAt).includes(side) ?? false;
    if (isLate) this.onDue();
    return isLate;
  }

  /** The seat whose time ran out first forfeits. If two ran out at once, nobody wins. */
  onDue(): void {
    const { timers } = this;
    const { match, kind } = this.draft;
    const dueAt = timers?.dueAt ?? null;
    if (!timers || dueAt === null) return;
    const late = timers.spentBy(dueAt);
    for (const side of timers.running) timers.stop(side, dueAt);
    match.end({ reason: 'timeout', winner: kind.sides.find((side) => !late.includes(side)) });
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

  /** The clock is read anew, so that nobody is charged for the work that has just been done. */
  private startTurn(): void {
    const { clock, kind, match } = this.draft;
    const time = clock.now();
    this.timers?.startTurn(time, kind.onTurn(match));
    for (const seat of match.seats)
      if (seat.kind === 'computer') this.timers?.stop(seat.side, time);
  }
}
