import type { NewGame } from '../definition.js';
import { checkIsObject } from '../input/json-limits.js';
import { validate } from '../input/validate.js';
import { type Fault, faultAt, InvalidInput, Refusal } from '../refusal.js';
import { setupFaults } from '../save/invalid-save.js';
import { newSeed, seedFields } from '../seed.js';
import { screensOf } from './board/board.js';
import { BoardShape } from './board/generator/board-shape.js';
import { generateBoard, screensProblem } from './board/index.js';
import { CLASSIC } from './classic.js';
import { DEFAULT_MAX_MOVES, MazeGameRequest } from './dto/setup.dto.js';
import { ghostStrategies } from './ghosts/strategies.js';
import { Maze } from './maze.js';
import { Round } from './round.js';
import { BOT } from './seats.js';
import type { MazeTypes } from './types.js';

interface NamedBoard {
  id: string;
  name: string;
  screens: readonly (readonly string[])[];
}

export const BUILT_IN_BOARD = { id: 'classic', name: 'Classic', screens: CLASSIC };

/** Fills in a request's defaults, and plays the turns that built-in ghosts take before the player's first. */
export function* newMaze(request: MazeGameRequest, board: NamedBoard): NewGame<MazeTypes> {
  const {
    name = board.name,
    playerStrategy,
    maxMoves = DEFAULT_MAX_MOVES,
    startScreen = 1,
  } = request;
  const { ghostStrategy = playerStrategy ? BOT : 'pack' } = request;
  const luck = seedFields(request.seedKey ?? request.seed ?? newSeed());
  const { screens } = board;
  checkStartScreen('/startScreen', startScreen, screens.length);
  if (playerStrategy && ghostStrategy !== BOT) {
    throw new InvalidInput(faultAt('/playerStrategy', `needs the ghostStrategy ${BOT}`));
  }
  if (playerStrategy) checkHasGhosts('/boardId', screens.length);
  if (request.maxMoves && !playerStrategy) {
    throw new InvalidInput(faultAt('/maxMoves', 'needs a playerStrategy'));
  }
  const start = { screens, ...luck, startScreen };
  const setup = { name, boardId: board.id, ...luck, ghostStrategy, startScreen };
  if (ghostStrategy === BOT) {
    return {
      setup: { ...setup, ...(playerStrategy && { playerStrategy, maxMoves }) },
      world: { ...start, ghostsHaveSeat: true, opening: [] },
    };
  }
  const { ghosts } = yield* new Round(new Maze(start)).playGhosts(ghostStrategies[ghostStrategy]);
  return { setup, world: { ...start, opening: ghosts } };
}

/** Without a server there are no stored boards, so the settings may hold a board, or its shape. */
export function newMazeFromSettings(settings: unknown): NewGame<MazeTypes> {
  checkIsObject(settings);
  const { board, size, screens, ...others } = settings as Record<string, unknown>;
  const request = validate(MazeGameRequest, others);
  const shape = validate(BoardShape, { size, screens });
  if (shape.size ?? shape.screens) {
    if (board ?? request.boardId) {
      throw new InvalidInput(faultAt('/board', 'cannot be given with size or screens'));
    }
    const seed = request.seedKey ?? request.seed ?? newSeed();
    const generated = {
      id: 'generated',
      name: 'Generated',
      screens: generateBoard({ ...shape, seed }),
    };
    return newMaze({ ...request, ...seedFields(seed) }, generated);
  }
  if (request.boardId !== undefined && (board || request.boardId !== BUILT_IN_BOARD.id)) {
    throw new Refusal('board-not-found', 'only classic has an id here; give any other as board');
  }
  if (board === undefined || board === null) return newMaze(request, BUILT_IN_BOARD);
  return newMaze(request, { id: 'custom', name: 'Custom', screens: screensOf(board) });
}

export function checkStartScreen(pointer: string, startScreen: number, last: number): void {
  if (startScreen <= last) return;
  throw new InvalidInput(faultAt(pointer, `must be at most ${last}, the board's last screen`));
}

export function checkHasGhosts(pointer: string, screens: number): void {
  if (screens >= 2) return;
  const detail = 'the board needs at least two screens, since the first has no ghost';
  throw new InvalidInput({ pointer, detail });
}

export function saveFaults(save: Pick<MazeTypes, 'setup' | 'world' | 'side'>): Fault[] {
  const { world, setup, side } = save;
  const detail = screensProblem(world.screens);
  if (detail) return [{ pointer: '/world/screens', detail }];
  if (world.startScreen > world.screens.length) {
    return [{ pointer: '/world/startScreen', detail: 'startScreen is past the last screen' }];
  }
  if ((setup.ghostStrategy === BOT) !== (world.ghostsHaveSeat === true)) {
    return [faultAt('/setup/ghostStrategy', "does not fit the world's ghostsHaveSeat")];
  }
  if (setup.playerStrategy && !(setup.maxMoves && side === 'ghosts')) {
    return [faultAt('/setup/playerStrategy', 'needs maxMoves, and the side ghosts')];
  }
  return setupFaults(setup, world, ['seed', 'seedKey', 'startScreen']);
}
