import type { GameTypes, Position } from './definition.js';
import type { Dto } from './input/fields.js';
import type { Match } from './match.js';
import { faultAt, InvalidInput } from './refusal.js';
import type { Seed } from './seed.js';
import type { Steps } from './steps.js';

/** A tournament's request or its setup, as far as its game reads it. */
type ContestSetup<Settings, Limits> = Limits & {
  name: string;
  settings: Settings;
  turnTimeoutSeconds: number;
  bankSeconds: number;
};

/** What is particular to one game of a tournament. */
export interface Pairing {
  /** It makes the board or the map. */
  mapSeed: Seed;
  /** Chance and the built-in opponents draw on this seed. Entrants who share a map may differ in it. */
  playSeed: Seed;
  /** The built-in opponent. Without one, two entrants meet. */
  opponent?: string;
  /** The screens of the board that the tournament names, if it does. */
  screens?: readonly (readonly string[])[];
}

/** What one side produced in the part of a game that was played. Both figures are from 0 to 1. */
export interface PlayedOutput {
  /** How long the game lasted, as a part of the longest that it could. */
  playedPart: number;
  /** The side's mean share of both sides' output in that time. */
  playedShare: number;
}

/** How a bot's turns are named, found again in a journal, and told good from bad. */
interface Turns<T extends GameTypes> {
  /** The class of the fields with which a bot answers. */
  readonly answer: Dto;
  /** The word for a moment, such as `move`. */
  readonly unit: string;
  /** After these endings, the turn that matters is where a side's progress peaked, and not its last. */
  readonly gradualEndings: readonly string[];
  /** What a side's progress is measured in, such as `score`. */
  readonly measure: string;
  /** How well a side stands, by its own view. */
  progressOf(view: T['view']): number;
  /** The fields of a view that a bot's line has beside `game` too, since they say what is asked. */
  promptOf?(view: T['view']): object;
  /** How many moments a turn lasts. */
  lengthOf(position: Position<T>): number;
  /** The action that gave a side's commands of one moment. */
  actionOf(commands: T['command'][]): T['action'];
  /** Whether an action may play several moments, so that `actionOf` cannot give it back. */
  spansMoments?(action: T['action']): boolean;
}

/** How a game is played in a tournament, by entrants who take one seat or either. */
export interface Contest<T extends GameTypes, Settings = object, Limits = object> {
  /** The entrant's side, and then the opponent's. */
  readonly sides: readonly [T['side'], string];
  /** Whether entrants can take either side. If so they play each seed twice, and can meet each other. */
  readonly isSymmetric: boolean;
  /** Entrants are ranked by their mean `score`, by a mean `share` from 0 to 1, or by their share of wins. */
  readonly rankedBy: 'score' | 'share' | 'wins';
  /** The names of the built-in opponents, from the easiest to the hardest. */
  readonly opponents: readonly string[];
  /** Those that a gauntlet has unless it names others. Default: all. */
  readonly defaultOpponents?: readonly string[];
  readonly turns: Turns<T>;
  /** The classes of the game's own fields in a tournament's `settings`, and beside them. */
  readonly inputs?: { settings: Dto; limits: Dto };
  /** Under earlier rules, a tournament's seeds are 32-bit numbers and not keys. Default: 1. */
  readonly firstKeyedVersion?: number;
  /** Partial credit, for a game in which both sides have an output. */
  readonly outputShare?: {
    isCounted(rulesVersion: number): boolean;
    of(state: T['state'], side: T['side']): PlayedOutput;
  };

  /** What the entrant's side has earned, if it has a seat. Only a game's second contest needs it. */
  scoreOf?(match: Match<T>): number | undefined;
  /** The game's constants, which a bot gets with its first line, as `/v1/rules/NAME` has them. */
  rules?(rulesVersion: number): object;
  /** Checks how those fields fit together, and fills in their defaults. */
  resolve?(
    request: Partial<Limits> & { settings?: Settings },
    boardScreens?: number,
  ): Limits & { settings: Settings };
  plan(
    setup: ContestSetup<Settings, Limits>,
    pairing: Pairing,
  ): Steps<Pick<T, 'setup' | 'world'> & { clockState?: T['clockState'] }>;
}

/** Lays the given settings over the defaults. A setting that has no default does not apply. */
export function withDefaults<Filled extends object>(
  given: object,
  defaults: Filled,
  subject: string,
): Filled {
  const stray = Object.keys(given).find((field) => !(field in defaults));
  if (stray) throw new InvalidInput(faultAt(`/settings/${stray}`, `is not for ${subject}`));
  return { ...defaults, ...given };
}
