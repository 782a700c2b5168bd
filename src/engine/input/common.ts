import { Matches } from 'class-validator';
import { KEY_PATTERN, MAX_SEED } from '../seed.js';
import { ApiBoolean, ApiField } from './fields.js';
import { DISPLAY_NAME, ValidateField } from './validators.js';

// The options of fields that every game has.

export const SEED = { min: 0, max: MAX_SEED, example: 7 };
export const MOMENT = { min: 0, example: 12 };
export const GAME_NAME = { ...DISPLAY_NAME, example: 'My first game' };
export const ID = { example: '019b76da-a800-7000-8000-0c5f3b7d2e41' };
export const TURN_SECONDS = { min: 0.05, max: 30 * 86_400 };
export const BANK_SECONDS = { ...TURN_SECONDS, min: 0 };

export const SeedHidden = ApiBoolean(
  "True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out.",
  { optional: true },
);

const OPTIONAL = { optional: true };

/** An optional field that holds a seed of 256 bits. */
export const ValidateKey = (description: string) =>
  ValidateField(
    ApiField(description, { type: 'string', pattern: KEY_PATTERN.source }, OPTIONAL),
    '64 hexadecimal digits, in lower case',
    OPTIONAL,
    (options) => [Matches(KEY_PATTERN, options)],
  );

export const SeedKey = ValidateKey(
  "A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits.",
);
