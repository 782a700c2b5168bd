// Who may see and do what in a tournament. Every route, game and file asks here.
import { involves, type Pair } from '../../contest/schedule.js';
import { Problem } from '../errors/problem.js';
import { isSameSecret } from '../runtime/ids.js';
import { type Entrant, entryOf, type Tournament } from './tournament.js';

/** A tournament and the caller's roles in it. One who has none is a spectator. */
export interface Visit {
  tournament: Tournament;
  /** The owner or an assistant. */
  isOrganiser: boolean;
  isOwner: boolean;
  entry?: Entrant;
  /** The entry whose code the caller has brought. */
  invited?: Entrant;
}

export type Role = 'organiser' | 'owner';

export function visitBy(tournament: Tournament, playerId?: string, inviteCode?: string): Visit {
  const { organisers, organiserId, entries } = tournament;
  return {
    tournament,
    isOrganiser: organisers.some((organiser) => organiser.playerId === playerId),
    isOwner: organiserId === playerId,
    entry: entries.find((entry) => entry.playerId === playerId),
    invited: inviteCode
      ? entries.find((entry) => isSameSecret(inviteCode, entry.inviteCode))
      : undefined,
  };
}

/** Whether the caller may know that the tournament exists. */
export function isAdmitted(visit: Visit, watchKey?: string, inviteCode?: string): boolean {
  const { tournament, isOrganiser, entry, invited } = visit;
  if (isOrganiser || entry || invited) return true;
  if (watchKey !== undefined) return isSameSecret(watchKey, tournament.watchKey);
  return inviteCode !== undefined && isSameSecret(inviteCode, tournament.inviteCode);
}

export function requireRole({ isOrganiser, isOwner }: Visit, role: Role): void {
  if (role === 'owner' ? isOwner : isOrganiser) return;
  throw new Problem('organiser-only', `only the tournament's ${role} may do this`);
}

/** An entry's id is random at its end, so its label tells nothing, and never changes. */
const tagOf = ({ id }: Entrant): string => id.slice(-6).toUpperCase();

export const labelOf = ({ standings }: Tournament, entry: Entrant): string | undefined =>
  standings === 'anonymous' ? `Entrant ${tagOf(entry)}` : undefined;

export const seesAllNames = ({ tournament, isOrganiser }: Visit): boolean =>
  isOrganiser || tournament.standings === 'named';

/** Whether the caller may see what is between an entrant and the organisers, such as an extension. */
export const seesPrivateFieldsOf = (
  { isOrganiser, entry, invited }: Visit,
  { id }: Entrant,
): boolean => isOrganiser || id === entry?.id || id === invited?.id;

export const nameOf = (visit: Visit, entry: Entrant): string =>
  seesPrivateFieldsOf(visit, entry) ? entry.name : (labelOf(visit.tournament, entry) ?? entry.name);

/** A student's id and e-mail are for organisers alone. */
export const detailsOf = ({ isOrganiser }: Visit, { studentId, email }: Entrant) =>
  isOrganiser ? { studentId: studentId ?? undefined, email: email ?? undefined } : {};

/** The order of a roster would give away who has which label. So they are in the labels' order. */
export function entriesInOrder(visit: Visit): readonly Entrant[] {
  const { entries } = visit.tournament;
  return seesAllNames(visit) ? entries : entries.toSorted((a, b) => (tagOf(a) < tagOf(b) ? -1 : 1));
}

/** Whether the games show the caller their seeds, and can be exported and forked. */
export const seesSeeds = ({ tournament, isOrganiser }: Visit): boolean =>
  tournament.phase === 'finished' && (isOrganiser || tournament.secretShown === 1);

export const seesSecret = (visit: Visit): boolean => visit.isOrganiser || seesSeeds(visit);

const playsIn = ({ entry }: Visit, pair: Pair): boolean => !!entry && involves(pair, entry.id);

/** An organiser may read all of a game, also while it is under way, unless they are a rival in it. */
export const oversees = (visit: Visit, pair: Pair): boolean =>
  visit.isOrganiser && !playsIn(visit, pair);

/** A note has the end of a bot's log, so a player who takes an entry over gets no earlier one. */
export const seesNoteOf = (visit: Visit, pair: Pair, authorId?: string | null): boolean =>
  oversees(visit, pair) || (!!authorId && visit.entry?.playerId === authorId);

/** Under labels nobody gets the others' games, since a game's luck would tell whose it is. */
export function listedPairs<Item extends Pair>(visit: Visit, pairs: Item[]): Item[] {
  const { tournament, isOrganiser, entry } = visit;
  if (isOrganiser || (tournament.phase === 'finished' && seesAllNames(visit))) return pairs;
  if (entry) return pairs.filter((pair) => playsIn(visit, pair));
  const when = seesAllNames(visit) ? 'until the end' : 'while the standings are anonymous';
  throw new Problem('locked-until-end', `${when}, a spectator sees only the standings`);
}

/**
 * Whether the caller gets the key to a listed game. Where a classmate's seeds came from their id,
 * anybody with the secret and one such seed could find that id by trying every number.
 */
export function mayWatch(visit: Visit, pair: Pair, isUnderWay: boolean): boolean {
  if (oversees(visit, pair)) return true;
  return (
    !isUnderWay && (playsIn(visit, pair) || !entryOf(visit.tournament, pair.entryId)?.hadLuckOfId)
  );
}
