import { plural } from '../../engine/plural.js';
import type { Settings } from '../config/settings.js';
import { Problem } from '../errors/problem.js';
import { newSecret } from '../runtime/ids.js';
import { MAX_ENTRANTS, type TournamentSetup } from '../../contest/setup.dto.js';
import type { EntryRow } from './entities/entry.entity.js';
import { countGames } from '../../contest/schedule.js';
import type { Tournament } from './tournament.js';

export const newInviteCode = (): string => newSecret('smi');

/** An entry that comes after the tournament's others. */
export function newEntry(
  { id: tournamentId, entries }: Pick<Tournament, 'id' | 'entries'>,
  fields: Pick<EntryRow, 'id' | 'name'> & Partial<EntryRow>,
): EntryRow {
  return {
    tournamentId,
    position: (entries.at(-1)?.position ?? 0) + 1,
    studentId: null,
    email: null,
    endsAt: null,
    playerId: null,
    inviteCode: null,
    luck: null,
    hadLuckOfId: 0,
    duelLuck: null,
    attempt: 1,
    history: '[]',
    needsReseating: 0,
    askingUntil: 0,
    gamesAtOnce: 0,
    ...fields,
  };
}

/** Refuses a number of entrants that would take the tournament past a limit. */
export function checkSize(setup: TournamentSetup, entrants: number, settings: Settings): void {
  if (entrants > MAX_ENTRANTS) {
    throw new Problem('limit-reached', `a tournament may have ${MAX_ENTRANTS} entrants at most`);
  }
  const [games, max] = [countGames(setup, entrants), settings.maxTournamentGames];
  if (games <= max) return;
  const detail = `${plural(entrants, 'entrant')} would play ${games} games, and a tournament may have ${max} at most`;
  throw new Problem('limit-reached', detail);
}
