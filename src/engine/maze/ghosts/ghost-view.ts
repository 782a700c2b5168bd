import type { Random } from '../../random.js';
import type { Terrain } from '../terrain.js';

/** What a ghost knows on its turn: all that a spectator sees, and nothing more (M27). */
export interface GhostView {
  terrain: Terrain;
  /** Where each actor stands: the player, then ghosts 1 to 4. */
  cells: readonly number[];
  /** The actors in the order of their coming turns, so the first is the one that is choosing. */
  order: readonly number[];
  /** Random numbers for this turn. They are independent of those that pick the exits of portals. */
  random: Random;
  /** Random numbers that are the same for every ghost, and change once every `moves` moves. */
  periodicRandom: (label: string, moves: number) => Random;
}
