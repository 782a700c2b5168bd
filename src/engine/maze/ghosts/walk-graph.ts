import type { Terrain } from '../terrain.js';

export const NO_NODE = -1;

/** The open cells of a screen, numbered from 0 as nodes, and the moves that use no portal. */
export class WalkGraph {
  /** For each cell, its node, or `NO_NODE` for a wall. */
  readonly nodeOf: Int16Array;
  /** For each node, where a ghost there catches the player: on that node, or one step away. */
  readonly threats: number[][];
  /** For each node, where the player can be after a turn. The player may always pass. */
  readonly playerMoves: number[][];
  /** For each node, where a ghost can be after a turn. It stays by walking into a wall. */
  readonly ghostMoves: number[][];

  constructor(terrain: Terrain) {
    const cells = [];
    this.nodeOf = new Int16Array(terrain.size).fill(NO_NODE);
    for (let cell = 0; cell < terrain.size; cell++) {
      if (terrain.tileAt(cell) !== 'wall') this.nodeOf[cell] = cells.push(cell) - 1;
    }
    const nodesOf = (list: number[]) => [...new Set(list)].map((cell) => this.nodeOf[cell]!);
    this.threats = cells.map((cell) => nodesOf([cell, ...stepsFrom(terrain, cell)]));
    this.playerMoves = cells.map((cell) => nodesOf([cell, ...walksFrom(terrain, cell)]));
    this.ghostMoves = cells.map((cell) => nodesOf(walksFrom(terrain, cell)));
  }

  get size(): number {
    return this.threats.length;
  }
}

/** The cell that each direction leads into. Where a wall is in the way, that is `cell` itself. */
export function stepsFrom({ steps }: Terrain, cell: number): number[] {
  return [0, 1, 2, 3].map((direction) => steps[4 * cell + direction]!);
}

/** The steps that enter no portal. */
export function walksFrom(terrain: Terrain, cell: number): number[] {
  return stepsFrom(terrain, cell).filter((next) => next === cell || !terrain.hasPortal(next));
}
