import { count } from '../../ui/words.js';
import type { GamesHref, Standing } from '../types.js';

interface Props {
  row: Standing;
  text: (score: number) => string;
  gamesHref: GamesHref;
}

/** An entry's scores in the attempts before the one that is ranked, newest first. */
export function History({ row: { entryId, history = [] }, text, gamesHref }: Props) {
  const earlier = history.toReversed();
  if (!entryId || earlier.length === 0) return null;
  return (
    <details className="history">
      <summary>{count(earlier.length, 'earlier attempt')}</summary>
      <ol>
        {earlier.map(({ attempt, score, scoreLow: low, scoreHigh: high }) => (
          <li key={attempt}>
            <a href={gamesHref(entryId, attempt)}>Attempt {attempt}</a>: {text(score)}
            {low !== null && high !== null && ` (${text(low)} to ${text(high)})`}
          </li>
        ))}
      </ol>
    </details>
  );
}
