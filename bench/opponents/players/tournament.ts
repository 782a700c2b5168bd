import { resolveSetup } from '../../../src/contest/resolve-setup.js';
import { seedsOf } from '../../../src/contest/seeds.js';
import { generateBoard } from '../../../src/engine/maze/board/index.js';
import { MAZE_CONTEST } from '../../../src/engine/maze/contest.js';
import { type GhostStrategy, Maze, type MazeSetup } from '../../../src/engine/maze/index.js';
import {
  type PlayerStrategyName,
  playerStrategies,
} from '../../../src/engine/maze/players/strategies.js';
import { seedFields } from '../../../src/engine/seed.js';
import { playUntil } from '../ghosts/player.js';

const setup = resolveSetup({ game: 'maze' }, 0);
export const MAX_MOVES = setup.maxMoves!;

export interface Result {
  /** The ghosts' score, from 0 to 1. */
  score: number;
  /** The player's points. */
  points: number;
  moves: number;
}

/** @param catches the move count at each catch */
function ghostScore(catches: number[], maxMoves: number): number {
  return catches.reduce((score, move) => score + (1 - move / maxMoves) / 3, 0);
}

/** The games against one player in a default tournament with this secret, one for each seed. */
export function gamesOf(secret: string, player: PlayerStrategyName): MazeSetup[] {
  const rules = { secret, setup, rulesVersion: MAZE_CONTEST.firstKeyedVersion! };
  return Array.from({ length: setup.seeds }, (_, round) => {
    const { mapSeed, playSeed } = seedsOf(rules, { entryId: '', opponent: player, round });
    return { screens: generateBoard({ seed: mapSeed }), ...seedFields(playSeed), startScreen: 1 };
  });
}

export function play(
  game: MazeSetup,
  player: PlayerStrategyName,
  ghosts: GhostStrategy,
  maxMoves = MAX_MOVES,
): Result {
  const maze = new Maze(game);
  const catches: number[] = [];
  const isOver = () => maze.status !== 'playing' || maze.moveCount >= maxMoves;
  while (!isOver()) {
    const { lives } = maze;
    playUntil(maze, playerStrategies[player], ghosts, () => isOver() || maze.lives < lives);
    for (let life = maze.lives; life < lives; life++) catches.push(maze.moveCount);
  }
  return { score: ghostScore(catches, maxMoves), points: maze.score, moves: maze.moveCount };
}
