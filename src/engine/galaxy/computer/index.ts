import type { Steps } from '../../steps.js';
import type { Galaxy } from '../galaxy.js';
import { type Level, STRATEGIES } from './levels.js';
import type { Give } from './order-limiter.js';
import { type PlannerSeat, planOrders } from './plan-orders.js';
import { plansAt } from './schedule.js';

export { type Level, LEVELS } from './levels.js';

export interface ComputerSeat extends PlannerSeat {
  readonly level: Level;
}

/** Whether the computer may give orders in `cycle`. In other cycles it needs no view of the galaxy. */
export function isComputerDue({ level, cyclesPerTurn }: ComputerSeat, cycle: number): boolean {
  return plansAt(cycle, { interval: STRATEGIES[level].interval, cyclesPerTurn });
}

/**
 * Gives the computer's orders for the coming cycle, and yields between short pieces of work so that
 * the caller can pause. The orders depend only on `known` and the seat, and none is ever refused.
 *
 * @param known the galaxy as the computer's faction knows it
 * @param give must carry each order out on `known` before it returns
 */
export function playComputer(known: Galaxy, seat: ComputerSeat, give: Give): Steps {
  return planOrders(STRATEGIES[seat.level], known, seat, give);
}
