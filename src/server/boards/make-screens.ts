import {
  generateScreen,
  GENERATOR_DEFAULTS,
  InvalidBoard,
  parseLegend,
  readBoardInSteps,
} from '../../engine/maze/board/index.js';
import type { Caller } from '../runtime/caller.js';
import { giveWay, runSteps } from '../runtime/scheduler.js';
import { asBoardProblem, decodeBoard } from '../../engine/maze/board/board-file.js';
import type { BoardRecipe } from './board.dto.js';
import type { BoardRow } from './board.entity.js';

export type Drawing = Pick<BoardRow, 'screens' | 'warnings'>;

const ONE_LINE =
  'The file arrived as one line, with no line ends. curl -d removes them: send it with --data-binary.';
const JSON_AS_FILE = 'The body looks like JSON: send it with "Content-Type: application/json".';

export async function readScreens(
  caller: Caller,
  file: Buffer | string,
  legend = '',
): Promise<Drawing> {
  const text = typeof file === 'string' ? file : decodeBoard(file);
  try {
    return await runSteps(readBoardInSteps(text, parseLegend(legend)), caller);
  } catch (error) {
    throw asBoardProblem(error instanceof InvalidBoard ? (requestMistake(text) ?? error) : error);
  }
}

/** Explains an unreadable board by the way that it was sent, where that is the likely cause. */
function requestMistake(text: string): InvalidBoard | undefined {
  if (/^\s*\{\s*"\w+"\s*:/.test(text)) return new InvalidBoard({ line: 1, detail: JSON_AS_FILE });
  const isOneLine = text.trim() !== '' && !/[^\P{Cc}\t]/u.test(text);
  return isOneLine ? new InvalidBoard({ line: 1, detail: ONE_LINE }) : undefined;
}

export async function generateScreens(
  caller: Caller,
  seed: number,
  recipe: BoardRecipe,
): Promise<Drawing> {
  const { size = GENERATOR_DEFAULTS.size, screens: count = GENERATOR_DEFAULTS.screens } = recipe;
  const screens: string[][] = [];
  while (screens.length < count) {
    await giveWay(caller);
    screens.push(generateScreen(seed, size, screens.length));
  }
  return { screens, warnings: [] };
}
