import {
  checkLockstep,
  cyclesPerTurnOf,
  nextStop,
  type Readiness,
} from '../../../engine/galaxy/clock.js';
import type { Faction, Order } from '../../../engine/galaxy/index.js';
import { giveOrder, giveOrders, type ListedResult } from '../../../engine/galaxy/play.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import { faultAt, InvalidInput } from '../../../engine/refusal.js';
import { hasOpenSeat } from '../../../engine/seats.js';
import type { Steps } from '../../../engine/steps.js';
import { Problem } from '../../errors/problem.js';
import type { Seat } from '../../saves/game.js';
import type { Draft } from '../../saves/store/draft.js';
import { TurnClock } from '../../saves/store/turn-clock.js';
import { clockOf } from '../clock/clock-of.js';
import { LockstepClock } from '../clock/lockstep-clock.js';
import { MAX_ADVANCE, type OrdersRequest } from '../dto/turn.dto.js';

export interface TurnOutcome {
  results: ListedResult[];
  /** The `seq` of the seat's last report before the turn. */
  lastSeq: number;
  /** The cycle that the seat waits for, if it advanced. */
  untilCycle?: number;
}

type GalaxyDraft = Draft<GalaxyTypes>;

export function refuseUnlessPlaying({ match }: GalaxyDraft): void {
  match.refuseIfOver();
  if (!hasOpenSeat(match.seats)) return;
  const detail = 'the galaxy waits for its second player; pass on its inviteCode';
  throw new Problem('game-not-started', detail);
}

/** Gives a single order of a person. */
export function takeOrder(draft: GalaxyDraft, faction: Faction, order: Order): ListedResult {
  refuseUnlessPlaying(draft);
  beforeOrders(draft, faction);
  const result = giveOrder(draft.match, faction, order);
  afterOrders(draft);
  return { type: order.type, ...result };
}

/** Gives a list of orders, and then lets cycles pass. If this throws, the draft must be dropped. */
export async function takeOrders(
  draft: GalaxyDraft,
  { side, reports: lastSeq }: Seat<Faction>,
  turn: OrdersRequest,
): Promise<TurnOutcome> {
  const { orders, ifCycle, dryRun, skipRefused } = turn;
  const { match } = draft;
  const readiness = readinessOf(turn, match.at);
  const isInTurns = !dryRun && cyclesPerTurnOf(match) !== undefined;
  if (isInTurns && turn.stopOnReport?.length) {
    const problem = 'cannot be used with cyclesPerTurn, since each turn runs to its stop';
    throw new InvalidInput(faultAt('/stopOnReport', problem));
  }
  refuseUnlessPlaying(draft);
  if (ifCycle !== undefined && ifCycle !== match.at) {
    const detail = `the galaxy is at cycle ${match.at}, not ${ifCycle}; read it again`;
    throw new Problem('wrong-cycle', detail);
  }
  if (readiness && !dryRun) checkLockstep(match.clockState);
  if (orders.length > 0 && !dryRun) beforeOrders(draft, side);

  const untilCycle =
    readiness && Math.min(readiness.untilCycle, isInTurns ? nextStop(match) : Infinity);
  const results = await draft.run(giveOrders(match, side, orders, skipRefused));
  afterOrders(draft);
  if (readiness)
    await (dryRun ? draft.run(forecast(draft, side, readiness)) : advance(draft, side, readiness));
  return { results, lastSeq, untilCycle };
}

/** In turns, a person who has ended theirs, or has forfeited, can give no more orders. */
function beforeOrders(draft: GalaxyDraft, faction: Faction): void {
  const clock = clockOf(draft);
  if (!(clock instanceof TurnClock)) return;
  clock.refuseIfForfeited(faction);
  if (!draft.match.waitingFor.includes(faction)) {
    const detail = `you have ended your turn, and can give orders again at cycle ${nextStop(draft.match)}`;
    throw new Problem('turn-ended', detail);
  }
  clock.startOnce();
}

/** In lock-step without turns, a report that an order causes may end somebody's readiness. */
function afterOrders(draft: GalaxyDraft): void {
  const clock = clockOf(draft);
  if (clock instanceof LockstepClock) clock.stopOnReports(draft.reports);
}

/** A cycle that has been reached, or a turn that has been ended, makes it a harmless repeat. */
async function advance(draft: GalaxyDraft, faction: Faction, readiness: Readiness): Promise<void> {
  const clock = clockOf(draft);
  const { at, waitingFor } = draft.match;
  if (readiness.untilCycle <= at) return;
  if (clock instanceof LockstepClock) await clock.advance(faction, readiness);
  if (clock instanceof TurnClock && waitingFor.includes(faction)) await clock.play(faction, {});
}

function readinessOf(turn: OrdersRequest, cycle: number): Readiness | undefined {
  const { advance, untilCycle, stopOnReport = [] } = turn;
  if (untilCycle === undefined)
    return advance ? { untilCycle: cycle + advance, stopOnReport } : undefined;

  const refuse = (detail: string) => new InvalidInput({ pointer: '/untilCycle', detail });
  if (advance !== undefined) throw refuse('give untilCycle or a number of cycles, not both');
  if (untilCycle > cycle + MAX_ADVANCE) {
    throw refuse(`untilCycle may be at most ${MAX_ADVANCE} ahead, so ${cycle + MAX_ADVANCE}`);
  }
  return { untilCycle, stopOnReport };
}

/** Runs cycles whatever the clock says, with no new orders from the opponent. */
function* forecast(
  { match, reports }: GalaxyDraft,
  faction: Faction,
  { untilCycle, stopOnReport }: Readiness,
): Steps {
  while (match.at < untilCycle && !match.result) {
    const known = reports.length;
    match.tick();
    const news = reports.slice(known);
    if (news.some(({ side, type }) => side === faction && stopOnReport.includes(type))) return;
    yield;
  }
}
