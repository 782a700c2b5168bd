import { type Contest, type Pairing, withDefaults } from '../contest.js';
import { ValidateInteger, ValidateString } from '../input/validators.js';
import { faultAt, InvalidInput } from '../refusal.js';
import { seedFields } from '../seed.js';
import { generateScreens, GENERATOR_DEFAULTS, GENERATOR_RANGES } from './board/index.js';
import { GhostsAction, MovesRequest } from './dto/moves.dto.js';
import {
  DEFAULT_MAX_MOVES,
  BUILT_IN_MOVES,
  type MazeGameRequest,
  SCREEN_NUMBER,
} from './dto/setup.dto.js';
import { ghostScoreOf } from './ghost-score.js';
import { GHOST_STRATEGIES, type GhostStrategyName } from './ghosts/strategies.js';
import { LIVES } from './maze.js';
import { PLAYER_STRATEGIES, type PlayerStrategyName } from './players/strategies.js';
import { BOT } from './seats.js';
import { BUILT_IN_BOARD, checkHasGhosts, checkStartScreen, newMaze } from './setup.js';
import type { MazeTypes } from './types.js';

class Settings {
  @ValidateString('Maze: a board of yours for every game. Default: a new board for each seed.', {
    maxLength: 100,
    example: 'classic',
    optional: true,
  })
  boardId?: string;

  @ValidateInteger(`Maze: the size of a generated board. Default: ${GENERATOR_DEFAULTS.size}.`, {
    ...GENERATOR_RANGES.size,
    optional: true,
  })
  size?: number;

  @ValidateInteger(
    `Maze: the screens of a generated board. Default: ${GENERATOR_DEFAULTS.screens}.`,
    { ...GENERATOR_RANGES.screens, optional: true },
  )
  screens?: number;

  @ValidateInteger('Maze: the screen to start on. Default: 1.', {
    ...SCREEN_NUMBER,
    optional: true,
  })
  startScreen?: number;
}

class Limits {
  @ValidateInteger(`Maze: the game ends after this many moves. Default: ${DEFAULT_MAX_MOVES}.`, {
    min: 1,
    max: 100_000,
    optional: true,
  })
  maxMoves?: number;
}

type MazeContest = Contest<MazeTypes, Settings, Limits>;

export const PLAYER_CONTEST: MazeContest = {
  sides: ['player', 'ghosts'],
  isSymmetric: false,
  rankedBy: 'score',
  opponents: GHOST_STRATEGIES,
  defaultOpponents: ['random', 'chase', 'pack'],
  turns: {
    answer: MovesRequest,
    unit: 'move',
    gradualEndings: ['max-moves'],
    measure: 'score',
    progressOf: ({ score }) => score,
    lengthOf: () => 1,
    actionOf: ([command]) => ({ move: command?.type === 'move' ? command.move : undefined }),
    spansMoments: ({ moves }) => Boolean(moves),
  },
  inputs: { settings: Settings, limits: Limits },
  firstKeyedVersion: 2,
  resolve,
  plan: (setup, pairing) =>
    plan(setup, pairing, { ghostStrategy: (pairing.opponent ?? BOT) as GhostStrategyName }),
};

export const GHOSTS_CONTEST: MazeContest = {
  sides: ['ghosts', 'player'],
  isSymmetric: false,
  rankedBy: 'share',
  opponents: PLAYER_STRATEGIES,
  turns: {
    answer: GhostsAction,
    unit: 'move',
    gradualEndings: ['max-moves', 'cleared'],
    measure: 'score',
    progressOf: ({ lives }) => LIVES - lives,
    promptOf: ({ you, toMove }) => ({ you, toMove }),
    lengthOf: () => 1,
    actionOf: ([command]) => ({ ghosts: command?.type === 'ghosts' ? command.ghosts : undefined }),
  },
  inputs: PLAYER_CONTEST.inputs,
  scoreOf: ghostScoreOf,
  resolve: (request, boardScreens) => resolve(request, boardScreens, true),
  plan: (setup, pairing) =>
    plan(setup, pairing, {
      ghostStrategy: BOT,
      playerStrategy: pairing.opponent as PlayerStrategyName,
      maxMoves: setup.maxMoves,
    }),
};

function resolve(
  { settings: given = {}, maxMoves = DEFAULT_MAX_MOVES }: Limits & { settings?: Settings },
  boardScreens?: number,
  isForGhosts = false,
) {
  const { boardId, screens = GENERATOR_DEFAULTS.screens } = given;
  const settings = boardId
    ? withDefaults(given, { boardId, startScreen: 1 }, 'a maze with a boardId')
    : withDefaults(given, { ...GENERATOR_DEFAULTS, startScreen: 1 }, 'a maze');
  const last = boardId ? (boardScreens ?? BUILT_IN_BOARD.screens.length) : screens;
  checkStartScreen('/settings/startScreen', settings.startScreen, last);
  if (isForGhosts) checkHasGhosts(`/settings/${boardId ? 'boardId' : 'screens'}`, last);
  if (isForGhosts && maxMoves > BUILT_IN_MOVES.max) {
    throw new InvalidInput(
      faultAt('/maxMoves', `must be at most ${BUILT_IN_MOVES.max} for ghosts`),
    );
  }
  return { settings, maxMoves };
}

function* plan(
  { name, settings, maxMoves }: Limits & { name: string; settings: Settings },
  { mapSeed, playSeed, screens: named }: Pairing,
  strategies: Pick<MazeGameRequest, 'ghostStrategy' | 'playerStrategy' | 'maxMoves'>,
) {
  const { boardId, startScreen } = settings;
  // Whoever names a board gives its screens, unless it is the built-in one.
  const screens = boardId
    ? (named ?? BUILT_IN_BOARD.screens)
    : yield* generateScreens({ ...settings, seed: mapSeed });
  const board = { id: boardId ?? 'generated', name, screens };
  const request = { ...seedFields(playSeed), ...strategies, startScreen };
  return { ...(yield* newMaze(request, board)), clockState: { maxMoves } };
}
