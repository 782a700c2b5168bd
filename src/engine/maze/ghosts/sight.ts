import type { Random } from '../../random.js';
import type { Terrain } from '../terrain.js';

/** What a ghost knows on its turn: all that a spectator sees, and nothing more (M27). */
export interface Sight {
  terrain: Terrain;
  /** Where each actor stands: the player, then ghosts 1 to 4. */
  cells: readonly number[];
  /** The actors in the order of their coming turns, so the first is the one that is choosing. */
  order: readonly number[];
  /** A stream for this turn alone, apart from the one that draws the exits of portals. */
  random: Random;
  /** A stream that all ghosts share, and that starts the same for `moves` moves on end. */
  lastingRandom: (label: string, moves: number) => Random;
}
