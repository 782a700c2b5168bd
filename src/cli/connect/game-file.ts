import type { ArenaField } from '../../arena/run-folder.js';
import { type GameDefinition, seatedSides } from '../../engine/definition.js';
import { GAMES } from '../../engine/games.js';
import { quote, Refusal } from '../../engine/refusal.js';
import { MAX_SAVE_BYTES } from '../../engine/save/decode-gzip.js';
import { InvalidSave } from '../../engine/save/invalid-save.js';
import { parseSave } from '../../engine/save/parse-save.js';
import { readSaveText } from '../../engine/save/read-save-text.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { readUpTo } from './read-file.js';

/** A save file whose header is in order. Its journal and its hash are checked when it is played. */
export interface GameFile {
  file: string;
  bytes: Uint8Array;
  game: GameDefinition;
  /** The side that it was saved from. */
  side: string;
  /** The last moment. */
  at: number;
  /** What the arena recorded. Nothing has checked its fields. */
  arena?: Partial<Record<keyof ArenaField, unknown>>;
}

/** @param side is refused unless the game has it */
export async function readGameFile(file: string, side?: string): Promise<GameFile> {
  const bytes = await readUpTo(file, MAX_SAVE_BYTES, 'a save');
  try {
    const { sides, ...save } = readSaveText(bytes, readHeader);
    checkSide(side, sides);
    return { file, bytes, ...save };
  } catch (error) {
    throw error instanceof Refusal ? new OperatorError(`${file}: ${error.message}`) : error;
  }
}

export function checkSide(side: string | undefined, sides: readonly string[]): void {
  if (side === undefined || sides.includes(side)) return;
  throw new OperatorError(`--side must be ${sides.join(' or ')}, not ${quote(side)}`);
}

function readHeader(text: string): Omit<GameFile, 'file' | 'bytes'> & { sides: readonly string[] } {
  for (const game of GAMES) {
    try {
      const { side, at, arena, setup } = parseSave(game, text);
      return { game, side, at, arena, sides: seatedSides(game, setup) };
    } catch (error) {
      if (!(error instanceof InvalidSave && error.errors[0]?.pointer === '/kind')) throw error;
    }
  }
  throw new InvalidSave('the save is of a game that this release does not have');
}
