import { resolveSetup } from '../../../src/contest/resolve-setup.js';
import { seedsOf } from '../../../src/contest/seeds.js';
import type { TournamentSetup } from '../../../src/contest/setup.dto.js';
import { type Estimate, sum } from '../../../src/contest/standings/intervals.js';
import { differenceTails, estimateMean } from '../../../src/contest/standings/mean-intervals.js';
import { generateBoard } from '../../../src/engine/maze/board/index.js';
import { MAZE } from '../../../src/engine/maze/definition.js';
import { scoreOfCatches } from '../../../src/engine/maze/ghost-score.js';
import { type GhostStrategy, Maze, type MazeSetup } from '../../../src/engine/maze/index.js';
import {
  PLAYER_STRATEGIES,
  type PlayerStrategyName,
  playerStrategies,
} from '../../../src/engine/maze/players/strategies.js';
import { seedFields } from '../../../src/engine/seed.js';
import { playUntil } from '../ghosts/player.js';

const setup = resolveSetup({ game: 'maze', seat: 'ghosts' }, 0) as TournamentSetup & {
  maxMoves: number;
};
export const MAX_MOVES = setup.maxMoves;

export interface Result {
  /** The ghosts' score, from 0 to 1. */
  score: number;
  /** The player's points. */
  points: number;
  moves: number;
}

/** The games against one player in a default tournament with this secret, one for each seed. */
export function gamesOf(secret: string, player: PlayerStrategyName): MazeSetup[] {
  const rules = { secret, setup, rulesVersion: MAZE.rulesVersion };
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
  return { score: scoreOfCatches(catches, maxMoves), points: maze.score, moves: maze.moveCount };
}

/** A team's results in a default tournament, by player and then by seed. */
export function playTournament(secret: string, ghosts: GhostStrategy): Result[][] {
  return PLAYER_STRATEGIES.map((player) =>
    gamesOf(secret, player).map((game) => play(game, player, ghosts)),
  );
}

/** How far one team is ahead of another, as the standings compare them: seed by seed. */
export function leadOf(team: Result[][], other: Result[][]): Estimate {
  const seeds = Array.from({ length: setup.seeds }, (_, seed) => ({
    sum: sum(team.map((games, player) => games[seed]!.score - other[player]![seed]!.score)),
    games: team.length,
  }));
  const meanOf = (results: Result[]) => sum(results.map(({ score }) => score)) / results.length;
  return estimateMean(seeds, differenceTails(setup, [meanOf(team.flat()), meanOf(other.flat())]));
}
