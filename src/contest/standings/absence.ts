import type { AskingPeriod, Entered, Outcome } from '../tournament.js';

/**
 * How the games that two entrants did not finish count for the first. They are lost by the one who
 * never came, or who left while the other was still asking for turns. Coming back once the other has
 * gone changes nothing.
 * @returns null if neither is to blame, so that the games are left out
 */
export function outcomeByAbsence(first: Entered, second: Entered): Outcome | null {
  const endedAt = Math.max(first.endedAt ?? Infinity, second.endedAt ?? Infinity);
  const [own, other] = [periodsOf(first, endedAt), periodsOf(second, endedAt)];
  if (own.length === 0) return other.length === 0 ? null : 'loss';
  if (other.length === 0) return 'win';

  // The later of two periods that do not overlap can overlap no earlier one either.
  for (let [a, b] = [own.pop(), other.pop()]; a && b;) {
    if (a.since > b.until) a = own.pop();
    else if (b.since > a.until) b = other.pop();
    else return a.lastCall > b.until ? 'win' : b.lastCall > a.until ? 'loss' : null;
  }
  return null;
}

const periodsOf = ({ asked = [] }: Entered, endedAt: number): AskingPeriod[] =>
  asked
    .filter(({ since }) => since < endedAt)
    .map((period) => ({ ...period, lastCall: Math.min(period.lastCall, endedAt) }));
