import { decodeBoard } from '../../engine/maze/board/decode-board.js';
import {
  generateScreens,
  InvalidBoard,
  parseLegend,
  readBoardInSteps,
} from '../../engine/maze/board/index.js';
import type { Steps } from '../../engine/steps.js';
import type { BoardRecipe } from './board.dto.js';
import type { BoardRow } from './board.entity.js';

export type MadeScreens = Pick<BoardRow, 'screens' | 'warnings'>;

const ONE_LINE =
  'The file arrived as one line, with no line ends. curl -d removes them: send it with --data-binary.';
const JSON_AS_FILE = 'The body looks like JSON: send it with "Content-Type: application/json".';

export function* readScreens(file: Buffer | string, legend = ''): Steps<MadeScreens> {
  const text = typeof file === 'string' ? file : decodeBoard(file);
  try {
    return yield* readBoardInSteps(text, parseLegend(legend));
  } catch (error) {
    throw error instanceof InvalidBoard ? (requestMistake(text) ?? error) : error;
  }
}

/** Explains an unreadable board by the way that it was sent, where that is the likely cause. */
function requestMistake(text: string): InvalidBoard | undefined {
  if (/^\s*\{\s*"\w+"\s*:/.test(text)) return new InvalidBoard({ line: 1, detail: JSON_AS_FILE });
  const isOneLine = text.trim() !== '' && !/[^\P{Cc}\t]/u.test(text);
  return isOneLine ? new InvalidBoard({ line: 1, detail: ONE_LINE }) : undefined;
}

export function* drawScreens(seed: number, recipe: BoardRecipe): Steps<MadeScreens> {
  return { screens: yield* generateScreens({ ...recipe, seed }), warnings: [] };
}
