import { useQuery } from '@tanstack/react-query';
import type { Order } from '../../api/types.js';
import { useGalaxy } from '../GalaxyContext.js';

const TYPING_PAUSE_MS = 120;
const REFRESH_MS = 1000;

/**
 * Dry-runs an order, or nothing while it is null. While the game runs on behind the dialog, the
 * forecast is refreshed once a second rather than on every cycle, to limit the requests.
 */
export function useForecast(order: Order | null) {
  const { session, galaxy } = useGalaxy();
  const { data, error } = useQuery({
    queryKey: ['forecast', galaxy.id, order],
    queryFn: async ({ signal }) => {
      // A slider makes many orders in a row. Each one cancels the query of the one before.
      // Nor is an order tried while it is being given for real, as it would then be refused.
      do await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      while (session.isOrdering);
      const { version } = session.live.game.get();
      return order && { version, result: await session.dryRun(order, signal) };
    },
    enabled: order !== null,
    refetchInterval: ({ state }) => state.data?.version !== galaxy.version && REFRESH_MS,
  });
  return { result: error ? undefined : data?.result, error };
}
