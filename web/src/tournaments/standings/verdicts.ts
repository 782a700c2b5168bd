// Puts the server's comparisons of neighbours in the standings into words.
import { contestOf } from '../../app/games.js';
import { isolated } from '../../ui/words.js';
import { entryName } from '../texts.js';
import type { Comparison, Standing, Standings, Tournament } from '../types.js';

interface Lead {
  /** True if chance is an unlikely explanation for it. */
  isReal: boolean;
  /** Completes the sentence "Ada is …". */
  words: string;
  figures: string;
}

/** Whether a row has a result to show. At the end, games that were not played count too. */
export const hasResult = ({ played, wins, draws, losses }: Standing): boolean =>
  played + wins + draws + losses > 0;

function nameOf(tournament: Tournament, { entryId, name }: Standing): string {
  const entry = tournament.entries.find(({ id }) => id === entryId);
  return entry ? entryName(tournament, entry) : isolated(name);
}

/** How an entry stands against the next, or nothing if the two cannot be compared yet. */
export function leadOf(
  tournament: Tournament,
  comparison: Comparison,
  items: Standing[],
): Lead | undefined {
  const { otherEntryId, difference, low, high } = comparison;
  const next = items.find(({ entryId }) => entryId === otherEntryId);
  if (!next || low === null || high === null) return undefined;
  const name = nameOf(tournament, next);
  const { text } = contestOf(tournament.setup).score;
  const signed = (value: number) => `${value > 0 ? '+' : ''}${text(value)}`;
  const figures = `${signed(difference)} (${signed(low)} to ${signed(high)})`;
  if (low > 0) return { isReal: true, words: `really ahead of ${name}`, figures };
  if (high < 0) return { isReal: false, words: `behind ${name} on shared seeds`, figures };
  const relation = difference === 0 ? 'level with' : 'not clearly ahead of';
  return { isReal: false, words: `${relation} ${name}`, figures };
}

/** Says whether the best entrant is really ahead of the second best. */
export function verdictOf(tournament: Tournament, { items, comparisons }: Standings) {
  const [first] = comparisons;
  const leader = items.find(({ entryId }) => entryId === first?.entryId);
  if (!first || !leader || !hasResult(leader)) return undefined;
  const lead = leadOf(tournament, first, items);
  if (!lead) return 'The first two have too few seeds in common to say who is ahead.';
  const claim = `${nameOf(tournament, leader)} is ${lead.words}`;
  return tournament.status === 'finished'
    ? `${claim}.`
    : `So far, ${claim}. Games are still to be played.`;
}
