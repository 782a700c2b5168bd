import { isObject } from 'class-validator';
import { messageOf } from '../../server/config/operator-error.js';
import { Problem } from '../../server/errors/problem.js';
import { MIB } from '../bytes.js';
import { decodeText } from '../decode-text.js';
import type { Dto } from '../input/dto.js';
import { validate } from '../input/validate.js';
import type { Union } from '../input/validators.js';
import { MAX_COMMANDS, type Entry, type GameTypes } from '../../server/saves/game.js';
import { InvalidSave, type SaveFormat } from './invalid-save.js';
import { FORMAT, FORMAT_VERSION, type Save } from './save.dto.js';
import { splitSave } from './split-save.js';

/** Enough for both seats' commands and the entry that ends the game. */
const MAX_ENTRIES = 2 * MAX_COMMANDS + 1;

/** An entry's `at`, if it is a plain whole number that the entry's class is sure to accept. */
const PLAIN_MOMENT = /"at":\s*\d{1,9}(?=\s*[,}])/;

const NOT_TEXT =
  'the save is not UTF-8 text: it is truncated, compressed, or in an encoding such as Windows-1252 ("ANSI") or UTF-16 with no byte-order mark; save it as UTF-8';

export interface ParsedSave<T extends GameTypes> extends Omit<Save<T>, 'journal'> {
  /** Each entry is parsed and checked only as it is taken, so a long journal costs no memory. */
  journal: Iterable<[index: number, entry: Entry<T>]>;
}

/** Reads a save file, and checks all of it that can be checked without playing it. */
export function parseSave<T extends GameTypes>(
  format: SaveFormat<T>,
  bytes: Uint8Array,
): ParsedSave<T> {
  const file = decodeSave(bytes);
  const { header, cuts } = splitSave(file, MAX_ENTRIES);
  const save = parseHeader(header);
  checkVersions(save, format.rules);
  const checked = check(format.dto, save);
  const [fault] = format.faultsOf(checked);
  if (fault) throw InvalidSave.edited(fault);
  return { ...checked, journal: parseJournal(format, file, cuts) };
}

function decodeSave(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, { fatal: true });
  } catch {
    throw new InvalidSave(NOT_TEXT);
  }
}

function* parseJournal<T extends GameTypes>(
  format: SaveFormat<T>,
  file: string,
  cuts: number[],
): Generator<[number, Entry<T>]> {
  // Most entries repeat an earlier one but for their moment, and validating costs more than playing.
  // lru-cache would load a Node module, which `starmaze/engine` must not.
  const accepted = new Set<string>();
  let acceptedLength = 0;
  for (const [index, start] of cuts.slice(0, -1).entries()) {
    const text = file.slice(start + 1, cuts[index + 1]);
    if (cuts.length === 2 && text.trim() === '') return;
    const entry = parseJson(text, 'truncated or damaged', `/journal/${index}`);
    const key = text.replace(PLAIN_MOMENT, '"at":0');
    if (!accepted.has(key)) {
      check(format.entry, entry, `/journal/${index}`);
      acceptedLength += key.length;
      if (acceptedLength <= MIB) accepted.add(key);
    }
    yield [index, entry as Entry<T>];
  }
}

function check<D extends object>(dto: Dto<D> | Union, value: unknown, parent = ''): D {
  try {
    return validate(dto, value);
  } catch (error) {
    const fault = error instanceof Problem && error.extras.errors?.[0];
    if (!fault) throw error;
    const detail = parent === '' ? fault.detail : `in ${parent}, ${fault.detail}`;
    throw InvalidSave.edited({ detail, pointer: parent + (fault.pointer ?? '') });
  }
}

function parseJson(text: string, state: string, pointer = ''): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidSave(`the save is ${state}: ${messageOf(error)}`, pointer);
  }
}

function parseHeader(header: string): Record<string, unknown> {
  const text = header.trim();
  if (text === '') throw new InvalidSave('the save is empty or truncated: there is no body');
  if (text.includes('\0')) throw new InvalidSave(NOT_TEXT);
  const value = parseJson(text, text.startsWith('{') ? 'truncated or damaged' : 'not JSON');
  if (isObject<Record<string, unknown>>(value) && value.format === FORMAT) return value;
  throw new InvalidSave(`this is not a Starmaze save: its format is not "${FORMAT}"`, '/format');
}

function checkVersions(
  save: Record<string, unknown>,
  rules: { name: string; rulesVersion: number },
) {
  const newest = { formatVersion: FORMAT_VERSION, rulesVersion: rules.rulesVersion };
  for (const [field, known] of Object.entries(newest)) {
    const version = save[field];
    if (typeof version === 'number' && version > known) {
      const detail = `its ${field} is ${version}, and this server knows up to ${known}; upgrade it`;
      throw new InvalidSave(`the save is from a newer release: ${detail}`, `/${field}`);
    }
  }
  if (save.kind !== rules.name) {
    const detail = `this is not a ${rules.name} save; import it by the route of its own kind`;
    throw new InvalidSave(detail, '/kind');
  }
}
