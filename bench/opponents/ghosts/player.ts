import type { GhostStrategy, Maze, Move } from '../../../src/engine/maze/index.js';

export interface Player {
  choose(maze: Maze): Move;
}

/** Plays until `isOver`, or until the game ends. */
export function playUntil(
  maze: Maze,
  player: Player,
  ghosts: GhostStrategy,
  isOver: () => boolean,
): void {
  while (maze.status === 'playing' && !isOver()) {
    maze.play((maze.actor === 'player' ? player : ghosts).choose(maze));
  }
}

export const MOVE_LIMIT = 150;

/** How many moves the player makes before he is first caught, or null if he lasts the limit. */
export function movesUntilCaught(maze: Maze, player: Player, ghosts: GhostStrategy): number | null {
  const { lives } = maze;
  const hasLasted = () => maze.moveCount === MOVE_LIMIT && maze.actor === 'player';
  playUntil(maze, player, ghosts, () => maze.lives < lives || hasLasted());
  return maze.lives < lives ? maze.moveCount : null;
}
