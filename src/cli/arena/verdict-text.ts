import type { Comparison, Standings } from '../../contest/standings/standings.dto.js';
import type { Verdict } from '../../contest/standings/verdict.js';
import { interval, scoreFormat, type Setup, shortened } from '../runner/standings-text.js';

type Named = { entryId: string | null; name: string };

/** Says whether the best entrant is really ahead of the second best, if there are two. */
export function fixedVerdictText(
  setup: Setup,
  { items, comparisons: [best] }: Standings,
): string | undefined {
  if (!best) return undefined;
  const [leader, second] = namesIn(best, items);
  if (best.low === null)
    return `One seed cannot tell ${leader} and ${second} apart. Play more with --seeds.`;
  if (best.low > 0) return `${leader} is really ahead of ${second}: ${figures(setup, best)}.`;
  return `${leader} is not clearly ahead of ${second}: ${figures(setup, best)}.\nMore --seeds would narrow the interval, and --seeds auto plays as many as two bots need.`;
}

export function sequentialVerdictText(
  setup: Setup,
  { items }: Standings,
  verdict: Verdict,
): string {
  const [leader, second] = namesIn(verdict, items);
  const margin = scoreFormat(setup)(verdict.margin);
  const finding = {
    ahead: `${leader} is really ahead of ${second}`,
    equal: `${leader} and ${second} are equal, to within ${margin}`,
    undecided: `it is still undecided whether ${leader} is ahead of ${second}, or within ${margin}`,
  }[verdict.outcome];
  return `After ${verdict.seeds} seeds, ${finding}: ${figures(setup, verdict)}.`;
}

/** How a run stands that has no verdict yet. */
export function leadSoFar(
  { setup, entries }: { setup: Setup; entries: readonly { id: string; name: string }[] },
  verdict: Verdict,
): string {
  const [leader] = namesIn(
    verdict,
    entries.map(({ id, name }) => ({ entryId: id, name })),
  );
  return `${leader} leads by ${scoreFormat(setup)(verdict.difference)} after ${verdict.seeds} seeds`;
}

const namesIn = ({ entryId, otherEntryId }: Comparison, rows: Named[]): string[] =>
  [entryId, otherEntryId].map((id) =>
    shortened(rows.find((row) => row.entryId === id)?.name ?? id),
  );

function figures(setup: Setup, { difference, low, high }: Comparison): string {
  const signed = (value: number) => (value > 0 ? '+' : '') + scoreFormat(setup)(value);
  return `${signed(difference)} in score, with a 95% interval of ${interval(signed, low, high)}`;
}
