import type { Game } from '../api/types.js';
import { hrefOf, type TournamentRoute } from '../app/routes.js';

const keyOf = (id: string) => `starmaze.tournament.${id}`;

/** A game does not know its tournament's watch key, so the tab keeps the address to return to. */
export function rememberTournamentPage(route: TournamentRoute): void {
  sessionStorage.setItem(keyOf(route.id), hrefOf(route));
}

/** The way back to a game's tournament. Somebody who has only the game's watch link has none. */
export function tournamentLink({ tournamentId: id }: Game, watching: boolean) {
  if (!id) return undefined;
  const fallback = watching ? undefined : hrefOf({ page: 'tournament', id });
  const href = sessionStorage.getItem(keyOf(id)) ?? fallback;
  return href ? { label: 'Back to the tournament', href } : undefined;
}
