import { KIB, MIB } from '../../engine/bytes.js';
import type { ActionRefusal } from '../../engine/definition.js';
import { contestOf, type Seating } from '../tournament.js';
import type { Drawing } from './drawing.dto.js';

// What is kept of a bot's turns beside a game's journal, in the arena and on a server.

/** A turn's log keeps this many of its last characters. */
export const MAX_LOG_LENGTH = 16 * KIB;
export const MAX_DRAWING_BYTES = 32 * KIB;
/** A bot's game keeps this much of each kind of part: the latest, since a game is lost at its end. */
export const MAX_KIND_BYTES = MIB;

/** An answer that cannot be told from the journal, such as one that was refused. */
export interface KeptAnswer {
  /** As the bot gave it, without its `debug`. */
  answer: object;
  refusals: ActionRefusal[];
  /** Which turn it answered, since a moment may have several. */
  turn: number;
  /** The bot was not asked again before this moment. */
  nextAt: number;
}

/** Each part has exactly one of `log`, `debug` and `kept`, which is its kind. */
export interface DebugPart {
  at: number;
  log?: string;
  debug?: Drawing;
  kept?: KeptAnswer;
}

export type SidePart = DebugPart & { side: string };

export type PartKind = Exclude<keyof DebugPart, 'at'>;

export const kindOfPart = ({ log, debug }: DebugPart): PartKind =>
  log !== undefined ? 'log' : debug ? 'debug' : 'kept';

const encoder = new TextEncoder();

export const jsonBytes = (value: object): number => encoder.encode(JSON.stringify(value)).length;

/** The end of a log that is too long for one turn. */
export const cutLog = (log: string): string =>
  log.length <= MAX_LOG_LENGTH ? log : `…${log.slice(1 - MAX_LOG_LENGTH)}`;

export const mustKeep = (
  seating: Seating,
  { answer, refusals }: Pick<KeptAnswer, 'answer' | 'refusals'>,
): boolean => refusals.length > 0 || contestOf(seating).turns.spansMoments?.(answer) === true;
