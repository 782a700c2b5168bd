import { type GhostStrategy, Maze, type MazeSetup } from '../../../src/engine/maze/index.js';
import { Random } from '../../../src/engine/random.js';
import { type Player, playUntil } from './player.js';

/** Makes any legal move. */
export function wanderer(): Player {
  const random = new Random(0, 'wandering');
  return { choose: (maze) => random.pick(maze.legalMoves) };
}

/**
 * The mean processor time of a ghost's turn and of a whole move, in milliseconds, over the first
 * `moves` moves of each game. Both include playing the turns, and the player's choices.
 */
export function turnCost(
  strategy: GhostStrategy,
  setups: MazeSetup[],
  moves: number,
  player = wanderer(),
): { perTurn: number; perMove: number } {
  let turns = 0;
  const counted: GhostStrategy = {
    ...strategy,
    choose(maze) {
      turns++;
      return strategy.choose(maze);
    },
  };
  const mazes = setups.map((setup) => new Maze(setup));
  const start = process.cpuUsage();
  for (const maze of mazes) playUntil(maze, player, counted, () => maze.moveCount >= moves);
  const { user, system } = process.cpuUsage(start);
  const milliseconds = (user + system) / 1000;
  const movesPlayed = mazes.reduce((sum, maze) => sum + maze.moveCount, 0);
  return { perTurn: milliseconds / turns, perMove: milliseconds / movesPlayed };
}
