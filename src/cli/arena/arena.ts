import { availableParallelism } from 'node:os';
import { Entrant } from '../../bots/entrant.js';
import { JobLimit, MAX_JOBS } from '../../bots/job-limit.js';
import { bodyOf, type Client, type Schemas } from '../../client/index.js';
import { GAMES } from '../../engine/games.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { SETTINGS, type Settings } from '../../server/config/settings.js';
import { commandLine, serverFlags } from '../connect/command-line.js';
import { configuredUrl, findServer, type ServerTarget } from '../connect/server-target.js';
import { signIn } from '../connect/sign-in.js';
import { botEnvironment } from '../runner/bot-environment.js';
import { Run } from '../runner/run.js';
import { escapeLines } from '../runner/status-line.js';
import type { ArenaOptions } from './arena-options.js';
import { type NamedBot, parseBots } from './named-bots.js';
import { checkWritable, printResults } from './results.js';
import { createTournament, findTournament, start } from './set-up.js';

type Tournament = Schemas['Tournament'];

interface Arena {
  run: Run;
  target: ServerTarget;
  options: ArenaOptions;
  settings: Settings;
}

interface SignedInBot extends NamedBot {
  api: Client;
}

export async function runArena(
  game: string,
  botArguments: string[],
  options: ArenaOptions,
  settings: Settings,
): Promise<void> {
  const names = GAMES.map(({ name }) => name);
  if (!names.includes(game)) throw new OperatorError(`the game must be one of ${names.join(', ')}`);
  const bots = parseBots(game, botArguments);
  if (options.csv) await checkWritable(options.csv);
  const run = new Run();
  // A temporary server has only this user, who should not be stopped at their hundredth run.
  const target = await findServer(options.server, { ...settings, maxTournaments: Infinity });
  try {
    await run.during(() => holdTournament(game, bots, { run, target, options, settings }));
  } finally {
    await target.stop?.();
  }
}

async function holdTournament(game: string, bots: NamedBot[], arena: Arena): Promise<void> {
  const { run, target, options, settings } = arena;
  const credentials = { ...settings, token: options.token, playerName: 'Arena' };
  const api = await signIn(target, credentials, run.clientOptions);
  const entrants: SignedInBot[] = [];
  for (const bot of bots) entrants.push({ ...bot, api: await signInAs(bot, arena) });

  const tournament = options.resume
    ? await findTournament(api, options.resume, game, bots)
    : await createTournament(api, game, bots, options);
  await start(api, tournament, entrants);
  run.status.say(`${tournament.name} ${tournament.id}, with --secret ${tournament.secret ?? ''}`);

  let isFinished = false;
  try {
    isFinished = await playGames(api, tournament, entrants, arena);
  } finally {
    run.status.close();
    if (!isFinished)
      run.status.say(`To go on, run the same command with --resume ${tournament.id}`);
  }
  if (isFinished) await printResults(api, tournament, options, howToWatch(tournament, arena));
}

/** A player has one entry, so each bot is a player. Its token is remembered under its name. */
function signInAs({ name }: NamedBot, { run, target, settings }: Arena): Promise<Client> {
  const names = target.names.map((server) => `${server} bot ${name}`);
  return signIn({ ...target, names }, { ...settings, playerName: name }, run.clientOptions);
}

/** @returns whether every game has been played */
async function playGames(
  organiser: Client,
  tournament: Tournament,
  entrants: SignedInBot[],
  { run, target, options: { jobs, verbose } }: Arena,
): Promise<boolean> {
  async function showProgress(): Promise<Tournament> {
    const params = { path: { id: tournament.id } };
    const now = await bodyOf(organiser.GET('/v1/tournaments/{id}', { params }));
    run.status.progress(now.gamesFinished, now.gamesTotal);
    return now;
  }

  const coresEach = Math.min(Math.ceil(availableParallelism() / entrants.length), MAX_JOBS);
  const play = ({ name, command, api }: SignedInBot) => {
    const reasons = new Set<string>();
    const onOutput = verbose && ((line: string) => run.status.say(`${name}: ${line}`));
    return new Entrant({
      ...run.signals,
      api,
      tournament,
      bot: { command, env: botEnvironment(), onOutput },
      jobs: jobs
        ? JobLimit.fixed(jobs)
        : JobLimit.adaptive(coresEach, tournament.setup.turnTimeoutSeconds),
      // Each kind of failure is told at once, so that a broken bot need not be waited for.
      onFailure(report) {
        const reason = report.replace(/\n.*/s, '');
        if (!reasons.has(reason))
          run.status.say(`${name} forfeits a game. ${report.replaceAll('\n', '\n    ')}`);
        reasons.add(reason);
      },
      // If this fails, so do the calls for turns, which report it.
      onGameEnd: () => void showProgress().catch(() => undefined),
    }).play();
  };

  await showProgress();
  // A temporary server stops with this program, and a server's downtime is charged to nobody.
  run.leavesClocksRunning = !target.stop;
  await Promise.all(entrants.map(play));
  return (await showProgress()).status === 'finished';
}

function howToWatch({ id, watchKey = '' }: Tournament, { target, options, settings }: Arena) {
  const page = `/#/tournaments/${id}?watchKey=${watchKey}`;
  if (!target.stop) return escapeLines(`Watch the games at ${target.url}${page}`);
  // A link cannot name port 0, which stands for any free one.
  const port = settings.port === 0 ? SETTINGS.port.fallback : options.port;
  const url = configuredUrl({ ...settings, port: Number(port ?? settings.port) });
  const serve = commandLine('serve', ...serverFlags({ ...options, port }));
  return escapeLines(`To watch the games, run\n    ${serve}\nand open\n    ${url}${page}`);
}
