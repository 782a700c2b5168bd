import type { Entry, Tournament } from './dto/tournament.dto.js';
import { statusOf, type Entrant, type Visit } from './tournament.js';

export function viewEntry({ id, name, playerId, inviteCode }: Entrant, withCode = false): Entry {
  return { id, name, claimed: playerId !== null, ...(withCode && inviteCode && { inviteCode }) };
}

export function viewTournament({ tournament, isOrganiser, entry }: Visit): Tournament {
  const { id, setup, gamesTotal, gamesFinished, inviteCode, watchKey, secret } = tournament;
  const status = statusOf(tournament);
  return {
    id,
    name: setup.name,
    game: setup.game,
    format: setup.format,
    rulesVersion: tournament.rulesVersion,
    status,
    createdAt: new Date(tournament.createdAt).toISOString(),
    setup,
    entries: tournament.entries.map((each) => viewEntry(each, isOrganiser)),
    gamesTotal,
    gamesFinished,
    isOrganiser,
    yourEntryId: entry?.id,
    ...(isOrganiser && { inviteCode: inviteCode ?? undefined, watchKey }),
    ...((isOrganiser || status === 'finished') && { secret }),
  };
}
