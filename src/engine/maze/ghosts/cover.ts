import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import { distancesFrom, FAR } from './distances.js';
import type { Sight } from './sight.js';
import { stakesOf } from './stakes.js';

/** A longer lead counts for no more, so that cells which no ghost can reach have a price too. */
const MAX_LEAD = 255;
/** Looked up once: in a `vm` context, such as Jest's, each use of a global is slow. */
const { min } = Math;

/** Measures how much of a screen the ghosts leave to the player. It lasts for one turn. */
export class Cover {
  /** Passes over the screen so far: the unit in which thinking is budgeted. */
  passes = 0;
  private readonly playerDistances = new Map<number, Int16Array>();
  private readonly ghostDistances = new Map<number, Int16Array>();
  /** The cells that the player can reach at all, and what each is worth to him. */
  private readonly cells: number[] = [];
  private readonly weights: number[];
  private readonly terrain: Terrain;

  constructor(sight: Sight) {
    this.terrain = sight.terrain;
    const distances = this.fromPlayerAt(sight.cells[PLAYER]!);
    for (let cell = 0; cell < distances.length; cell++) {
      if (distances[cell] !== FAR) this.cells.push(cell);
    }
    this.weights = stakesOf(this.cells, sight);
  }

  /**
   * For a player who is about to move: over every cell that he can reach before any ghost,
   * the weighted sum of the moves that he would have to spare there.
   */
  freedom(standing: readonly number[]): number {
    const { cells, weights } = this;
    const player = this.fromPlayerAt(standing[PLAYER]!);
    // Unrolled, since this loop is most of a turn's cost. The first ghost stands in for absent ones.
    const a = this.fromGhostAt(standing[1]!);
    const b = standing.length > 2 ? this.fromGhostAt(standing[2]!) : a;
    const c = standing.length > 3 ? this.fromGhostAt(standing[3]!) : a;
    const d = standing.length > 4 ? this.fromGhostAt(standing[4]!) : a;
    let freedom = 0;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]!;
      const lead = min(a[cell]!, b[cell]!, c[cell]!, d[cell]!) - player[cell]!;
      if (lead > 0) freedom += weights[i]! * min(lead, MAX_LEAD);
    }
    this.passes++;
    return freedom;
  }

  /** Any portal may take the player where he wants to go. */
  fromPlayerAt(cell: number): Int16Array {
    return this.playerDistances.get(cell) ?? this.measure(this.playerDistances, cell, true);
  }

  /** A ghost counts on a portal only when there is just one other to come out on. */
  private fromGhostAt(cell: number): Int16Array {
    const isSure = this.terrain.portals.length === 2;
    return this.ghostDistances.get(cell) ?? this.measure(this.ghostDistances, cell, isSure);
  }

  private measure(known: Map<number, Int16Array>, cell: number, throughPortals: boolean) {
    const distances = distancesFrom(this.terrain, cell, throughPortals);
    known.set(cell, distances);
    this.passes++;
    return distances;
  }
}
