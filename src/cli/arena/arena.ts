import { inSandboxes } from '../../arena/sandboxed-bots.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { Run } from '../runner/run.js';
import { shortened } from '../runner/standings-text.js';
import type { ArenaOptions } from './arena-options.js';
import { opponentsOf, parseBots } from './named-bots.js';
import { openSandbox } from './open-sandbox.js';
import { checkWritable, printResults } from './results.js';

export async function runArena(game: string, args: string[], options: ArenaOptions): Promise<void> {
  const opponents = opponentsOf(game, options);
  const { seat, ghosts, sandbox, server, databaseUrl, host, port, csv } = options;
  // Port 0 stands for any free one, so it names no server.
  const isOnServer = [server, databaseUrl, host, port !== '0' && port].some(Boolean);
  if (ghosts && isOnServer) {
    throw new OperatorError("--ghosts plays in memory, since a server's opponents are built in");
  }
  // A server limits the length of a name.
  const named = parseBots({ game, seat }, args, opponents, isOnServer ? shortened : undefined);
  const bots = sandbox
    ? inSandboxes(named, await openSandbox([], 'Or leave out --sandbox'))
    : named;
  if (csv !== undefined) await checkWritable(csv);

  const { play } = await (isOnServer ? import('./on-server.js') : import('./in-memory.js'));
  const run = new Run();
  await run.during(async () => {
    const results = await play({ game, bots, options, run });
    if (results) await printResults(results, options);
  });
}
