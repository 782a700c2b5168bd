import type { Game } from '../api/types.js';
import type { TournamentRoute } from '../app/routes.js';

const keyOf = (id: string) => `starmaze.tournament-route.${id}`;

/** A game does not know its tournament's watch key, so the tab keeps the page to return to. */
export function rememberTournamentPage(route: TournamentRoute): void {
  sessionStorage.setItem(keyOf(route.id), JSON.stringify(route));
}

/** The way back to a game's tournament. Somebody who has only the game's watch link has none. */
export function tournamentRouteOf(
  { tournamentId: id }: Game,
  watching: boolean,
): TournamentRoute | undefined {
  if (!id) return undefined;
  const remembered = sessionStorage.getItem(keyOf(id));
  if (remembered) return JSON.parse(remembered) as TournamentRoute;
  return watching ? undefined : { page: 'tournament', id };
}
