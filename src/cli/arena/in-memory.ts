import { LocalRun, type Progress } from '../../arena/local-run.js';
import { type GameRecord, RunFolder, RUNS, STANDINGS } from '../../arena/run-folder.js';
import { type RunGame, runGameOf } from '../../arena/run-games.js';
import { CORES } from '../../arena/threads.js';
import { RESIGNED } from '../../bots/bot-game.js';
import { isForfeit } from '../../engine/early-end.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import type { Arena } from './arena-options.js';
import { wrongSeatAdvice } from './ghosts.js';
import { checkSameBots } from './request.js';
import { announce, type Results, summaryOf } from './results.js';
import { newSettings } from './run-settings.js';
import { leadSoFar } from './verdict-text.js';

/** Plays the arena's games in memory, and saves them in a folder. */
export async function play(arena: Arena): Promise<Results> {
  const { resume } = arena.options;
  const folder = await (resume
    ? reopen(resume, arena)
    : RunFolder.create(await newSettings(arena)));
  const { id, setup, secret } = folder.settings;
  const title = { id, name: setup.name, secret };
  const results = await announce(arena.run, title, () => playInFolder(folder, arena));
  await saveStandings(folder, summaryOf(results), arena);
  return results;
}

/** Plays the games that the folder lacks. */
export async function playInFolder(
  folder: RunFolder,
  arena: Arena,
): Promise<Results & { records: GameRecord[] }> {
  const { bots, options, run } = arena;
  const { jobs, concurrency = Math.max(CORES, jobs ?? 1) } = options;
  const { settings } = folder;

  const localRun = new LocalRun(folder, {
    bots,
    concurrency: Math.min(concurrency, (jobs ?? Infinity) * bots.length),
    jobs: jobs ?? concurrency,
    isVerbose: options.verbose ?? false,
    stop: run.signals.stop,
    onNotice({ name, text, place }) {
      if (place) run.status.say(`${name}, ${place}: ${text}`);
      else run.status.sayOnce(`${name} ${text}`);
    },
    onProgress({ played, total, verdict }: Progress, game) {
      if (game) sayForfeits(runGameOf(folder, game), arena);
      const lead = verdict ? `. ${leadSoFar(settings, verdict)}` : '';
      run.status.progress(played, total, settings.margin && `${played} games played${lead}`);
    },
  });

  const { standings, opposing, verdict, games } = await localRun.play();
  return {
    setup: { ...settings.setup, seeds: verdict?.seeds ?? settings.setup.seeds },
    standings,
    opposing,
    verdict,
    records: games,
    games: games.map((game) => runGameOf(folder, game)),
    howToWatch: `The games are in ${folder.path}.`,
  };
}

/** The standings can be worked out again from the games, so a failure here must not hide them. */
export async function saveStandings(
  folder: RunFolder,
  summary: object,
  { run }: Arena,
): Promise<void> {
  await folder.writeJson(STANDINGS, summary).catch((error: unknown) => {
    run.status.say(messageOf(error));
  });
}

async function reopen(id: string, arena: Arena): Promise<RunFolder> {
  const folder = await RunFolder.open(id);
  if (!folder) {
    throw new OperatorError(
      `there is no run ${id} in ${RUNS}. For one in a database, add --database-url sqlite:data/starmaze.db`,
    );
  }
  checkSameBots(arena, folder.settings.setup, folder.settings.entries);
  arena.run.status.say('A run that is resumed keeps its seeds and its other settings.');
  return folder;
}

function sayForfeits({ players, endReason }: RunGame, { run }: Arena): void {
  if (!isForfeit(endReason)) return;
  for (const { name, side, result, note = RESIGNED } of players) {
    if (result !== 'loss') continue;
    run.status.sayOnce(`${name} forfeits a game. ${note}`);
    const advice = wrongSeatAdvice(name, side, note);
    if (advice) run.status.sayOnce(advice);
  }
}
