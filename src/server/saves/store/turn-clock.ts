import type { ActionRefusal, GameTypes } from '../../../engine/definition.js';
import type { ForfeitReason } from '../../../engine/early-end.js';
import { Refusal } from '../../../engine/refusal.js';
import { hasOpenSeat } from '../../../engine/seats.js';
import { timersOf, type TurnTimers } from '../../../engine/turn-timers.js';
import type { Draft } from './draft.js';

/**
 * Times the turns of a game of any kind that has timers. Whoever runs out of time forfeits.
 * In a hosted game, a forfeit is held while the rival is in the same turn. The rival may fail in that
 * turn too, and must not win by being the slower to fail.
 */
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
    this.refuseIfForfeited(side);
    this.startOnce();
    return this.forfeitIfLate(side) ? [] : draft.run(draft.match.play(side, action));
  }

  /** Resigns in place of playing a turn. The side's timer runs on, so that the rival sees no change. */
  resignTurn(side: T['side']): void {
    const { match, receivedAt } = this.draft;
    this.refuseIfForfeited(side);
    this.forfeit(side, 'resigned', receivedAt);
    if (match.waitingFor.includes(side)) this.endUnlessHeld(receivedAt);
    else this.endByForfeit(receivedAt);
  }

  /** Resigns without waiting for the rival. It changes nothing if the side's forfeit is held already. */
  resignNow(side: T['side']): void {
    const { match, receivedAt } = this.draft;
    const seat = this.draft.seat(side);
    match.refuseIfOver();
    if (seat.forfeit) return;
    this.forfeit(side, 'resigned', receivedAt);
    this.endByForfeit(receivedAt);
  }

  /** Ends the game for its host. A held forfeit then takes effect. */
  stopGame(): void {
    const { match, receivedAt } = this.draft;
    this.endByForfeit(receivedAt);
    if (!match.result) match.end({ reason: 'stopped' });
  }

  refuseIfForfeited(side: T['side']): void {
    this.draft.match.refuseIfOver();
    if (!this.draft.seat(side).forfeit) return;
    throw new Refusal('game-over', "you have forfeited; the game ends with your rival's turn");
  }

  /**
   * Makes the side forfeit if its time ran out before its request arrived. No other side forfeits here,
   * since its answer may have come in time and still be waiting.
   */
  forfeitIfLate(side: T['side']): boolean {
    const { timers, draft } = this;
    if (!timers?.spentBy(draft.receivedAt).includes(side)) return false;
    this.timeOut([side], timers.deadlineOf(side));
    return true;
  }

  /** The seat whose time ran out first forfeits. If two ran out at once, both do. */
  onDue(): void {
    const { timers } = this;
    if (timers?.dueAt) this.timeOut(timers.spentBy(timers.dueAt), timers.dueAt);
  }

  /** Ends the game if a held forfeit waits no longer, and stops and starts the timers to match the turn. */
  update(): void {
    const { timers } = this;
    if (!timers) return;
    const { head, match, record, receivedAt, endsTurn: hasMovedOn } = this.draft;
    this.endUnlessHeld(receivedAt);
    const { waitingFor } = match;
    for (const side of timers.running) {
      if (hasMovedOn || !waitingFor.includes(side)) timers.stop(side, receivedAt);
    }
    const isReady = record.origin.kind === 'new' && !hasOpenSeat(head.seats);
    if (!match.result && (timers.hasStarted ? hasMovedOn : isReady)) this.startTurn();
    head.dueAt = timers.dueAt;
  }

  private timeOut(late: T['side'][], time: number): void {
    for (const side of late) {
      this.forfeit(side, 'timeout', time);
      this.timers?.stop(side, time);
    }
    this.endUnlessHeld(time);
  }

  /** A side that has a substitute hands its seat over, and the game goes on. */
  private forfeit(side: T['side'], reason: ForfeitReason, time: number): void {
    const { kind, match } = this.draft;
    const seat = this.draft.seat(side);
    if (!kind.substitutes?.[side]) {
      seat.forfeit ??= { reason, time };
    } else if (!seat.gaveUp) {
      match.resign(side);
      seat.gaveUp = reason;
    }
  }

  private endUnlessHeld(time: number): void {
    const { draft } = this;
    const isPlaying = (side: T['side']) => !draft.seat(side).forfeit;
    if (!draft.head.host || !draft.match.waitingFor.some(isPlaying)) this.endByForfeit(time);
  }

  /** Ends the game if any seat has forfeited. If all have, nobody wins. */
  private endByForfeit(time: number): void {
    const { match, head } = this.draft;
    if (match.result || !head.seats.some(({ forfeit }) => forfeit)) return;
    for (const { side, forfeit } of head.seats) this.timers?.stop(side, forfeit?.time ?? time);
    const winner = head.seats.find(({ forfeit }) => !forfeit)?.side;
    const resigner = head.seats.find(({ forfeit }) => forfeit?.reason === 'resigned');
    if (resigner && (winner || head.seats.length === 1)) match.resign(resigner.side);
    else match.end({ reason: resigner ? 'resigned' : 'timeout', winner });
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
