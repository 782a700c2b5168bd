import { gamesOnServer } from '../../bots/played-games.js';
import { bodyOf, type Schemas } from '../../client/index.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { SETTINGS, type Settings } from '../../server/config/settings.js';
import { commandLine, serverFlags } from '../connect/command-line.js';
import { configuredUrl, findServer, type ServerTarget } from '../connect/server-target.js';
import { signIn } from '../connect/sign-in.js';
import { settingsFrom } from '../options.js';
import { refuseOldServer } from '../runner/refuse-old-server.js';
import type { Arena, ArenaOptions } from './arena-options.js';
import { announce, type Results } from './results.js';
import { playGames, type SignedInBot } from './server-games.js';
import { createTournament, findTournament, start } from './server-set-up.js';

/** Plays the arena's games in a tournament on a server. It gives nothing if some were left unplayed. */
export async function play(arena: Arena): Promise<Results | undefined> {
  const { options } = arena;
  if (options.seeds === 'auto') {
    throw new OperatorError(
      "--seeds auto plays in memory, since a server's tournament has a fixed size",
    );
  }
  const { host, port, databaseUrl, registrationKey } = options;
  const settings = settingsFrom({ host, port, databaseUrl, registrationKey });
  // A temporary server has only this user, who should not be stopped at their hundredth run.
  const target = await findServer(options.server, { ...settings, maxTournaments: Infinity });
  try {
    return await holdTournament(arena, target, settings);
  } finally {
    arena.run.stop();
    await target.stop?.();
  }
}

async function holdTournament(
  arena: Arena,
  target: ServerTarget,
  settings: Settings,
): Promise<Results | undefined> {
  const { options, run } = arena;
  const credentials = { ...settings, token: options.token, playerName: 'Arena' };
  const api = await signIn(target, credentials, run.clientOptions);
  const bots: SignedInBot[] = [];
  for (const bot of arena.bots) {
    // A player has one entry, so each bot is a player. Its token is remembered under its name.
    const names = target.names.map((server) => `${server} bot ${bot.name}`);
    const own = { ...settings, playerName: bot.name };
    const api = await signIn({ ...target, names }, own, run.clientOptions);
    bots.push({ ...bot, api, tallies: new Map() });
  }

  const tournament = await (options.resume
    ? findTournament(api, options.resume, arena)
    : createTournament(api, arena));
  refuseOldServer(tournament);
  await start(api, tournament, bots);
  // A temporary server stops with this program, and a server's downtime is charged to nobody.
  run.leavesClocksRunning = !target.stop;
  return announce(run, tournament, async () => {
    if (!(await playGames(api, tournament, bots, arena))) return undefined;
    const params = { path: { id: tournament.id } };
    const tallies = new Map(bots.map((bot) => [bot.name, bot.tallies]));
    return {
      setup: tournament.setup,
      standings: await bodyOf(api.GET('/v1/tournaments/{id}/standings', { params })),
      games: await gamesOnServer(api, tournament.id, tallies),
      serverFlags: serverFlags(options),
      howToWatch: howToWatch(tournament, target, options, settings),
    };
  });
}

function howToWatch(
  { id, watchKey = '' }: Schemas['Tournament'],
  target: ServerTarget,
  options: ArenaOptions,
  settings: Settings,
): string {
  const page = `/#/tournaments/${id}?watchKey=${watchKey}`;
  if (!target.stop) return `Watch the games at ${target.url}${page}`;
  // A link cannot name port 0, which stands for any free one.
  const port = settings.port === 0 ? SETTINGS.port.fallback : options.port;
  const url = configuredUrl({ ...settings, port: Number(port ?? settings.port) });
  const serve = commandLine('serve', ...serverFlags({ ...options, port }));
  return `To watch the games, run\n    ${serve}\nand open\n    ${url}${page}`;
}
