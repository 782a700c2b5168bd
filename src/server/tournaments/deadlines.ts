// Until when each entrant may play. A deadline is a time of day, and `Infinity` stands for none.
import type { Pair } from '../../contest/schedule.js';
import { type Entrant, entryOf, hasEnded, hasRoster, type Tournament } from './tournament.js';

/** Without an entry, it is the deadline of all who have no extension. */
export function deadlineOf({ setup, closedAt }: Tournament, entry?: Entrant): number {
  const general = Math.min(
    setup.endsAt ? Date.parse(setup.endsAt) : Infinity,
    closedAt ?? Infinity,
  );
  return Math.max(general, entry?.endsAt ?? 0);
}

/** The deadlines that are still to come. Once there is none, the tournament finishes. */
export const deadlinesAfter = (tournament: Tournament, now = Date.now()): number[] =>
  [undefined, ...tournament.entries]
    .map((entry) => deadlineOf(tournament, entry))
    .filter((deadline) => deadline > now);

export const isOverFor = (tournament: Tournament, entry?: Entrant): boolean =>
  hasEnded(tournament) || deadlineOf(tournament, entry) <= Date.now();

/** An extension would be of no use in a round robin unless the rivals could play those games too. */
export function hasTimeLeft(tournament: Tournament, pair: Pair, now = Date.now()): boolean {
  const hasTime = (id: string) => deadlineOf(tournament, entryOf(tournament, id)) > now;
  return deadlineOf(tournament) > now || hasTime(pair.entryId) || hasTime(pair.opponent);
}

/** A class that has a deadline may yet get late students, and with attempts there is always more to play. */
export function finishesWhenPlayed(
  tournament: Pick<Tournament, 'attempts' | 'inviteCode' | 'setup'>,
): number {
  const { attempts, setup } = tournament;
  return Number(attempts === 1 && !(hasRoster(tournament) && setup.endsAt));
}
