// Ghosts that all take a shortest path end up in a line behind the player, who is just as fast.
// So here the nearest ghost chases, and each of the others comes at the player from another side.

export type Point = { x: number; y: number };
export type Game = { rows: string[]; player: Point; ghosts: Point[] };

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
type Direction = keyof typeof STEPS;
const DIRECTIONS = Object.keys(STEPS) as Direction[];

export interface Plan {
  /** As in `toMove`, such as `ghost1`. */
  name: string;
  role: 'chases' | 'cuts off' | 'follows' | 'has no way to the player';
  move: Direction;
  /** The cells from the ghost to where it is heading. */
  path: Point[];
}

/** A plan for each ghost, the nearest to the player first. */
export function choosePlans({ rows, player, ghosts }: Game): Plan[] {
  // A cell is an index into all the rows, laid end to end. The edges wrap around.
  const tiles = rows.join('');
  const [width, height] = [tiles.length / rows.length, rows.length];
  const cellAt = (x: number, y: number) => ((y + height) % height) * width + ((x + width) % width);
  const pointOf = (cell: number) => ({ x: cell % width, y: Math.floor(cell / width) });
  const beside = (cell: number, way: Direction) =>
    cellAt((cell % width) + STEPS[way][0], Math.floor(cell / width) + STEPS[way][1]);
  const isPlayer = (cell: number) => cell === cellAt(player.x, player.y);
  const isPortal = (cell: number) => tiles[cell] === '&';

  /** Breadth-first search. It does not go through portals, as a ghost cannot choose its exit. */
  function shortestPath(start: number, isGoal: (cell: number) => boolean, avoided?: Set<number>) {
    // A Map's loop also visits what is added during it, so the map is its own queue.
    const cameFrom = new Map<number, number | undefined>([[start, undefined]]);
    for (const cell of cameFrom.keys()) {
      for (const way of DIRECTIONS) {
        const next = beside(cell, way);
        if (cameFrom.has(next) || avoided?.has(next)) continue;
        if (isGoal(next)) return [...pathTo(cell, cameFrom), next];
        if (tiles[next] !== '#' && !isPortal(next)) cameFrom.set(next, cell);
      }
    }
    return undefined;
  }

  const lengthOf = (path?: number[]) => path?.length ?? tiles.length;
  const nearestFirst = ghosts
    .map(({ x, y }, index) => {
      const start = cellAt(x, y);
      return { name: `ghost${index + 1}`, start, direct: shortestPath(start, isPlayer) };
    })
    .sort((a, b) => lengthOf(a.direct) - lengthOf(b.direct));

  /** The cells beside the player by which nearer ghosts will arrive. */
  const taken = new Set<number>();
  return nearestFirst.map(({ name, start, direct }) => {
    const plan = (role: Plan['role'], path: number[]): Plan => {
      const move = DIRECTIONS.find((way) => beside(start, way) === path[1]) ?? 'up';
      return { name, role, move, path: path.map(pointOf) };
    };
    if (!direct) return plan('has no way to the player', shortestPath(start, isPortal) ?? [start]);
    const isNearest = taken.size === 0;
    const path = isNearest ? direct : shortestPath(start, isPlayer, taken);
    if (!path) return plan('follows', direct);
    taken.add(path.at(-2) ?? start);
    return plan(isNearest ? 'chases' : 'cuts off', path);
  });
}

/** Retraces a search, and returns the cells from its start to `end`. */
function pathTo(end: number, cameFrom: Map<number, number | undefined>): number[] {
  const cells = [];
  for (let cell: number | undefined = end; cell !== undefined; cell = cameFrom.get(cell)) {
    cells.push(cell);
  }
  return cells.reverse();
}
