import { otherSeatOf } from '../../contest/tournament.js';
import { GAMES } from '../../engine/games.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { Run } from '../runner/run.js';
import { shortened } from '../runner/standings-text.js';
import type { ArenaOptions } from './arena-options.js';
import { parseBots } from './named-bots.js';
import { checkWritable, printResults } from './results.js';

export async function runArena(game: string, args: string[], options: ArenaOptions): Promise<void> {
  const names = GAMES.map(({ name }) => name);
  if (!names.includes(game)) throw new OperatorError(`the game must be one of ${names.join(', ')}`);
  const { server, databaseUrl, host, port, csv } = options;
  // Port 0 stands for any free one, so it names no server.
  const isOnServer = [server, databaseUrl, host, port !== '0' && port].some(Boolean);
  const { seat, ghosts, against = [] } = options;
  if (ghosts && otherSeatOf({ game, seat }).seat !== 'ghosts') {
    throw new OperatorError('--ghosts is for the players of a maze');
  }
  if (ghosts && isOnServer) {
    throw new OperatorError("--ghosts plays in memory, since a server's opponents are built in");
  }
  const opponents = ghosts ? [...ghosts, ...against] : [];
  // A server limits the length of a name.
  const bots = parseBots({ game, seat }, args, opponents, isOnServer ? shortened : undefined);
  if (csv !== undefined) await checkWritable(csv);

  const { play } = await (isOnServer ? import('./on-server.js') : import('./in-memory.js'));
  const run = new Run();
  await run.during(async () => {
    const results = await play({ game, bots, options, run });
    if (results) await printResults(results, options);
  });
}
