import { decodeText } from '../decode-text.js';
import { decodeGzip } from './decode-gzip.js';
import { InvalidSave } from './invalid-save.js';

export const NOT_TEXT =
  'the save is not UTF-8 text: it is truncated, compressed with something other than gzip, or in an encoding such as Windows-1252 ("ANSI") or UTF-16 with no byte-order mark; save it as UTF-8';

/**
 * Hands a save file's text to `read`. Some editors and file services rewrite letters such as "é" in
 * another Unicode form, which changes the hash, so a text that is refused is tried in both usual forms.
 */
export function readSaveText<R>(file: Uint8Array, read: (text: string) => R): R {
  const text = decode(decodeGzip(file));
  const refusals: InvalidSave[] = [];
  for (const form of formsOf(text)) {
    try {
      return read(form);
    } catch (error) {
      if (!(error instanceof InvalidSave)) throw error;
      refusals.push(error);
    }
  }
  const [{ message, errors }] = refusals as [InvalidSave];
  const pointer = errors[0]?.pointer;
  const mayBeRewritten = refusals.length > 1 && pointer === '/hash';
  const hint =
    '; a program that changed the Unicode form of its accented letters can cause this too';
  throw new InvalidSave(mayBeRewritten ? message + hint : message, pointer);
}

function* formsOf(text: string): Generator<string> {
  yield text;
  yield* new Set([text.normalize('NFC'), text.normalize('NFD')].filter((form) => form !== text));
}

function decode(file: Uint8Array): string {
  try {
    return decodeText(file, { fatal: true });
  } catch {
    throw new InvalidSave(NOT_TEXT);
  }
}
