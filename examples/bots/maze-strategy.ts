// Heads for the nearest cookie that it can reach before any ghost, as long as that leaves a way out.
import type { Schemas } from '../../src/client/index.js';

export type Game = Schemas['MazeGame'];
type Move = Game['legalMoves'][number];

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/** How many steps of escape route it wants. Hunger makes it bolder. */
const CAUTION = 5;
const MOVES_TO_GROW_BOLDER = 25;

/** @param hunger how many moves ago it last scored */
export function chooseMove({ rows, player, ghosts, legalMoves }: Game, hunger: number): Move {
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

  /** Higher is better: first a way out, then a cookie that is near. */
  function worth(move: Move): number {
    if (move === 'pass') return -Infinity;
    const start = cellAt(player.x + STEPS[move][0], player.y + STEPS[move][1]);
    if (tiles[start] === '&') return -Infinity;
    // The cells that we can stand on a step before any ghost could.
    const safe = distances(
      [start],
      onFoot,
      (cell, steps) => steps + 1 < (toGhost.get(cell) ?? Infinity),
    );
    const escape = Math.min(caution, Math.max(-1, ...safe.values()));
    const meals = [...safe].flatMap(([cell, steps]) => (tiles[cell] === '*' ? steps : []));
    const meal = Math.min(...meals, tiles.length + (toCookie.get(start) ?? tiles.length));
    return escape - meal / (3 * tiles.length);
  }

  const ranked = legalMoves.map((move) => ({ move, worth: worth(move) }));
  return ranked.reduce((best, other) => (other.worth > best.worth ? other : best)).move;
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
