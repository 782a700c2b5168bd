import { distanceCache } from '../ghosts/distance-cache.js';
import { Terrain } from '../terrain.js';

const MOVES_AHEAD = 16;
/** A search's limit on the positions that it tries, and on their number times the screen's size. */
const MAX_POSITIONS = 300;
const MAX_CELLS = 120_000;
/** Where a portal has more exits than this, the search tries only this many. */
const MAX_EXITS = 3;

/** A position on the player's turn. */
interface Position {
  terrain: Terrain;
  player: number;
  /** Every cell where a ghost could be. */
  ghosts: ReadonlySet<number>;
  /** The moves that the search has left to look at. */
  movesLeft: number;
}

/**
 * How many of the next `MOVES_AHEAD` moves the player survives by its best route, if its first step
 * is into `first` and every ghost keeps to a shortest path to it. It is a depth-first search.
 *
 * @param cells where each actor stands, the player first
 */
export function movesSurvived(terrain: Terrain, cells: readonly number[], first: number): number {
  // The limit counts positions, not time, so that a move does not depend on the machine or a cache.
  let positionsLeft = Math.min(MAX_POSITIONS, MAX_CELLS / terrain.size);

  /** The player cannot choose a portal's exit, so the worst one counts. */
  function afterStep(position: Position, cell: number): number {
    if (position.ghosts.has(cell)) return 0;
    if (!position.terrain.hasPortal(cell)) return afterArrival(position, cell);
    const spent = new Terrain(position.terrain);
    spent.spendPortal(cell);
    const exits = position.terrain.portals.filter((exit) => exit !== cell).slice(0, MAX_EXITS);
    return Math.min(...exits.map((exit) => afterArrival({ ...position, terrain: spent }, exit)));
  }

  function afterArrival(before: Position, player: number): number {
    if (before.ghosts.has(player)) return 0;
    // A search that is cut short has found no trap.
    if (--positionsLeft < 0) return before.movesLeft;
    const ghosts = closeIn(before, player);
    if (ghosts.has(player)) return 0;
    const position = { terrain: before.terrain, player, ghosts, movesLeft: before.movesLeft - 1 };
    let longest = 0;
    for (const cell of stepsFrom(position, before.player)) {
      if (longest === position.movesLeft) break;
      longest = Math.max(longest, afterStep(position, cell));
    }
    return 1 + longest;
  }

  const [player, ...ghosts] = cells;
  const start = { terrain, player: player!, ghosts: new Set(ghosts), movesLeft: MOVES_AHEAD };
  return afterStep(start, first);
}

/** The cells that the player can step into. Turning back is seldom the way out, so it comes last. */
function stepsFrom({ terrain, player }: Position, previous: number): number[] {
  const cells = [];
  let canTurnBack = false;
  for (let step = 4 * player; step < 4 * player + 4; step++) {
    const cell = terrain.steps[step]!;
    if (cell === player) continue;
    if (cell === previous) canTurnBack = true;
    else cells.push(cell);
  }
  if (canTurnBack) cells.push(previous);
  return cells;
}

/** Every cell where a ghost could be after one step along a shortest path to `player`. */
function closeIn({ terrain, ghosts }: Position, player: number): Set<number> {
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
