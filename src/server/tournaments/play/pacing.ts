import { Injectable } from '@nestjs/common';
import { Limits } from '../../config/limits.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { GameClock } from '../../saves/game-clock.js';
import { PendingRequests } from '../../saves/pending-requests.js';

const ALL_CALLS = 'all';

/** How far one call for turns has come. */
export interface PacedCall {
  context: RequestContext;
  /** How many answers it brought. */
  answers: number;
  /** The `GameClock` time at which it came, or last woke from its wait. */
  busySince: number;
  /** A call waits for a place only once. */
  hasHadPlace?: boolean;
}

/** Decides which entrants a busy server works for, and when it begins no further games. */
@Injectable()
export class Pacing {
  private readonly places: KeyedQueue;

  constructor(
    private readonly pending: PendingRequests,
    private readonly clock: GameClock,
    private readonly limits: Limits,
  ) {
    const { callsForTurns: concurrency, waitingRequests: maxWaiting } = limits;
    this.places = new KeyedQueue('your turns', { concurrency, maxWaiting });
  }

  /** Work on several games waits for a place, which bounds the memory that their views take. */
  run<R>(call: PacedCall, games: number, work: (hasWaited: boolean) => Promise<R>): Promise<R> {
    if (games <= 1 || call.hasHadPlace) return work(false);
    call.hasHadPlace = true;
    const hasWaited = this.places.isFull(ALL_CALLS);
    return this.places.run(ALL_CALLS, call.context, () => work(hasWaited));
  }

  /** For an entrant who has no game yet. Those who are playing wait meanwhile, at no cost to their clocks. */
  runFirst<R>(work: () => Promise<R>, call?: PacedCall): Promise<R> {
    if (call) call.hasHadPlace = true;
    return this.places.runAtOnce(ALL_CALLS, work);
  }

  /** Whether others are waiting, and at this call's pace a turn of each of its entrant's games takes too long. */
  isBehind({ context, answers, busySince }: PacedCall, underWay: number): boolean {
    const { firstTurnMs, roundOfTurnsMs } = this.limits;
    // An entrant who answers a few games in each call needs several calls to get round them all.
    const callsPerRound = Math.max(1, underWay / Math.max(1, answers));
    const roundMs = (this.clock.now() - busySince) * callsPerRound;
    const allowedMs = answers > 0 ? roundOfTurnsMs : firstTurnMs;
    return roundMs > allowedMs && this.pending.hasFromOthers(context.me.id);
  }
}
