import {
  type Direction,
  DIRECTIONS,
  type Maze,
  type Move,
} from '../../../src/engine/maze/index.js';

const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const UNREACHABLE = 255;

/**
 * A screen as the benchmark's players see it: its open cells, numbered from 0, and all the
 * distances between them. It shares no code with the ghosts, so it cannot share their mistakes.
 */
export class Atlas {
  /** For each place, its `y * width + x`. */
  readonly cells: number[] = [];
  /** For each place, where a step can lead. */
  readonly neighbours: number[][];
  /** For each place, where a ghost can be after its turn: beside a wall, it can also stay. */
  readonly ghostSteps: number[][];
  readonly distances: Uint8Array[];
  private readonly places: Map<number, number>;

  /** Portals count as floor. */
  constructor(private readonly rows: readonly string[]) {
    const symbols = rows.join('');
    for (let cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] !== '#') this.cells.push(cell);
    }
    this.places = new Map(this.cells.map((cell, place) => [cell, place]));
    this.neighbours = this.cells.map((cell) =>
      DIRECTIONS.flatMap((direction) => this.places.get(this.beside(cell, direction)) ?? []),
    );
    this.ghostSteps = this.neighbours.map((next, place) =>
      next.length < 4 ? [...next, place] : next,
    );
    this.distances = this.cells.map((_, place) => this.distancesFrom(place));
  }

  /** Where the player and then each ghost stands. */
  placesIn(maze: Maze): number[] {
    return maze.sight.cells.map((cell) => this.places.get(cell)!);
  }

  placesWith(symbol: string, rows: readonly string[]): number[] {
    const symbols = rows.join('');
    return [...this.cells.keys()].filter((place) => symbols[this.cells[place]!] === symbol);
  }

  distancesFromNearest(places: readonly number[]): number[] {
    return this.cells.map((_, to) =>
      places.reduce((least, from) => Math.min(least, this.distances[from]![to]!), UNREACHABLE),
    );
  }

  /**
   * How long a player who moves to `first` is sure to last, by the best route of at most
   * `movesAhead` moves. `threat` says how soon a ghost could be at each place.
   */
  movesSurvived(first: number, threat: readonly number[], movesAhead: number): number {
    let [reached, longest] = [[first], threat[first]!];
    for (let move = 1; move <= movesAhead && reached.length > 0; move++) {
      const safe = reached.filter((place) => threat[place]! > move);
      longest = Math.max(longest, ...safe.map((place) => threat[place]!));
      reached = [...new Set(safe.flatMap((place) => this.neighbours[place]!))];
    }
    return longest;
  }

  moveBetween(from: number, to: number): Move {
    const leadsThere = (way: Direction) => this.beside(this.cells[from]!, way) === this.cells[to];
    return DIRECTIONS.find(leadsThere) ?? 'pass';
  }

  private beside(cell: number, direction: Direction): number {
    const [width, height] = [this.rows[0]!.length, this.rows.length];
    const [dx, dy] = OFFSETS[direction];
    const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
    return ((y + height) % height) * width + ((x + width) % width);
  }

  private distancesFrom(start: number): Uint8Array {
    const distances = new Uint8Array(this.cells.length).fill(UNREACHABLE);
    const queue = [start];
    distances[start] = 0;
    for (const place of queue) {
      for (const next of this.neighbours[place]!) {
        if (distances[next] !== UNREACHABLE) continue;
        distances[next] = distances[place]! + 1;
        queue.push(next);
      }
    }
    return distances;
  }
}
