import {
  detailsOf,
  entriesInOrder,
  labelOf,
  nameOf,
  seesPrivateFieldsOf,
  seesSecret,
  type Visit,
} from './access.js';
import { isOverFor } from './deadlines.js';
import type { Entry, Tournament } from './dto/tournament.dto.js';
import { type Entrant, existingEntry, hasRoster, statusOf } from './tournament.js';

export function viewEntry(visit: Visit, entry: Entrant): Entry {
  const { tournament, isOrganiser } = visit;
  const own = seesPrivateFieldsOf(visit, entry) ? entry : undefined;
  return {
    id: entry.id,
    name: nameOf(visit, entry),
    label: labelOf(tournament, entry),
    ...detailsOf(visit, entry),
    endsAt: own?.endsAt ? new Date(own.endsAt).toISOString() : undefined,
    attempt: entry.attempt,
    isOver: isOverFor(tournament, own),
    claimed: entry.playerId !== null,
    inviteCode: (isOrganiser && entry.inviteCode) || undefined,
  };
}

export const viewEntryById = (visit: Visit, entryId: string): Entry =>
  viewEntry(visit, existingEntry(visit.tournament, entryId));

export function viewTournament(visit: Visit): Tournament {
  const { tournament, isOrganiser, isOwner, entry, invited } = visit;
  const { id, setup, gamesTotal, gamesFinished, inviteCode, watchKey, organiserId } = tournament;
  const organisers = tournament.organisers.flatMap(({ playerId, name }) =>
    playerId && name ? { playerId, name, isOwner: playerId === organiserId } : [],
  );
  return {
    id,
    name: setup.name,
    game: setup.game,
    format: setup.format,
    rulesVersion: tournament.rulesVersion,
    status: statusOf(tournament),
    hasStarted: tournament.hasStarted === 1,
    createdAt: new Date(tournament.createdAt).toISOString(),
    endsAt: setup.endsAt,
    hasRoster: hasRoster(tournament),
    standings: tournament.standings,
    secretShown: tournament.secretShown === 1,
    attempts: tournament.attempts,
    setup,
    entries: entriesInOrder(visit).map((each) => viewEntry(visit, each)),
    gamesTotal,
    gamesFinished,
    isOrganiser,
    isOwner,
    yourEntryId: entry?.id,
    invitedEntryId: invited?.id,
    ...(isOrganiser && { organisers, inviteCode: inviteCode ?? undefined, watchKey }),
    ...(seesSecret(visit) && { secret: tournament.secret }),
  };
}
