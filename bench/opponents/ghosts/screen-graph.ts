import {
  type Direction,
  DIRECTIONS,
  type Maze,
  type Move,
} from '../../../src/engine/maze/index.js';

const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const UNREACHABLE = 255;

export const portalsOf = (rows: readonly string[]): number[] =>
  [...rows.join('').matchAll(/&/g)].map(({ index }) => index);

/**
 * A screen as the benchmark's players see it: its open cells, numbered from 0, and all the
 * distances between them. It shares no code with the ghosts, so it cannot share their mistakes.
 */
export class ScreenGraph {
  /** For each node, its `y * width + x`. */
  readonly cells: number[] = [];
  /** For each node, where a step can lead. */
  readonly neighbours: number[][];
  /** For each node, where a ghost can be after its turn: beside a wall, it can also stay. */
  readonly ghostSteps: number[][];
  readonly distances: Uint8Array[];
  private readonly nodes: Map<number, number>;

  /** A portal counts as floor, unless `exits` has the cell that it leads to. */
  constructor(
    private readonly rows: readonly string[],
    private readonly exits = new Map<number, number>(),
  ) {
    const symbols = rows.join('');
    for (let cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] !== '#') this.cells.push(cell);
    }
    this.nodes = new Map(this.cells.map((cell, node) => [cell, node]));
    this.neighbours = this.cells.map((cell) =>
      DIRECTIONS.flatMap((direction) => this.nodes.get(this.after(cell, direction)) ?? []),
    );
    this.ghostSteps = this.neighbours.map((next, node) =>
      next.length < 4 ? [...next, node] : next,
    );
    this.distances = this.cells.map((_, node) => this.distancesFrom(node));
  }

  /** Where the player and then each ghost stands. */
  nodesIn(maze: Maze): number[] {
    return maze.ghostView.cells.map((cell) => this.nodes.get(cell)!);
  }

  nodesWith(symbol: string, rows: readonly string[]): number[] {
    const symbols = rows.join('');
    return [...this.cells.keys()].filter((node) => symbols[this.cells[node]!] === symbol);
  }

  distancesFromNearest(nodes: readonly number[]): number[] {
    return this.cells.map((_, to) =>
      nodes.reduce((least, from) => Math.min(least, this.distances[from]![to]!), UNREACHABLE),
    );
  }

  /**
   * How long a player who moves to `first` is sure to last, by the best route of at most
   * `movesAhead` moves. `ghostDistances` says how soon a ghost could be at each node.
   */
  movesSurvived(first: number, ghostDistances: readonly number[], movesAhead: number): number {
    let [reached, longest] = [[first], ghostDistances[first]!];
    for (let move = 1; move <= movesAhead && reached.length > 0; move++) {
      const safe = reached.filter((node) => ghostDistances[node]! > move);
      longest = Math.max(longest, ...safe.map((node) => ghostDistances[node]!));
      reached = [...new Set(safe.flatMap((node) => this.neighbours[node]!))];
    }
    return longest;
  }

  moveBetween(from: number, to: number): Move {
    const leadsThere = (way: Direction) => this.after(this.cells[from]!, way) === this.cells[to];
    return DIRECTIONS.find(leadsThere) ?? 'pass';
  }

  private after(cell: number, direction: Direction): number {
    const [width, height] = [this.rows[0]!.length, this.rows.length];
    const [dx, dy] = OFFSETS[direction];
    const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
    const next = ((y + height) % height) * width + ((x + width) % width);
    return this.exits.get(next) ?? next;
  }

  private distancesFrom(start: number): Uint8Array {
    const distances = new Uint8Array(this.cells.length).fill(UNREACHABLE);
    const queue = [start];
    distances[start] = 0;
    for (const node of queue) {
      for (const next of this.neighbours[node]!) {
        if (distances[next] !== UNREACHABLE) continue;
        distances[next] = distances[node]! + 1;
        queue.push(next);
      }
    }
    return distances;
  }
}
