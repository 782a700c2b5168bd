import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { isRefusal } from '../../api/Refusal.js';
import { rejectedToken, token } from '../../api/token.js';
import type { DebugEntry, Game } from '../../api/types.js';
import { useStore } from '../../ui/Store.js';
import type { LiveGame } from '../LiveGame.js';

const REFRESH_MS = 2000;

/** The position that is on screen, which lags behind the slider. */
interface PositionInView {
  at: number;
  /** The moment at which its turn began, when a bot was last asked. */
  turnAt: number;
  side: string;
}

/** What the bots of a game have logged and drawn, and what they were refused. */
export interface Debug {
  /** The sides that have entries. There are none outside the replay. */
  sides: string[];
  side: string | undefined;
  pickSide: (side: string) => void;
  /** All of that side's entries. */
  entries: DebugEntry[];
  inView: PositionInView;
  /** That side's entry for the position in view. */
  entry: DebugEntry | undefined;
  error: Error | null;
}

interface Loaded {
  entries: DebugEntry[];
  isComplete: boolean;
}

const NOTHING: Loaded = { entries: [], isComplete: true };

/** Reads on from the last known moment, whose entries may have grown since. */
async function readOn<G extends Game>(live: LiveGame<G>, known: DebugEntry[]): Promise<Loaded> {
  const isComplete = live.game.get().endReason !== null;
  let from: number | null = known.at(-1)?.at ?? 0;
  const entries = known.filter(({ at }) => at !== from);
  try {
    while (from !== null) {
      const page = await live.seat.debugPage(from);
      entries.push(...page.items);
      from = page.nextFrom;
    }
  } catch (error) {
    // Only the server knows whether a spectator is the tournament's organiser.
    if (live.seat.watching && isRefusal(error, 'game-not-found')) return NOTHING;
    throw error;
  }
  return { entries, isComplete };
}

export function useDebug<G extends Game>(
  live: LiveGame<G>,
  isReplaying: boolean,
  inView: PositionInView,
): Debug {
  const { id, tournamentId, origin } = useStore(live.game);
  const [bearer, rejected] = [useStore(token), useStore(rejectedToken)];
  const mayHaveBots = tournamentId !== undefined || origin.kind === 'import';
  const enabled = isReplaying && mayHaveBots && bearer !== null && bearer !== rejected;
  const { data, error } = useQuery<Loaded>({
    queryKey: ['debug', id, bearer],
    queryFn: ({ client, queryKey }) =>
      readOn(live, client.getQueryData<Loaded>(queryKey)?.entries ?? []),
    enabled,
    refetchInterval: ({ state }) => (state.error !== null || !state.data?.isComplete) && REFRESH_MS,
    structuralSharing: false,
  });

  const all = ((enabled && data) || NOTHING).entries;
  const sides = useMemo(() => [...new Set(all.map((entry) => entry.side))], [all]);
  const [picked, pickSide] = useState(inView.side);
  const side = sides.includes(picked) ? picked : sides[0];
  const entries = useMemo(() => all.filter((entry) => entry.side === side), [all, side]);
  const entry = entries.findLast(({ at }) => at >= inView.turnAt && at <= inView.at);
  return { sides, side, pickSide, entries, inView, entry, error: enabled ? error : null };
}
