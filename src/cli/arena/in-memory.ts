import { LocalRun, type Progress } from '../../arena/local-run.js';
import { type GameRecord, RunFolder, RUNS, type RunSettings } from '../../arena/run-folder.js';
import { CORES } from '../../arena/threads.js';
import { seedIndexOf } from '../../contest/schedule.js';
import { OUTCOMES } from '../../contest/tournament.js';
import { isForfeit } from '../../engine/early-end.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import type { Forfeit } from '../runner/forfeits.js';
import type { Arena } from './arena-options.js';
import { checkSameBots } from './request.js';
import { announce, type Results, summaryOf } from './results.js';
import { newSettings } from './run-settings.js';
import { leadSoFar } from './verdict-text.js';

/** Plays the arena's games in memory, and saves them in a folder. */
export async function play(arena: Arena): Promise<Results> {
  const { bots, options, run } = arena;
  const { resume, jobs, concurrency = Math.max(CORES, jobs ?? 1) } = options;
  const folder = await (resume
    ? reopen(resume, arena)
    : RunFolder.create(await newSettings(arena)));
  const { settings } = folder;
  const { id, setup, secret } = settings;

  const localRun = new LocalRun(folder, {
    bots,
    concurrency: Math.min(concurrency, (jobs ?? Infinity) * bots.length),
    jobs: jobs ?? concurrency,
    isVerbose: options.verbose ?? false,
    stop: run.signals.stop,
    onNotice({ name, kind, text }) {
      if (kind === 'output') run.status.say(`${name}: ${text}`);
      else run.status.sayOnce(`${name} ${text}`);
    },
    onProgress({ played, total, verdict }: Progress, game) {
      for (const { name, note } of game ? forfeitsIn(settings, game) : []) {
        run.status.sayOnce(`${name} forfeits a game. ${note}`);
      }
      const lead = verdict ? `. ${leadSoFar(settings, verdict)}` : '';
      run.status.progress(played, total, settings.margin && `${played} games played${lead}`);
    },
  });
  const played = await announce(run, { id, name: setup.name, secret }, () => localRun.play());

  const { standings, verdict, games } = played;
  const results = {
    setup: { ...setup, seeds: verdict?.seeds ?? setup.seeds },
    standings,
    verdict,
    forfeits: games.flatMap((game) => forfeitsIn(settings, game)),
    howToWatch: `The games are in ${folder.path}. To watch one, import its file in the browser.`,
  };
  // The standings can be worked out again from the games, so a failure here must not hide them.
  await folder.writeJson('standings.json', summaryOf(results)).catch((error: unknown) => {
    run.status.say(messageOf(error));
  });
  return results;
}

async function reopen(id: string, arena: Arena): Promise<RunFolder> {
  const folder = await RunFolder.open(id);
  if (!folder) {
    throw new OperatorError(
      `there is no run ${id} in ${RUNS}. For one in a database, add --database-url sqlite:data/starmaze.db`,
    );
  }
  checkSameBots(arena, folder.settings.setup.game, folder.settings.entries);
  arena.run.status.say('A run that is resumed keeps its seeds and its other settings.');
  return folder;
}

function forfeitsIn({ setup, entries }: RunSettings, game: GameRecord): Forfeit[] {
  const { outcome, endReason, round } = game;
  if (!outcome || !isForfeit(endReason)) return [];
  const [name = '', otherName = ''] = [game.entryId, game.opponent].map(
    (id) => entries.find((entry) => entry.id === id)?.name ?? id,
  );
  return game.bots.flatMap(({ side, note = 'The bot resigned.' }, seat) => {
    if (OUTCOMES[outcome][seat] !== 'loss') return [];
    const names = seat === 0 ? { name, against: otherName } : { name: otherName, against: name };
    return { ...names, side, note, seedIndex: seedIndexOf(setup, round) };
  });
}
