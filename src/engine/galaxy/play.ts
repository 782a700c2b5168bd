import type { ActionRefusal } from '../definition.js';
import { validate } from '../input/validate.js';
import type { Match } from '../match.js';
import { Refusal } from '../refusal.js';
import type { BuiltInSeat } from '../seats.js';
import type { Steps } from '../steps.js';
import { checkLockstep, cyclesPerTurnOf, nextStop } from './clock.js';
import { isComputerDue, type Level, playComputer } from './computer/index.js';
import { type GalaxyAction, ORDER } from './dto/order.dto.js';
import type { Faction } from './faction.js';
import type { Order, OrderResult } from './orders/order.js';
import type { GalaxyTypes } from './types.js';
import { observe } from './visibility/observe.js';

type GalaxyMatch = Match<GalaxyTypes>;

/** What came of one order in a list. */
export interface ListedResult extends OrderResult {
  type: Order['type'];
  refusal?: ActionRefusal;
}

export function giveOrder(match: GalaxyMatch, faction: Faction, order: Order): OrderResult {
  match.refuseIfFull(faction);
  const { result, events } = match.state.give(faction, order);
  match.record(faction, order, events);
  return result;
}

/** Gives all of the orders or none, unless those that are refused may be skipped. */
export function* giveOrders(
  match: GalaxyMatch,
  faction: Faction,
  orders: readonly Order[],
  skipRefused = false,
): Steps<ListedResult[]> {
  function* giveEach(to: GalaxyMatch): Steps<ListedResult[]> {
    const results: ListedResult[] = [];
    for (const [index, order] of orders.entries()) {
      const result = orRefusal(() => giveOrder(to, faction, order));
      if ('refusal' in result && !skipRefused) throw refusalOfList(result.refusal, index);
      results.push({ type: order.type, ...result });
      yield;
    }
    return results;
  }
  // A trial on a copy meets any refusal before the match has changed.
  if (orders.length > 1 && !skipRefused) yield* giveEach(match.clone());
  return yield* giveEach(match);
}

/** Gives the orders that are well formed and legal, and ends the faction's turn. */
export function* takeTurn(
  match: GalaxyMatch,
  faction: Faction,
  { orders = [] }: GalaxyAction,
): Steps<ActionRefusal[]> {
  const { clockState } = match;
  checkLockstep(clockState);
  const refusals: ActionRefusal[] = [];
  for (const [index, order] of orders.entries()) {
    yield;
    const result = orRefusal(() => giveOrder(match, faction, validate<Order>(ORDER, order)));
    if ('refusal' in result) refusals.push({ ...result.refusal, index });
  }
  clockState.ready[faction].untilCycle = nextStop(match);
  return refusals;
}

/** The computer's orders are recorded like a person's, so a replay never asks it. */
export function* takeComputerTurn(
  match: GalaxyMatch,
  { side: faction, level, seed }: BuiltInSeat<Faction>,
): Steps {
  const seat = { faction, level: level as Level, seed, cyclesPerTurn: cyclesPerTurnOf(match) };
  if (!isComputerDue(seat, match.at)) return;
  const give = (order: Order) => giveOrder(match, faction, order);
  try {
    yield* playComputer(observe(match.state, faction), seat, give);
  } catch (error) {
    // A computer that has filled its share of a save file, or of the sealed orders, stops ordering.
    if (!(error instanceof Refusal && error.code === 'limit-reached')) throw error;
  }
}

function orRefusal(give: () => OrderResult): OrderResult | { refusal: ActionRefusal } {
  try {
    return give();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { code: error.code, detail: error.message } };
  }
}

function refusalOfList({ code, detail }: ActionRefusal, index: number): Refusal {
  const errors = [{ pointer: `/orders/${index}`, detail }];
  return new Refusal(code, `orders.${index} is refused, so none was given: ${detail}`, errors);
}
