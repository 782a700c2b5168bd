import { isObject } from 'class-validator';
import { messageOf } from '../../config/operator-error.js';
import { Problem } from '../../http/problems/problem.js';
import { Field, type Dto, type Shape } from '../../http/schema/fields.js';
import { validate } from '../../http/schema/validate.js';
import type { Entry, GameTypes } from '../game.js';
import { MAX_COMMANDS } from '../seats.js';
import { InvalidSave, type SaveFormat } from './save-format.js';
import { FORMAT, FORMAT_VERSION, type Save } from './save.dto.js';
import { splitSave } from './split-save.js';

/** Both seats' commands, and a resignation. */
const MAX_ENTRIES = 2 * MAX_COMMANDS + 1;

const utf8 = new TextDecoder();

export interface ParsedSave<T extends GameTypes> extends Omit<Save<T>, 'journal'> {
  /** Each entry is parsed and checked only as it is taken, so a long journal costs no memory. */
  journal: Iterable<[index: number, entry: Entry<T>]>;
}

/** Reads a save file, and checks all of it that can be checked without playing it. */
export function parseSave<T extends GameTypes>(
  format: SaveFormat<T>,
  file: Uint8Array,
): ParsedSave<T> {
  const { header, cuts } = splitSave(file, MAX_ENTRIES);
  const save = parseHeader(header);
  checkVersions(save, format.rules);
  const checked = check(format.dto, save);
  const [fault] = format.faultsOf(checked);
  if (fault) throw InvalidSave.edited(fault);
  return { ...checked, journal: parseJournal(format, file, cuts) };
}

function* parseJournal<T extends GameTypes>(
  format: SaveFormat<T>,
  file: Uint8Array,
  cuts: number[],
): Generator<[number, Entry<T>]> {
  const holder = holderOf(format.entry);
  for (const [index, start] of cuts.slice(0, -1).entries()) {
    const text = utf8.decode(file.subarray(start + 1, cuts[index + 1]));
    if (cuts.length === 2 && text.trim() === '') return;
    const entry = parseJson(text, 'truncated or damaged', `/journal/${index}`);
    check(holder, { entry }, (place) => place.replace('entry', `journal/${index}`));
    yield [index, entry as Entry<T>];
  }
}

const holders = new Map<Shape, Dto>();

/** A class with one field, `entry`. It is made once, as class-validator never forgets a class. */
function holderOf(shape: Shape): Dto {
  const known = holders.get(shape);
  if (known) return known;
  class Holder {
    @Field('', shape) entry: unknown;
  }
  holders.set(shape, Holder);
  return Holder;
}

function check<D extends object>(dto: Dto<D>, value: object, locate = (place: string) => place): D {
  try {
    return validate(dto, value);
  } catch (error) {
    const fault = error instanceof Problem && error.particulars.errors?.[0];
    if (!fault) throw error;
    throw InvalidSave.edited({ ...fault, pointer: locate(fault.pointer ?? '') });
  }
}

function parseJson(text: string, state: string, pointer = ''): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidSave(`the save is ${state}: ${messageOf(error)}`, pointer);
  }
}

function parseHeader(header: Uint8Array): Record<string, unknown> {
  const text = utf8.decode(header).trim();
  if (text === '') throw new InvalidSave('the save is empty or truncated: there is no body');
  const value = parseJson(text, text.startsWith('{') ? 'truncated or damaged' : 'not JSON');
  if (isObject<Record<string, unknown>>(value) && value.format === FORMAT) return value;
  throw new InvalidSave(`this is no Starmaze save: its format is not "${FORMAT}"`, '/format');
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
    const detail = `this is no ${rules.name} save; import it by the route of its own kind`;
    throw new InvalidSave(detail, '/kind');
  }
}
