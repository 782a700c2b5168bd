import { type Contest, withDefaults } from '../contest.js';
import { ValidateInteger, ValidateString } from '../input/validators.js';
import { seedFields } from '../seed.js';
import { generateScreens, GENERATOR_DEFAULTS, GENERATOR_RANGES } from './board/index.js';
import { SCREEN_NUMBER } from './dto/setup.dto.js';
import type { GhostStrategyName } from './ghosts/strategies.js';
import { BUILT_IN_BOARD, checkStartScreen, newMaze } from './setup.js';
import type { MazeTypes } from './types.js';

const DEFAULT_MAX_MOVES = 3000;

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

export const MAZE_CONTEST: Contest<MazeTypes, Settings, Limits> = {
  sides: ['player', 'ghosts'],
  isSymmetric: false,
  rankedBy: 'score',
  turns: {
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

  resolve({ settings: given = {}, maxMoves = DEFAULT_MAX_MOVES }, boardScreens) {
    const { boardId, screens = GENERATOR_DEFAULTS.screens } = given;
    const settings = boardId
      ? withDefaults(given, { boardId, startScreen: 1 }, 'a maze with a boardId')
      : withDefaults(given, { ...GENERATOR_DEFAULTS, startScreen: 1 }, 'a maze');
    const last = boardId ? (boardScreens ?? BUILT_IN_BOARD.screens.length) : screens;
    checkStartScreen('/settings/startScreen', settings.startScreen, last);
    return { settings, maxMoves };
  },

  *plan({ name, settings, maxMoves }, { mapSeed, playSeed, opponent, screens: named }) {
    const { boardId, startScreen } = settings;
    // Whoever names a board gives its screens, unless it is the built-in one.
    const screens = boardId
      ? (named ?? BUILT_IN_BOARD.screens)
      : yield* generateScreens({ ...settings, seed: mapSeed });
    const id = boardId ?? 'generated';
    const ghostStrategy = opponent as GhostStrategyName;
    const request = { ...seedFields(playSeed), ghostStrategy, startScreen };
    return { ...(yield* newMaze(request, { id, name, screens })), clockState: { maxMoves } };
  },
};
