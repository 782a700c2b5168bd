import { isInt, isObject, isString } from 'class-validator';
import {
  cutLog,
  type DebugPart,
  kindOfPart,
  MAX_KIND_BYTES,
} from '../../../contest/debug/debug-parts.js';
import { readDrawing } from '../../../contest/debug/read-drawing.js';
import type { ActionRefusal } from '../../../engine/definition.js';
import type { DebugPartRow } from '../../saves/entities/debug-part.entity.js';

type Fields = Record<string, unknown>;
type Row = Omit<DebugPartRow, 'gameId' | 'playerId'>;

/** The rows for the `debug` of a save's `arena`: the latest of its parts that are well formed. */
export function readArenaDebug(arena: object, sides: readonly string[], lastAt: number): Row[] {
  const { debug } = arena as Fields;
  const rows: Row[] = [];
  const totals = new Map<string, number>();
  const totalOf = ({ side, kind }: Pick<Row, 'side' | 'kind'>) =>
    totals.get(`${side} ${kind}`) ?? 0;

  for (const given of Array.isArray(debug) ? debug.filter(isObject<Fields>) : []) {
    const side = sides.find((each) => each === given.side);
    const part = readPart(given, lastAt);
    if (side === undefined || !part) continue;
    const [kind, text] = [kindOfPart(part), JSON.stringify(part)];
    const start = totalOf({ side, kind });
    rows.push({ side, kind, start, at: part.at, part: text });
    totals.set(`${side} ${kind}`, start + Buffer.byteLength(text));
  }
  return rows.filter((row) => row.start >= totalOf(row) - MAX_KIND_BYTES);
}

function readPart({ at, log, debug, kept }: Fields, lastAt: number): DebugPart | undefined {
  if (!isCount(at) || at > lastAt) return undefined;
  if (isString(log)) return log === '' ? undefined : { at, log: cutLog(log) };
  const { drawing } = readDrawing(debug);
  if (drawing) return { at, debug: drawing };
  const given = isObject<Fields>(kept) ? kept.refusals : undefined;
  if (!Array.isArray(given) || given.length === 0 || !given.every(isRefusal)) return undefined;
  const refusals = given.map(({ code, detail, index }) => ({ code, detail, index }));
  // An imported game has no turns to send again, so only the refusals of an answer are of use.
  return { at, kept: { answer: {}, refusals, nextAt: at } };
}

const isCount = (value: unknown): value is number => isInt(value) && Number(value) >= 0;

const isRefusal = (value: unknown): value is ActionRefusal =>
  isObject<Fields>(value) &&
  isString(value.code) &&
  isString(value.detail) &&
  (value.index === undefined || isCount(value.index));
