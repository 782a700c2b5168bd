import { type GhostStrategy, Maze, type MazeSetup } from '../../../src/engine/maze/index.js';
import { Random } from '../../../src/engine/random.js';
import { type Player, playUntil } from './player.js';

/**
 * The mean processor time of a ghost's turn, in milliseconds, over the first `moves` moves of each
 * game. It includes playing the turn, and the little that a wandering player costs.
 */
export function turnCost(strategy: GhostStrategy, setups: MazeSetup[], moves: number): number {
  const random = new Random(0, 'wandering');
  const wanderer: Player = { choose: (maze) => random.pick(maze.legalMoves) };
  let turns = 0;
  const counted: GhostStrategy = {
    choose(maze) {
      turns++;
      return strategy.choose(maze);
    },
  };
  const mazes = setups.map((setup) => new Maze(setup));
  const start = process.cpuUsage();
  for (const maze of mazes) playUntil(maze, wanderer, counted, () => maze.moveCount >= moves);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / turns;
}
