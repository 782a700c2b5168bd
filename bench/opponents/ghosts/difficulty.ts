import { CLASSIC, type GhostStrategy, Maze } from '../../../src/engine/maze/index.js';
import { Random } from '../../../src/engine/random.js';
import { CarefulPlayer } from './careful-player.js';
import { playUntil } from './player.js';

/** A game that reaches this many moves is scored as it stands. */
const MAX_MOVES = 2000;

/** How many screens of `classic` the careful player clears in each game. */
export function screensCleared(ghosts: GhostStrategy, games: number): number[] {
  const player = new CarefulPlayer(CLASSIC, new Random(0, 'careful'));
  return Array.from({ length: games }, (_, seed) => {
    const maze = new Maze({ screens: CLASSIC, seed, startScreen: 1 });
    playUntil(maze, player, ghosts, () => maze.moveCount >= MAX_MOVES);
    return maze.status === 'won' ? maze.screen : maze.screen - 1;
  });
}
