import type { Settings } from '../config/settings.js';
import { Problem } from '../errors/problem.js';
import { isSameSecret, newId, newSecret } from '../runtime/ids.js';
import { MAX_ENTRANTS, type TournamentSetup } from '../../contest/setup.dto.js';
import type { EntryRow } from './entities/entry.entity.js';
import { countGames } from '../../contest/schedule.js';
import type { Entrant, Tournament } from './tournament.js';

export const newInviteCode = (): string => newSecret('smi');

/** Without a player, the entry gets a code by which it can be claimed. */
export function newEntry(tournamentId: string, name: string, playerId?: string): EntryRow {
  return {
    id: newId(),
    tournamentId,
    name,
    playerId: playerId ?? null,
    inviteCode: playerId ? null : newInviteCode(),
    needsReseating: 0,
    askingUntil: 0,
    gamesAtOnce: 0,
  };
}

export const invitedEntry = ({ entries }: Tournament, inviteCode: string): Entrant | undefined =>
  entries.find((entry) => isSameSecret(inviteCode, entry.inviteCode));

/** Refuses a number of entrants that would take the tournament past a limit. */
export function checkSize(setup: TournamentSetup, entrants: number, settings: Settings): void {
  if (entrants > MAX_ENTRANTS) {
    throw new Problem('limit-reached', `a tournament may have ${MAX_ENTRANTS} entrants at most`);
  }
  const [games, max] = [countGames(setup, entrants), settings.maxTournamentGames];
  if (games <= max) return;
  const who = entrants === 1 ? '1 entrant' : `${entrants} entrants`;
  const detail = `${who} would play ${games} games, and a tournament may have ${max} at most`;
  throw new Problem('limit-reached', detail);
}
