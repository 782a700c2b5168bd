import type { GameTypes } from './definition.js';
import type { Dto } from './input/fields.js';
import { faultAt, InvalidInput } from './refusal.js';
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
  mapSeed: number;
  /** Chance and the built-in opponents draw on this seed, since a map can betray its own. */
  playSeed: number;
  /** The built-in opponent. Without one, two entrants meet. */
  opponent?: string;
  /** The screens of the board that the tournament names, if it does. */
  screens?: readonly (readonly string[])[];
}

/** How a game is played in a tournament. */
export interface Contest<T extends GameTypes, Settings = object, Limits = object> {
  /** The entrant's side, and then the opponent's. */
  readonly sides: readonly [T['side'], string];
  /** Whether entrants can take either side. If so they play each seed twice, and can meet each other. */
  readonly isSymmetric: boolean;
  /** Whether entrants are ranked by their mean `score`, or by their share of wins. */
  readonly rankedBy: 'score' | 'wins';
  /** The classes of the game's own fields in a tournament's `settings`, and beside them. */
  readonly inputs?: { settings: Dto; limits: Dto };
  /** The game's constants, which a bot gets with its first line, as `/v1/rules/NAME` has them. */
  readonly rules?: object;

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
