import { type GhostStrategy, type Maze, type Move, Round } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import type { ScreenGraph } from './screen-graph.js';

export interface Player {
  choose(maze: Maze): Move;
}

export type FleeingPlayer = new (graph: ScreenGraph, random: Random) => Player;

/** Plays whole rounds until `isOver`, or until the game ends. */
export function playUntil(
  maze: Maze,
  player: Player,
  ghosts: GhostStrategy,
  isOver: () => boolean,
): void {
  // `Array.from` runs the generator to its end. Ghosts may have turns before the first move.
  Array.from(new Round(maze).playGhosts(ghosts));
  while (maze.status === 'playing' && !isOver()) {
    Array.from(new Round(maze).play(player.choose(maze)).playGhosts(ghosts));
  }
}

export const MOVE_LIMIT = 150;

/** How many moves the player makes before the first catch, or null if they last the limit. */
export function movesUntilCaught(maze: Maze, player: Player, ghosts: GhostStrategy): number | null {
  const { lives } = maze;
  playUntil(maze, player, ghosts, () => maze.lives < lives || maze.moveCount === MOVE_LIMIT);
  return maze.lives < lives ? maze.moveCount : null;
}
