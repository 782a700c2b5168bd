import { MAX_SEED } from '../random.js';
import { ApiBoolean } from './fields.js';
import { DISPLAY_NAME } from './validators.js';

// The options of fields that every game has.

export const SEED = { min: 0, max: MAX_SEED, example: 7 };
export const MOMENT = { min: 0, example: 12 };
export const GAME_NAME = { ...DISPLAY_NAME, example: 'My first game' };
export const ID = { example: '019b76da-a800-7000-8000-0c5f3b7d2e41' };
export const TURN_SECONDS = { min: 0.05, max: 30 * 86_400 };
export const BANK_SECONDS = { ...TURN_SECONDS, min: 0 };

export const SeedHidden = ApiBoolean(
  "True while the game's tournament is running. Until it has finished, `seed` reads 0.",
  { optional: true },
);
