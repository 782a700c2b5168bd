import type { Faction, Order } from '../../../engine/galaxy/index.js';
import { Refusal } from '../../../engine/refusal.js';
import { Problem } from '../../errors/problem.js';
import { giveWay } from '../../runtime/scheduler.js';
import type { Seat } from '../../saves/game.js';
import type { Readiness } from '../../../engine/galaxy/clock.js';
import { clockOf, lockstepClockOf, turnClockOf } from '../clock/clocks.js';
import { LockstepClock } from '../clock/lockstep-clock.js';
import { MAX_ADVANCE, type OrderResultDto, type OrdersRequest } from '../dto/turn.dto.js';
import { giveOrder, refuseUnlessPlaying, type GalaxyDraft } from '../../../engine/galaxy/play.js';
import { refusalOfList } from './refusals.js';

export interface TurnOutcome {
  results: OrderResultDto[];
  /** The `seq` of the seat's last report before the turn. */
  lastSeq: number;
  /** The cycle that the seat waits for, if it advanced. */
  untilCycle?: number;
}

/** Gives a single order of a person. */
export function takeOrder(draft: GalaxyDraft, seat: Seat<Faction>, order: Order): OrderResultDto {
  refuseUnlessPlaying(draft);
  turnClockOf(draft)?.beforeOrders(seat.side);
  return give(draft, seat, order);
}

/**
 * Gives a list of orders, and then lets cycles pass. Without `skipRefused`, the orders are all given
 * or none. If this throws, the draft must be dropped.
 */
export async function takeTurn(
  draft: GalaxyDraft,
  seat: Seat<Faction>,
  turn: OrdersRequest,
): Promise<TurnOutcome> {
  const { orders, ifCycle, dryRun, skipRefused } = turn;
  const { cycle } = draft.state;
  const readiness = readinessOf(turn, cycle);
  const turnClock = dryRun ? undefined : turnClockOf(draft);
  if (turnClock && turn.stopOnReport?.length) {
    const detail =
      'stopOnReport cannot be used with cyclesPerTurn, since each turn runs to its stop';
    throw Problem.invalid({ pointer: '/stopOnReport', detail });
  }
  refuseUnlessPlaying(draft);
  if (ifCycle !== undefined && ifCycle !== cycle) {
    throw new Problem(
      'wrong-cycle',
      `the galaxy is at cycle ${cycle}, not ${ifCycle}; read it again`,
    );
  }
  const clock = readiness && !dryRun ? lockstepClockOf(draft) : undefined;
  if (orders.length > 0) turnClock?.beforeOrders(seat.side);

  const outcome: TurnOutcome = {
    results: [],
    lastSeq: seat.reports,
    untilCycle: readiness && Math.min(readiness.untilCycle, turnClock?.nextStop ?? Infinity),
  };
  if (orders.length > 1 && !skipRefused) draft.detach();
  for (const [index, order] of orders.entries()) {
    try {
      outcome.results.push(give(draft, seat, order));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!skipRefused) throw refusalOfList(error, index);
      const refusal = { code: error.code, detail: error.message };
      outcome.results.push({ type: order.type, refusal });
    }
    await giveWay(draft.caller);
  }
  if (readiness) {
    await (clock ? clock.advance(seat.side, readiness) : forecast(draft, seat, readiness));
  }
  return outcome;
}

/** In lock-step without turns, a report that the order causes may end somebody's readiness. */
function give(draft: GalaxyDraft, seat: Seat<Faction>, order: Order): OrderResultDto {
  draft.refuseIfFull(seat);
  const known = draft.reports.length;
  const result = giveOrder(draft, seat, order);
  const clock = clockOf(draft);
  if (clock instanceof LockstepClock) clock.stopOnReports(draft.reports.slice(known));
  return { type: order.type, ...result };
}

function readinessOf(turn: OrdersRequest, cycle: number): Readiness | undefined {
  const { advance, untilCycle, stopOnReport = [] } = turn;
  if (untilCycle === undefined)
    return advance ? { untilCycle: cycle + advance, stopOnReport } : undefined;

  const refuse = (detail: string) => Problem.invalid({ pointer: '/untilCycle', detail });
  if (advance !== undefined) throw refuse('give untilCycle or a number of cycles, not both');
  if (untilCycle > cycle + MAX_ADVANCE) {
    throw refuse(`untilCycle may be at most ${MAX_ADVANCE} ahead, so ${cycle + MAX_ADVANCE}`);
  }
  return { untilCycle, stopOnReport };
}

/** Runs cycles whatever the clock says, with no new orders from the opponent. */
async function forecast(
  draft: GalaxyDraft,
  { side }: Seat,
  { untilCycle, stopOnReport }: Readiness,
) {
  while (draft.state.cycle < untilCycle && !draft.state.winner) {
    const known = draft.reports.length;
    draft.tick();
    const news = draft.reports.slice(known);
    if (news.some((report) => report.side === side && stopOnReport.includes(report.type))) return;
    await giveWay(draft.caller);
  }
}
