import type { AskingPeriod, Entered, Outcome } from '../tournament.js';

/**
 * How the games that two entrants did not finish count for the first. They are lost by the one who
 * never came, or who left while the other was still asking for turns.
 * @returns null if neither is to blame, so that the games are left out
 */
export function outcomeByAbsence(first: Entered, second: Entered): Outcome | null {
  const [hasLost, hasWon] = [wasAbsent(first, second), wasAbsent(second, first)];
  return hasLost === hasWon ? null : hasLost ? 'loss' : 'win';
}

/** Only the entrant's own time counts, so nobody is blamed for missing a rival's extension. */
function wasAbsent(entrant: Entered, rival: Entered): boolean {
  const { endedAt = Infinity } = entrant;
  const [own, theirs] = [periodsOf(entrant, endedAt), periodsOf(rival, endedAt)];
  if (own.length === 0) return theirs.length > 0;

  // An entrant who kept the rival waiting makes up for it by being there with them for as long, so
  // a return at the last moment undoes nothing.
  let owedMs = 0;
  for (const [mine, other] of meetingsOf(own, theirs)) {
    const since = Math.max(mine.since, other.since);
    const togetherMs = Math.min(mine.until, other.until, endedAt) - since;
    const next = own[own.indexOf(mine) + 1];
    const waitedMs = Math.min(other.lastCall, next?.since ?? Infinity) - mine.until;
    const rivalLeft = mine.lastCall > other.until;
    owedMs = rivalLeft ? 0 : Math.max(0, owedMs - togetherMs) + Math.max(0, waitedMs);
  }
  return owedMs > 0;
}

const periodsOf = ({ asked = [] }: Entered, endedAt: number): AskingPeriod[] =>
  asked
    .filter(({ since }) => since < endedAt)
    .map((period) => ({ ...period, lastCall: Math.min(period.lastCall, endedAt) }));

/** The pairs of periods that overlap, oldest first. */
function* meetingsOf(own: AskingPeriod[], theirs: AskingPeriod[]) {
  for (let [i, j] = [0, 0]; ;) {
    const [mine, other] = [own[i], theirs[j]];
    if (!mine || !other) return;
    if (mine.since <= other.until && other.since <= mine.until) yield [mine, other] as const;
    if (mine.until < other.until) i++;
    else j++;
  }
}
