import { isObject } from 'class-validator';
import { type Entry, type GameDefinition, type GameTypes, seatedSides } from '../definition.js';
import type { Dto } from '../input/fields.js';
import { validate } from '../input/validate.js';
import type { Union } from '../input/validators.js';
import { InvalidInput } from '../refusal.js';
import { MAX_COMMANDS } from '../seats.js';
import { InvalidSave } from './invalid-save.js';
import { NOT_TEXT } from './read-save-text.js';
import { FORMAT, FORMAT_VERSION, type Save } from './save.dto.js';
import { splitSave } from './split-save.js';

/** Enough for both seats' commands and the entry that ends the game. */
const MAX_ENTRIES = 2 * MAX_COMMANDS + 1;

export interface ParsedSave<T extends GameTypes> extends Omit<Save<T>, 'journal'> {
  /** Each entry is parsed and checked only as it is taken, so a long journal costs no memory. */
  journal: Iterable<[index: number, entry: Entry<T>]>;
}

/** Reads a save file, and checks all of it that can be checked without playing it. */
export function parseSave<T extends GameTypes>(
  game: GameDefinition<T>,
  file: string,
): ParsedSave<T> {
  const { header, cuts } = splitSave(file, MAX_ENTRIES);
  const save = parseHeader(header);
  checkVersions(save, game);
  // What an arena recorded is left to its reader to check, so the limits on input do not apply to it.
  const arena = isObject(save.arena) ? save.arena : undefined;
  const checked = check(game.inputs.save, arena ? { ...save, arena: {} } : save) as Save<T>;
  const [fault] = game.faultsOf?.(checked) ?? [];
  if (fault) throw InvalidSave.edited(fault);
  const sides = seatedSides(game, checked.setup);
  checkSide(sides, checked.side);
  return { ...checked, arena, journal: parseJournal<T>(game.inputs.entry, sides, file, cuts) };
}

function checkSide(sides: readonly string[], side: string, parent = ''): void {
  if (sides.includes(side)) return;
  throw InvalidSave.edited({ pointer: `${parent}/side`, detail: `it has no seat for ${side}` });
}

function* parseJournal<T extends GameTypes>(
  entryClasses: Union,
  sides: readonly string[],
  file: string,
  cuts: number[],
): Generator<[number, Entry<T>]> {
  for (const [index, start] of cuts.slice(0, -1).entries()) {
    const text = file.slice(start + 1, cuts[index + 1]);
    if (cuts.length === 2 && text.trim() === '') return;
    const pointer = `/journal/${index}`;
    const parsed = parseJson(text, 'truncated or damaged', pointer);
    const entry = check<Entry<T>>(entryClasses, parsed, pointer);
    checkSide(sides, entry.side, pointer);
    yield [index, entry];
  }
}

function check<D extends object>(dto: Dto<D> | Union, value: unknown, parent = ''): D {
  try {
    return validate(dto, value);
  } catch (error) {
    const fault = error instanceof InvalidInput && error.errors[0];
    if (!fault) throw error;
    const detail = parent === '' ? fault.detail : `in ${parent}, ${fault.detail}`;
    throw InvalidSave.edited({ detail, pointer: parent + (fault.pointer ?? '') });
  }
}

function parseJson(text: string, state: string, pointer = ''): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidSave(`the save is ${state}: ${(error as SyntaxError).message}`, pointer);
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
