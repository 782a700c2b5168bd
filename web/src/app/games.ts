// The table of games. No other shared file imports from a game's folder.
import { GALAXY } from '../galaxy/screens.js';
import type { GameInTournaments, GameScreens } from '../game/GameScreens.js';
import { MAZE } from '../maze/screens.js';

export { SystemPicture as WelcomePicture } from '../galaxy/launcher/SystemPicture.js';

/** The games, in the order in which the launcher shows them. */
export const GAMES: GameScreens[] = [GALAXY, MAZE];

/** The tournament form offers this game first, and a save of no known kind is sent to it. */
export const DEFAULT_GAME: GameScreens = MAZE;

/** Throws for a game that only a newer server has. `ErrorBoundary` then advises a reload. */
export function gameNamed(name: string): GameScreens {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new Error(`This page does not know the game “${name}”.`);
  return game;
}

/** A game, and the seat that a tournament's entrants take in it. */
export interface Seating {
  game: string;
  seat?: string;
}

export function contestOf({ game, seat }: Seating): GameInTournaments<object> {
  const { tournaments } = gameNamed(game);
  return tournaments.find((each) => each.seat?.value === seat) ?? tournaments[0];
}
