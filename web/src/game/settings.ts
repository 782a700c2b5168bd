import type { Game } from '../api/types.js';
import { dateOf } from '../ui/words.js';

/** Labels and their values, in the order in which they are shown. */
export type Settings = Record<string, string>;

export function settingsOf(game: Game): Settings {
  return {
    Started: dateOf(game.createdAt),
    Seed: game.seedHidden ? 'Hidden by its tournament' : String(game.setup.seedKey ?? game.seed),
    ...('mapKey' in game.setup && { 'Map’s seed': String(game.setup.mapKey) }),
  };
}

/** True while the server refuses to export or fork a game, as that would reveal what it hides. */
export function isLocked(game: Game): boolean {
  if (game.seedHidden) return true;
  if (!('visibility' in game) || game.visibility === 'open') return false;
  return game.status !== 'finished' && game.players.every(({ kind }) => kind !== 'computer');
}

/** True for a game with a seat that only a bot can play, so that its page has no controls. */
export const isForBots = (game: Game): boolean => 'toMove' in game;

/** Completes "This game cannot be exported or forked until …". */
export const lockedUntil = (game: Game): string =>
  game.seedHidden ? 'the tournament has ended and shows its secret' : 'this war has ended';
