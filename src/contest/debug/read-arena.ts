// Readers of a save's `arena`. The hash leaves that field out, so anybody may have edited it.
import { isInt, isObject, isString } from 'class-validator';
import type { ActionRefusal } from '../../engine/definition.js';
import { PRINTABLE } from '../../engine/input/validators.js';
import { cutLog, type DebugPart, type KeptAnswer, type SidePart } from './debug-parts.js';
import { readDrawing } from './read-drawing.js';

type Fields = Record<string, unknown>;

/** What is recorded of the bot on one side, if there was one. */
export function readBot(arena: object = {}, side: string) {
  const bot = objectsIn(arena, 'bots').find((any) => any.side === side);
  if (!bot) return undefined;
  const { name } = bot;
  const keyAt = isObject<Fields>(bot.turns) && bot.turns.keyAt;
  return {
    name: isString(name) && PRINTABLE.test(name) ? name : undefined,
    keyAt: isCount(keyAt) ? keyAt : undefined,
  };
}

/** The parts that are well formed. */
export function readParts(
  arena: object = {},
  sides: readonly string[],
  lastAt: number,
): SidePart[] {
  return objectsIn(arena, 'debug').flatMap((given) => {
    const side = sides.find((each) => each === given.side);
    const part = readPart(given, lastAt);
    return side !== undefined && part ? { side, ...part } : [];
  });
}

function objectsIn(arena: object, field: string): Fields[] {
  const list = (arena as Fields)[field];
  return Array.isArray(list) ? list.filter(isObject<Fields>) : [];
}

function readPart({ at, log, debug, kept }: Fields, lastAt: number): DebugPart | undefined {
  if (!isCount(at) || at > lastAt) return undefined;
  if (isString(log)) return log === '' ? undefined : { at, log: cutLog(log) };
  const { drawing } = readDrawing(debug);
  if (drawing) return { at, debug: drawing };
  const answer = isObject<Fields>(kept) && readKept(kept);
  return answer ? { at, kept: answer } : undefined;
}

function readKept({ answer, refusals, turn, nextAt }: Fields): KeptAnswer | undefined {
  if (!isObject(answer) || !isCount(turn) || !isCount(nextAt)) return undefined;
  if (!Array.isArray(refusals) || !refusals.every(isRefusal)) return undefined;
  const known = refusals.map(({ code, detail, index }) => ({ code, detail, index }));
  return { answer, refusals: known, turn, nextAt };
}

const isCount = (value: unknown): value is number => isInt(value) && Number(value) >= 0;

const isRefusal = (value: unknown): value is ActionRefusal =>
  isObject<Fields>(value) &&
  isString(value.code) &&
  isString(value.detail) &&
  (value.index === undefined || isCount(value.index));
