import { ghostStrategies, Maze, type MazeSetup } from '../../../src/engine/maze/index.js';
import type { PlayerStrategy } from '../../../src/engine/maze/players/player-strategy.js';
import { type Player, playUntil } from '../ghosts/player.js';

/**
 * The mean processor time of a player's choice, in milliseconds, over the first `moves` moves of
 * each game. The ghosts are `chase`.
 */
export function moveCost(strategy: PlayerStrategy, setups: MazeSetup[], moves: number): number {
  let [microseconds, choices] = [0, 0];
  const timed: Player = {
    choose(maze) {
      const start = process.cpuUsage();
      const move = strategy.choose(maze);
      const { user, system } = process.cpuUsage(start);
      microseconds += user + system;
      choices++;
      return move;
    },
  };
  for (const setup of setups) {
    const maze = new Maze(setup);
    playUntil(maze, timed, ghostStrategies.chase, () => maze.moveCount >= moves);
  }
  return microseconds / 1000 / choices;
}
