import { distanceCache } from '../ghosts/distance-cache.js';
import { Terrain } from '../terrain.js';

const MOVES_AHEAD = Number(process.env.D ?? 16);
/** A search's limit on the positions that it tries, and on those times the screen's size. */
const MAX_POSITIONS = Number(process.env.B ?? 300);
const MAX_CELLS = 120_000;
/** Where a portal has more exits than this, the search tries only this many. */
const MAX_EXITS = 3;
const REV = process.env.REV;

/**
 * How many of the next `MOVES_AHEAD` moves the player survives after a step, by its best route, if
 * every ghost keeps to a shortest path to it. It is a depth-first search. Where a ghost has several
 * such steps, or enters a portal, it is taken to be on all the cells where it could be.
 *
 * @param first the cell that the step leads into
 */
export function movesSurvived(screen: Terrain, first: number, ghostCells: readonly number[]): number {
  let positionsLeft = Math.min(MAX_POSITIONS, MAX_CELLS / screen.size);

  function afterStep(terrain: Terrain, from: number, cell: number, ghosts: Set<number>, wanted: number): number {
    if (ghosts.has(cell)) return 0;
    // A search that is cut short has found no trap.
    if (--positionsLeft < 0) return wanted;
    if (!terrain.hasPortal(cell)) return standingOn(terrain, from, cell, ghosts, wanted);
    const spent = new Terrain(terrain);
    spent.spendPortal(cell);
    const exits = terrain.portals.filter((exit) => exit !== cell).slice(0, MAX_EXITS);
    return Math.min(...exits.map((exit) => ghosts.has(exit) ? 0 : standingOn(spent, from, exit, ghosts, wanted)));
  }

  function standingOn(terrain: Terrain, from: number, cell: number, before: Set<number>, wanted: number): number {
    const ghosts = closeIn(terrain, before, cell);
    if (ghosts.has(cell)) return 0;
    let longest = 0;
    for (let step = 4 * cell; step < 4 * cell + 4 && longest < wanted - 1; step++) {
      const next = terrain.steps[step]!;
      if (next === cell || next === from) continue;
      longest = Math.max(longest, afterStep(terrain, cell, next, ghosts, wanted - 1));
    }
    if (REV && from >= 0 && longest < wanted - 1) longest = Math.max(longest, afterStep(terrain, cell, from, ghosts, wanted - 1));
    return 1 + longest;
  }

  return afterStep(screen, -1, first, new Set(ghostCells), MOVES_AHEAD);
}

/** The cells where ghosts can be after one step towards the player. */
function closeIn(terrain: Terrain, ghosts: Set<number>, player: number): Set<number> {
  const toPlayer = distanceCache.from(terrain, player, true);
  const cells = new Set<number>();
  let entersPortal = false;
  for (const ghost of ghosts) {
    for (let step = 4 * ghost; step < 4 * ghost + 4; step++) {
      const next = terrain.steps[step]!;
      if (toPlayer[next]! >= toPlayer[ghost]!) continue;
      cells.add(next);
      entersPortal ||= terrain.hasPortal(next);
    }
  }
  if (entersPortal) for (const exit of terrain.portals) cells.add(exit);
  return cells;
}
