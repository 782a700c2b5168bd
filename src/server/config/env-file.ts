import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../../engine/decode-text.js';
import { messageOf, OperatorError } from './operator-error.js';

/** A folder named `.env` is usually a Python environment. */
const NO_FILE = new Set<unknown>(['ENOENT', 'EISDIR']);

/**
 * Copies a file's variables into `environment`, except where that has a value which is not blank.
 * Node's own `loadEnvFile` would lose a variable after a byte-order mark or a line of spaces.
 */
export function loadEnvFile(path: string, environment: NodeJS.ProcessEnv): void {
  const text = readText(path);
  if (text.includes('\0')) {
    // PowerShell's `>>` does this when it appends UTF-16 to a UTF-8 file.
    throw new OperatorError(`${path} is binary or in a mix of encodings; save it as UTF-8`);
  }
  // The parser takes any `#` outside quotes for a comment, even in the middle of a password.
  const uncut = parse(text.replaceAll(/(?<=\S)#/g, '\0'));
  for (const [name, value] of Object.entries(parse(text))) {
    if (environment[name]?.trim()) continue;
    if (value.includes('\ufffd')) {
      throw new OperatorError(
        `${name} in ${path} is in an unknown encoding; save the file as UTF-8`,
      );
    }
    if (uncut[name]?.replaceAll('\0', '#') !== value) {
      throw new OperatorError(
        `${name} in ${path} has a # that would cut it short; put the value in quotes, or a space before a comment`,
      );
    }
    environment[name] = value;
  }
}

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    if (NO_FILE.has((error as NodeJS.ErrnoException).code)) return '';
    throw new OperatorError(`cannot read ${path}: ${messageOf(error)}`);
  }
}
