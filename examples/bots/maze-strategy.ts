// The strong maze bot's strategy:
// 1. A breadth-first search finds the nearest cookie. The edges wrap around.
// 2. A second search, from the ghosts, says how soon one can be on each cell. The bot plans only
//    through cells that it reaches first.
// 3. It prefers a move with a few safe steps beyond it to a cookie in a trap, and grows bolder when
//    it has not eaten for long.
import type { Schemas } from '../../src/client/index.js';

export type Game = Schemas['MazeGame'];
type Move = Game['legalMoves'][number];

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/** How many steps of escape route it wants. Hunger makes it bolder. */
const CAUTION = 5;
const MOVES_TO_GROW_BOLDER = 25;

export interface Plan {
  move: Move;
  /** The cells from the player to the cookie that it is heading for, if it can reach one. */
  path: Schemas['Point'][];
  /** Whether it is ahead of every ghost all along the path. */
  isSafe: boolean;
  /** Whether the move leaves it as long an escape route as it wants. */
  hasWayOut: boolean;
}

/** @param hunger how many moves ago it last scored */
export function choosePlan({ rows, player, ghosts, legalMoves }: Game, hunger: number): Plan {
  const caution = CAUTION - Math.floor(hunger / MOVES_TO_GROW_BOLDER);
  // A cell is an index into all the rows, laid end to end. The edges wrap around.
  const tiles = rows.join('');
  const [width, height] = [tiles.length / rows.length, rows.length];
  const cellAt = (x: number, y: number) => ((y + height) % height) * width + ((x + width) % width);
  const cellsOf = (tile: string) => tiles.split('').flatMap((t, cell) => (t === tile ? cell : []));
  const around = (cell: number) =>
    Object.values(STEPS)
      .map(([dx, dy]) => cellAt((cell % width) + dx, Math.floor(cell / width) + dy))
      .filter((next) => tiles[next] !== '#');

  // A ghost may come out of any portal. The bot keeps off them, as it cannot choose its exit.
  const portals = cellsOf('&');
  const onFoot = (cell: number) => around(cell).filter((next) => tiles[next] !== '&');
  const toCookie = distances(cellsOf('*'), onFoot);
  const toGhost = distances(
    ghosts.map(({ x, y }) => cellAt(x, y)),
    (cell) => around(cell).flatMap((next) => (tiles[next] === '&' ? portals : next)),
  );

  /** A higher `worth` is better: first a way out, then a cookie that is near. */
  function consider(move: Move) {
    if (move === 'pass') return { move, worth: -Infinity };
    const start = cellAt(player.x + STEPS[move][0], player.y + STEPS[move][1]);
    if (tiles[start] === '&') return { move, worth: -Infinity };
    // The cells that we can stand on a step before any ghost could, nearest first.
    const safe = distances(
      [start],
      onFoot,
      (cell, steps) => steps + 1 < (toGhost.get(cell) ?? Infinity),
    );
    const escape = Math.min(caution, Math.max(-1, ...safe.values()));
    const [cookie, meal = tiles.length + (toCookie.get(start) ?? tiles.length)] =
      [...safe].find(([cell]) => tiles[cell] === '*') ?? [];
    const isSafe = cookie !== undefined;
    const cells = isSafe
      ? wayBack(cookie, safe, onFoot).reverse()
      : wayBack(start, toCookie, onFoot);
    const worth = escape - meal / (3 * tiles.length);
    return { move, worth, cells, isSafe, hasWayOut: escape === caution };
  }

  const best = legalMoves.map(consider).reduce((a, b) => (b.worth > a.worth ? b : a));
  const { move, cells = [], isSafe = false, hasWayOut = false } = best;
  const points = cells.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  return { move, path: [player, ...points], isSafe, hasWayOut };
}

/** Breadth-first search: the steps to each cell from the nearest of `starts`. */
function distances(
  starts: number[],
  neighbours: (cell: number) => number[],
  allows: (cell: number, steps: number) => boolean = () => true,
): Map<number, number> {
  const found = new Map(starts.filter((cell) => allows(cell, 0)).map((cell) => [cell, 0]));
  // A Map's loop also visits what is added during it, so the map is its own queue.
  for (const [cell, steps] of found) {
    for (const next of neighbours(cell)) {
      if (!found.has(next) && allows(next, steps + 1)) found.set(next, steps + 1);
    }
  }
  return found;
}

/** Retraces a search, from a cell that it found to the nearest of its starts. */
function wayBack(
  from: number,
  found: Map<number, number>,
  neighbours: (cell: number) => number[],
): number[] {
  const cells = found.has(from) ? [from] : [];
  for (const cell of cells) {
    const steps = found.get(cell) ?? 0;
    const nearer = neighbours(cell).find((next) => found.get(next) === steps - 1);
    if (nearer !== undefined) cells.push(nearer);
  }
  return cells;
}
