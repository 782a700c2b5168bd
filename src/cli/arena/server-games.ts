import { availableParallelism } from 'node:os';
import { type Bot, MAX_FAILURES_IN_A_ROW } from '../../bots/bot-game.js';
import { Entrant } from '../../bots/entrant.js';
import type { NamedBot } from '../../bots/local-game.js';
import type { Tallies } from '../../bots/played-games.js';
import { bodyOf, type Client, type Schemas } from '../../client/index.js';
import { MAX_GAMES_AT_ONCE } from '../../contest/limits.js';
import { gamesPerSeed } from '../../contest/schedule.js';
import type { Arena } from './arena-options.js';

export interface SignedInBot extends NamedBot {
  api: Client;
  tallies: Tallies;
  /** In how many of its latest games it gave no first answer. */
  silentGames?: number;
}

/**
 * Plays a tournament's games on a server. The server begins games for every entrant who asks, so the
 * bots take turns to ask: each alone for the built-in opponents, and then in pairs for each other.
 * @returns whether every game has been played
 */
export async function playGames(
  organiser: Client,
  tournament: Schemas['Tournament'],
  bots: SignedInBot[],
  { run, options }: Arena,
): Promise<boolean> {
  const { setup } = tournament;
  const params = { path: { id: tournament.id } };

  async function showProgress(): Promise<boolean> {
    const now = await bodyOf(organiser.GET('/v1/tournaments/{id}', { params }));
    run.status.progress(now.gamesFinished, now.gamesTotal);
    return now.status === 'finished';
  }

  async function isDone([bot, rival]: SignedInBot[]): Promise<boolean> {
    const { items } = await bodyOf(organiser.GET('/v1/tournaments/{id}/standings', { params }));
    const opponents = rival ? [rival.name] : setup.opponents;
    const { against = [] } = items.find(({ name }) => name === bot?.name) ?? {};
    const games = setup.seeds * gamesPerSeed(setup);
    return against.every(({ name, played }) => !opponents.includes(name) || played === games);
  }

  /** Plays until these bots have no game left among them, or until `done` is aborted. */
  async function playTogether(group: SignedInBot[], done = new AbortController()): Promise<void> {
    // On a server two bots of a game think at the same time, so each needs a core.
    const byCores = Math.max(1, Math.floor(availableParallelism() / group.length));
    const jobs = Math.min(
      options.jobs ?? options.concurrency ?? byCores,
      options.concurrency ?? MAX_GAMES_AT_ONCE,
      MAX_GAMES_AT_ONCE,
    );
    const drain = AbortSignal.any([run.signals.drain, done.signal]);
    const afterGame = async () => {
      await showProgress();
      if (setup.format === 'round-robin' && (await isDone(group))) done.abort();
    };
    const play = (entrant: SignedInBot) => {
      const { name, api } = entrant;
      const bot: Bot = Object.assign(entrant, {
        hasRival: group.length > 1,
        onOutput:
          options.verbose &&
          ((line: string, place: string) => run.status.say(`${name}, ${place}: ${line}`)),
        onWarning: (text: string) => run.status.sayOnce(`${name} ${text}`),
      });
      return new Entrant({
        ...{ api, tournament, bot, jobs, drain, stop: run.signals.stop },
        onFailure: (report) => run.status.sayOnce(`${name} forfeits a game. ${report}`),
        onGameEnd({ gameId, tally, wasSilent }) {
          entrant.tallies.set(gameId, tally);
          entrant.silentGames = wasSilent ? (entrant.silentGames ?? 0) + 1 : 0;
          bot.isGivenUp ||= entrant.silentGames >= MAX_FAILURES_IN_A_ROW;
          // If this fails, so do the calls for turns, which report it.
          afterGame().catch(() => undefined);
        },
      }).play();
    };
    await Promise.all(group.map(play));
  }

  await showProgress();
  // The games that an earlier run left under way come first, since their clocks are running.
  const begunOnly = new AbortController();
  begunOnly.abort();
  if (options.resume) await playTogether(bots, begunOnly);
  const pairs = bots.flatMap((bot, index) => bots.slice(index + 1).map((rival) => [bot, rival]));
  const groups = [...bots.map((bot) => [bot]), ...(setup.format === 'round-robin' ? pairs : [])];
  for (const group of groups) if (!(await isDone(group))) await playTogether(group);
  return showProgress();
}
