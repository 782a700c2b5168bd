import type { Faction, Order } from '../../engine/galaxy/index.js';
import { Refusal } from '../../engine/refusal.js';
import { Problem } from '../../http/problems/problem.js';
import { giveWay } from '../../runtime/give-way.js';
import type { Seat } from '../../saves/game.js';
import { clockOf, lockstepClockOf } from '../clock/clocks.js';
import { LockstepClock, type Readiness } from '../clock/lockstep-clock.js';
import { MAX_ADVANCE, type OrderResult, type OrdersRequest } from '../dto/turn.dto.js';
import { giveOrder, refuseUnlessPlaying, type GalaxyDraft } from '../play.js';

export interface TurnOutcome {
  results: OrderResult[];
  /** The `seq` of the seat's last report before the turn. */
  lastSeq: number;
  /** The cycle that was asked for. */
  untilCycle?: number;
}

/** A person's order. What it reports may end the other's readiness. */
export function takeOrder(draft: GalaxyDraft, seat: Seat<Faction>, order: Order): OrderResult {
  refuseUnlessPlaying(draft);
  draft.refuseIfFull(seat);
  const known = draft.reports.length;
  const result = giveOrder(draft, seat, order);
  const clock = clockOf(draft);
  if (clock instanceof LockstepClock) clock.heed(draft.reports.slice(known));
  return { type: order.type, ...result };
}

/** Gives a list of orders, all or none, and then lets cycles pass. */
export async function takeTurn(
  draft: GalaxyDraft,
  seat: Seat<Faction>,
  turn: OrdersRequest,
): Promise<TurnOutcome> {
  const { cycle } = draft.state;
  const readiness = readinessOf(turn, cycle);
  refuseUnlessPlaying(draft);
  if (turn.ifCycle !== undefined && turn.ifCycle !== cycle) {
    throw new Problem(
      'wrong-cycle',
      `the galaxy is at cycle ${cycle}, not ${turn.ifCycle}; read it again`,
    );
  }
  const clock = readiness && !turn.dryRun ? lockstepClockOf(draft) : undefined;

  const outcome: TurnOutcome = {
    results: [],
    lastSeq: seat.reports,
    untilCycle: readiness?.untilCycle,
  };
  if (turn.orders.length > 1) draft.detach();
  for (const [index, order] of turn.orders.entries()) {
    outcome.results.push(pointingAt(index, () => takeOrder(draft, seat, order)));
    await giveWay();
  }
  if (readiness) {
    await (clock ? clock.advance(seat.side, readiness) : forecast(draft, seat, readiness));
  }
  return outcome;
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
    await giveWay();
  }
}

function pointingAt(index: number, give: () => OrderResult): OrderResult {
  try {
    return give();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const errors = [{ pointer: `/orders/${index}`, detail: error.message }];
    throw new Problem(error, `orders.${index} is refused, so none was given: ${error.message}`, {
      errors,
    });
  }
}
