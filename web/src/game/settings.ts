import type { Game } from '../api/types.js';
import { dateOf } from '../ui/words.js';

/** Labels and their values, in the order in which they are shown. */
export type Settings = Record<string, string>;

export function settingsOf(game: Game): Settings {
  return {
    Started: dateOf(game.createdAt),
    Seed: game.seedHidden ? 'Hidden by its tournament' : String(game.setup.seedKey ?? game.seed),
  };
}
