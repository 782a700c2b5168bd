import { bodyOf, type Client } from '../client/index.js';
import type { GameKind } from '../client/stream.js';
import type { Line } from '../contest/line.js';
import { contestOf, type Seating } from '../contest/tournament.js';
import { gameNamed } from '../engine/games.js';
import { hiddenSeedOf } from '../engine/seed.js';
import { fetchReports } from './fetch-reports.js';

/**
 * Reads a finished game from a server, for a bot's last line. It gives nothing if that fails, since
 * the game may have been deleted, and the entrant's other games must go on.
 * @param after the `seq` of the last report that the bot has had
 */
export async function fetchEnding(
  api: Client,
  setup: Seating,
  id: string,
  after: number,
): Promise<Pick<Line, 'game' | 'prompt' | 'reports'> | undefined> {
  const kind = gameNamed(setup.game).collection as GameKind;
  try {
    const game = await bodyOf(api.GET(`/v1/${kind}/{id}`, { params: { path: { id } } }));
    // A tournament's last game would show its seed, which no other line does.
    return {
      game: JSON.stringify({ ...game, ...hiddenSeedOf(game) }),
      prompt: contestOf(setup).turns.promptOf?.(game),
      reports: await fetchReports(api, kind, id, after),
    };
  } catch {
    return undefined;
  }
}
