import { bodyOf, type Client } from '../client/index.js';
import type { GameKind } from '../client/stream.js';
import { MAX_TURN_REPORTS } from '../engine/report.js';

/**
 * Reads the reports for a bot's line from a server: the latest that fit in one, oldest first.
 * @param after the `seq` of the last report that the bot has had
 */
export async function fetchReports(api: Client, kind: GameKind, id: string, after: number) {
  const query = { after, order: 'desc', limit: MAX_TURN_REPORTS } as const;
  const params = { path: { id }, query };
  const { items } = await bodyOf(api.GET(`/v1/${kind}/{id}/reports`, { params }));
  return items.toReversed();
}
