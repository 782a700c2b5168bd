import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { DebugEntry, Game } from '../../api/types.js';
import { useStore } from '../../ui/Store.js';
import { count } from '../../ui/words.js';
import type { LiveGame } from '../LiveGame.js';

const REFRESH_MS = 2000;
const REPORTS_A_PAGE = 500;

/** The reports that a game marks on the replay's slider, and what one and many of them are called. */
export interface Losses {
  types: string[];
  one: string;
  many: string;
}

/** The marked moments of one kind. */
export interface Marks {
  kind: 'loss' | 'refusal';
  /** Such as "lost life". */
  name: string;
  /** Such as "3 lost lives". */
  total: string;
  /** In rising order. */
  moments: number[];
}

async function readLosses<G extends Game>({ seat, feed }: LiveGame<G>, type: string[]) {
  const { lastSeq } = feed.get();
  const moments: number[] = [];
  let cursor: string | undefined;
  do {
    const page = await seat.newestReports({ type, cursor, limit: REPORTS_A_PAGE });
    // A report has the moment after the loss. The one before it shows the choice that led there.
    moments.push(...page.items.map(({ at }) => Math.max(0, at - 1)));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return { lastSeq, moments: moments.reverse() };
}

/** Gives only the kinds of mark that the game has. */
export function useMarks<G extends Game>(live: LiveGame<G>, losses: Losses, entries: DebugEntry[]) {
  const { lastSeq } = useStore(live.feed);
  const { data, error } = useQuery({
    queryKey: ['losses', live.seat.id, live.seat.watchKey],
    queryFn: () => readLosses(live, losses.types),
    refetchInterval: ({ state }) => state.data?.lastSeq !== lastSeq && REFRESH_MS,
  });
  const marks = useMemo(() => {
    const lost = data?.moments ?? [];
    const refused = entries.flatMap(({ at, refusals = [] }) => refusals.map(() => at));
    const { one, many } = losses;
    const kinds: Marks[] = [
      { kind: 'loss', name: one, total: count(lost.length, one, many), moments: lost },
      {
        kind: 'refusal',
        name: 'refusal',
        total: count(refused.length, 'refusal'),
        moments: refused,
      },
    ];
    return kinds.filter(({ moments }) => moments.length > 0);
  }, [data, losses, entries]);
  return { marks, error };
}
