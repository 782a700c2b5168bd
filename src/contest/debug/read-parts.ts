import { isInt, isObject, isString } from 'class-validator';
import type { ActionRefusal } from '../../engine/definition.js';
import { cutLog, type DebugPart, type KeptAnswer, type SidePart } from './debug-parts.js';
import { readDrawing } from './read-drawing.js';

type Fields = Record<string, unknown>;

/** The well-formed parts in a save's `arena`, which anybody can edit, since the hash leaves it out. */
export function readParts(
  arena: object = {},
  sides: readonly string[],
  lastAt: number,
): SidePart[] {
  const { debug } = arena as Fields;
  return (Array.isArray(debug) ? debug.filter(isObject<Fields>) : []).flatMap((given) => {
    const side = sides.find((each) => each === given.side);
    const part = readPart(given, lastAt);
    return side !== undefined && part ? { side, ...part } : [];
  });
}

function readPart({ at, log, debug, kept }: Fields, lastAt: number): DebugPart | undefined {
  if (!isCount(at) || at > lastAt) return undefined;
  if (isString(log)) return log === '' ? undefined : { at, log: cutLog(log) };
  const { drawing } = readDrawing(debug);
  if (drawing) return { at, debug: drawing };
  const answer = isObject<Fields>(kept) && readKept(kept);
  return answer ? { at, kept: answer } : undefined;
}

function readKept({ answer, refusals, nextAt }: Fields): KeptAnswer | undefined {
  if (!isObject(answer) || !isCount(nextAt)) return undefined;
  if (!Array.isArray(refusals) || !refusals.every(isRefusal)) return undefined;
  const known = refusals.map(({ code, detail, index }) => ({ code, detail, index }));
  return { answer, refusals: known, nextAt };
}

const isCount = (value: unknown): value is number => isInt(value) && Number(value) >= 0;

const isRefusal = (value: unknown): value is ActionRefusal =>
  isObject<Fields>(value) &&
  isString(value.code) &&
  isString(value.detail) &&
  (value.index === undefined || isCount(value.index));
