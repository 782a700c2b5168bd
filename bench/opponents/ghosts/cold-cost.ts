import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  ghostStrategies,
  Maze,
  type MazeSetup,
  type Move,
} from '../../../src/engine/maze/index.js';
import { MAX_MOVES } from './difficulty.js';
import { type Player, playUntil } from './player.js';
import { turnCost } from './turn-cost.js';

const THIS_FILE = fileURLToPath(import.meta.url);

/**
 * The mean processor time of a `master` ghost's turn in one game, with no table solved and no code
 * compiled. A new process repeats the player's moves, so that the player's thinking is not counted.
 */
export function coldTurnCost(setup: MazeSetup, player: Player): number {
  const moves: Move[] = [];
  const recorded: Player = {
    choose(maze) {
      moves.push(player.choose(maze));
      return moves.at(-1)!;
    },
  };
  const maze = new Maze(setup);
  playUntil(maze, recorded, ghostStrategies.master, () => maze.moveCount >= MAX_MOVES);
  const options = { input: JSON.stringify({ setup, moves }), encoding: 'utf8' } as const;
  return Number(execFileSync(process.execPath, [...process.execArgv, THIS_FILE], options));
}

if (process.argv[1] === THIS_FILE) {
  const { setup, moves } = JSON.parse(readFileSync(0, 'utf8')) as {
    setup: MazeSetup;
    moves: Move[];
  };
  const repeater: Player = { choose: () => moves.shift()! };
  process.stdout.write(`${turnCost(ghostStrategies.master, [setup], MAX_MOVES, repeater).perTurn}`);
}
