import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import { weightedCells } from './cell-weights.js';
import { distanceCache } from './distance-cache.js';
import type { DistanceTable } from './distances.js';
import type { GhostView } from './ghost-view.js';
import { territories } from './territory.js';

const NO_CELL = -1;

/**
 * Scores the positions of one turn's search. Only one evaluator may be in use at a time.
 *
 * It narrows the player's territory one ghost at a time, and keeps each intermediate result.
 * Successive positions mostly differ in the last ghost alone, so few cells are visited again.
 */
export class Evaluator {
  /**
   * The work done so far: one for each position scored, and one for each distance table needed.
   * A cached table counts too, so that the search goes equally deep with a warm or a cold cache.
   */
  work = 0;
  private readonly terrain: Terrain;
  private readonly playerTables = new Map<number, DistanceTable>();
  private readonly ghostTables = new Map<number, DistanceTable>();
  /** The cell of the player, and then of each ghost, that `territories` were computed for. */
  private readonly computedFor = territories.map(() => NO_CELL);
  private readonly weights: Uint16Array;
  private player: DistanceTable;

  constructor(view: GhostView) {
    this.terrain = view.terrain;
    this.player = this.fromPlayerAt(view.cells[PLAYER]!);
    const { cells, weights } = weightedCells(view);
    this.weights = weights;
    territories[0]!.reset(cells);
  }

  /**
   * Scores the cells that the player reaches before any ghost: each by its weight, times the
   * number of moves by which the player gets there first.
   *
   * @param positions the cell of each actor
   * @param ghosts every ghost's actor number. It is quickest if those that move most come last.
   */
  score(positions: readonly number[], ghosts: readonly number[]): number {
    const { computedFor } = this;
    const last = ghosts.length - 1;
    let isStale = computedFor[0] !== positions[PLAYER];
    if (isStale) this.player = this.fromPlayerAt((computedFor[0] = positions[PLAYER]!));
    for (let n = 0; n < last; n++) {
      const cell = positions[ghosts[n]!]!;
      isStale ||= computedFor[n + 1] !== cell;
      if (!isStale) continue;
      computedFor[n + 1] = cell;
      territories[n + 1]!.narrow(territories[n]!, this.player, this.fromGhostAt(cell));
    }
    this.work++;
    const lastGhost = this.fromGhostAt(positions[ghosts[last]!]!);
    return territories[last]!.score(this.weights, this.player, lastGhost);
  }

  /** The player is assumed to get whichever exit of a portal they want. */
  fromPlayerAt(cell: number): DistanceTable {
    return this.playerTables.get(cell) ?? this.load(this.playerTables, cell, true);
  }

  /** A ghost relies on a portal only when there is just one possible exit. */
  private fromGhostAt(cell: number): DistanceTable {
    const hasOneExit = this.terrain.portals.length === 2;
    return this.ghostTables.get(cell) ?? this.load(this.ghostTables, cell, hasOneExit);
  }

  private load(tables: Map<number, DistanceTable>, cell: number, throughPortals: boolean) {
    const table = distanceCache.from(this.terrain, cell, throughPortals);
    tables.set(cell, table);
    this.work++;
    return table;
  }
}
