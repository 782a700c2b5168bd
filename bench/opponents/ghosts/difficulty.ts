import { generateBoard } from '../../../src/engine/maze/board/index.js';
import { CLASSIC, type GhostStrategy, Maze } from '../../../src/engine/maze/index.js';
import { Random } from '../../../src/engine/random.js';
import { CarefulPlayer } from './careful-player.js';
import { playUntil } from './player.js';

/** A game that reaches this many moves is scored as it stands. */
export const MAX_MOVES = 2000;

/** How many screens of `classic` the careful player clears in each game. */
export function screensCleared(ghosts: GhostStrategy, games: number): number[] {
  const player = new CarefulPlayer(CLASSIC, new Random(0, 'careful'));
  return Array.from({ length: games }, (_, seed) => {
    const maze = new Maze({ screens: CLASSIC, seed, startScreen: 1 });
    playUntil(maze, player, ghosts, () => maze.moveCount >= MAX_MOVES);
    return maze.status === 'won' ? maze.screen : maze.screen - 1;
  });
}

/** The careful player's mean score and moves, on a new board for each seed, as in a tournament. */
export function wholeGames(ghosts: GhostStrategy, seeds: number[]) {
  let [score, moves] = [0, 0];
  for (const seed of seeds) {
    const screens = generateBoard({ seed });
    const maze = new Maze({ screens, seed, startScreen: 1 });
    const player = new CarefulPlayer(screens, new Random(seed, 'careful'));
    playUntil(maze, player, ghosts, () => maze.moveCount >= MAX_MOVES);
    score += maze.score;
    moves += maze.moveCount;
  }
  return { score: score / seeds.length, moves: moves / seeds.length };
}
