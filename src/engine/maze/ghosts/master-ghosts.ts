import { runToEnd } from '../../steps.js';
import { DIRECTIONS } from '../moves.js';
import { catchTables } from './catch-table-cache.js';
import type { GhostStrategy } from './ghost-strategy.js';
import type { GhostView } from './ghost-view.js';
import { Minimax } from './minimax.js';
import { packGhosts } from './pack-ghosts.js';
import { quickestMoves } from './quickest-moves.js';

/** A table's memory and work grow with the cube of the open cells. At this limit it takes 8 MiB. */
const MAX_OPEN_CELLS = 256;
/** Each portal that is spent calls for a new table, so this is also the most tables for a screen. */
const MAX_PORTALS = 4;
/** A table is for a pair of ghosts. Four catch the player no sooner with one than without. */
const GHOST_COUNTS = [2, 3];

/**
 * The pair of ghosts that can force the quickest catch does so, by a table of all positions.
 * A ghost that has no table, or no part in a forced catch, plays as `pack`.
 */
export const masterGhosts: GhostStrategy = {
  *prepare({ ghostView: view }) {
    if (usesTable(view)) yield* catchTables.tableFor(view.terrain);
  },

  choose({ ghostView: view }) {
    const options = usesTable(view)
      ? quickestMoves(view, runToEnd(catchTables.tableFor(view.terrain)))
      : [];
    if (options.length === 0) return packGhosts.choose({ ghostView: view });
    const best = options.length > 1 ? new Minimax(view).bestOf(options) : options[0]!;
    return DIRECTIONS[best.direction]!;
  },
};

function usesTable({ terrain, cells }: GhostView): boolean {
  const ghostCount = cells.length - 1;
  if (!GHOST_COUNTS.includes(ghostCount) || terrain.portals.length > MAX_PORTALS) return false;
  let openCells = 0;
  for (let cell = 0; cell < terrain.size; cell++) {
    if (terrain.tileAt(cell) !== 'wall' && ++openCells > MAX_OPEN_CELLS) return false;
  }
  return true;
}
