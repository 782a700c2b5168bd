// A bot may draw hundreds of marks a move. class-validator would take far longer over them than the
// move itself takes, so these plain checks stand in for it.
import { isObject, isString } from 'class-validator';
import { KIB } from '../../engine/bytes.js';
import { quote } from '../../engine/refusal.js';
import { jsonBytes, MAX_DRAWING_BYTES } from './debug-parts.js';
import type { Drawing, DrawingPlace } from './drawing.dto.js';

const COLOR = /^(#[\da-f]{3,8}|[a-z]+|(rgb|hsl)a?\([\d .,%/]+\))$/i;
const MAX_COORDINATE = 1e6;

type Fields = Record<string, unknown>;

class Malformed extends Error {}

/**
 * Checks an answer's `debug`. A place may also be given as `[x, y]` or as a planet's id, and may have
 * other fields, as a ghost in a view has.
 * @returns the drawing in its usual form, or else why it is dropped
 */
export function readDrawing(given: unknown): { drawing?: Drawing; fault?: string } {
  if (given === undefined || given === null) return {};
  try {
    const { text, marks, lines, ...others } = fieldsAt('debug', given);
    const [other] = Object.keys(others);
    if (other) throw new Malformed(`debug has text, marks and lines, but no ${quote(other)}`);
    const drawing = {
      text: readText('debug.text', text),
      marks: readList('debug.marks', marks, (path, mark) => ({
        ...readPlace(path, mark),
        color: readColor(`${path}.color`, (mark as Fields).color),
        text: readText(`${path}.text`, (mark as Fields).text),
      })),
      lines: readList('debug.lines', lines, (path, line) => {
        const { from, to, color } = fieldsAt(path, line);
        return {
          from: readPlace(`${path}.from`, from),
          to: readPlace(`${path}.to`, to),
          color: readColor(`${path}.color`, color),
        };
      }),
    };
    if (jsonBytes(drawing) <= MAX_DRAWING_BYTES) return { drawing };
    return { fault: `debug must take at most ${MAX_DRAWING_BYTES / KIB} KiB as JSON` };
  } catch (error) {
    if (error instanceof Malformed) return { fault: error.message };
    throw error;
  }
}

function fieldsAt(path: string, value: unknown): Fields {
  if (isObject<Fields>(value)) return value;
  throw new Malformed(`${path} must be an object`);
}

function readList<Item>(path: string, list: unknown, read: (path: string, item: unknown) => Item) {
  if (list === undefined || list === null) return undefined;
  if (Array.isArray(list)) return list.map((item) => read(`${path}[]`, item));
  throw new Malformed(`${path} must be a list`);
}

function readText(path: string, text: unknown): string | undefined {
  if (typeof text === 'number') return String(text);
  if (text === undefined || text === null || isString(text)) return text ?? undefined;
  throw new Malformed(`${path} must be text`);
}

function readColor(path: string, given: unknown): string | undefined {
  const color = readText(path, given);
  if (color === undefined || COLOR.test(color)) return color;
  throw new Malformed(`${path} must be a colour, such as "red" or "#ff8800"`);
}

function readPlace(path: string, place: unknown): DrawingPlace {
  if (isString(place)) return { planetId: place };
  const { x, y, planetId }: Fields = Array.isArray(place)
    ? { x: place[0] as unknown, y: place[1] as unknown }
    : { ...(place as Fields) };
  if (isString(planetId)) return { planetId };
  if (isCoordinate(x) && isCoordinate(y)) return { x, y };
  throw new Malformed(`${path} must have the numbers x and y, or a planetId`);
}

const isCoordinate = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;
