import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Give } from './command.js';
import { follow } from './follow.js';
import { DOCTRINES, type Level } from './levels.js';

export { type Level, LEVELS } from './levels.js';

interface ComputerSeat {
  readonly faction: Faction;
  readonly level: Level;
  readonly seed: number;
}

/**
 * Gives the computer's orders for the coming cycle. They depend only on the galaxy and the seat, and
 * none is ever refused. `give` must carry each order out on `galaxy` before it returns.
 */
export function playComputer(galaxy: Galaxy, seat: ComputerSeat, give: Give): void {
  follow(DOCTRINES[seat.level], galaxy, seat, give);
}
