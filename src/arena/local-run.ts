import type { NamedBot } from '../bots/local-game.js';
import { computeStandings } from '../contest/standings/compute-standings.js';
import { fromOtherSeat } from '../contest/standings/other-seat.js';
import type { Standings } from '../contest/standings/standings.dto.js';
import { SequentialTest, type Verdict } from '../contest/standings/verdict.js';
import { runToEnd } from '../engine/steps.js';
import type { Notice, Task } from './play-fixture.js';
import type { GameRecord, RunFolder } from './run-folder.js';
import { RunSchedule, type ScheduledGame } from './run-schedule.js';
import { Threads } from './threads.js';

interface RunOptions {
  /** The bots of the run's entries, by their names. An entry that has none loses its games unplayed. */
  bots: NamedBot[];
  /** The most games under way, in all and of any one bot. */
  concurrency: number;
  jobs: number;
  isVerbose: boolean;
  stop: AbortSignal;
  onNotice: (notice: Notice) => void;
  /** Is called once at the start, and then with each game that ends. */
  onProgress: (progress: Progress, game?: GameRecord) => void;
}

export interface Progress {
  played: number;
  total: number;
  /** How a run stands that stops as soon as there is a verdict. */
  verdict?: Verdict;
}

interface RunResults {
  standings: Standings;
  /** Those of the bots in the other seat, if there are any. */
  opposing?: Standings;
  verdict?: Verdict;
  games: GameRecord[];
}

/** A tournament that is played in memory, and saved in a folder game by game. */
export class LocalRun {
  private readonly schedule: RunSchedule;
  private readonly test?: SequentialTest;
  private verdict?: Verdict;
  private readonly underWay = new Map<ScheduledGame, { slot: number; ended: Promise<void> }>();

  constructor(
    private readonly folder: RunFolder,
    private readonly options: RunOptions,
  ) {
    const { settings } = folder;
    const names = new Set(options.bots.map(({ name }) => name));
    const entries = settings.entries.filter(({ name }) => names.has(name));
    this.schedule = new RunSchedule({ ...settings, entries });
    this.test =
      settings.margin && new SequentialTest({ ...settings, phase: 'running' }, settings.margin);
  }

  /** Plays the games that the folder does not have yet. */
  async play(): Promise<RunResults> {
    const { folder, schedule } = this;
    for (const game of schedule.games) {
      const record = await folder.readGame(game.fixture);
      if (record) this.add(game, record);
    }
    this.options.onProgress(this.progress);
    await this.playRest();

    const seeds = this.verdict?.seeds ?? folder.settings.setup.seeds;
    const games = schedule.recordsOf(0, seeds);
    const uncounted = schedule.games.slice(games.length).filter(({ record }) => record);
    await folder.tidy(uncounted.map(({ fixture }) => fixture));
    const setup = { ...folder.settings.setup, seeds };
    const tournament = { ...folder.settings, setup, phase: 'finished' };
    const standings = runToEnd(computeStandings(tournament, games));
    const opposing = tournament.entries.some(({ isOpponent }) => isOpponent)
      ? runToEnd(computeStandings(...fromOtherSeat(tournament, games)))
      : undefined;
    return { standings, opposing, verdict: this.verdict, games };
  }

  private get progress(): Progress {
    return {
      played: this.schedule.played,
      total: this.schedule.games.length,
      verdict: this.verdict,
    };
  }

  private get isDecided(): boolean {
    return this.verdict !== undefined && this.verdict.outcome !== 'undecided';
  }

  private async playRest(): Promise<void> {
    const { schedule, underWay } = this;
    const { concurrency, stop, onNotice } = this.options;
    const games = this.isDecided ? 0 : schedule.games.length - schedule.played;
    const threads = new Threads(this.folder.settings, { concurrency, games }, onNotice);
    const close = () => void threads.close();
    stop.addEventListener('abort', close);
    try {
      while (!this.isDecided && !stop.aborted) {
        this.beginGames(threads);
        if (underWay.size === 0) break;
        await Promise.race([...underWay.values()].map(({ ended }) => ended));
      }
    } finally {
      const ended = Promise.allSettled([...underWay.values()].map(({ ended }) => ended));
      await Promise.all([threads.close(), ended]);
      stop.throwIfAborted();
    }
  }

  private beginGames(threads: Threads): void {
    const { schedule, underWay, options } = this;
    for (let slot = 0; slot < options.concurrency; slot++) {
      if ([...underWay.values()].some((game) => game.slot === slot)) continue;
      const busy = [...underWay.keys()].flatMap(({ entryIds }) => entryIds);
      const hasRoom = (id: string) => busy.filter((other) => other === id).length < options.jobs;
      const game = schedule.next((any) => !underWay.has(any) && any.entryIds.every(hasRoom));
      if (!game) return;
      const ended = threads.play(slot, this.taskOf(game)).then(async ({ record, file }) => {
        await this.folder.writeGame(game.fixture, file);
        underWay.delete(game);
        this.add(game, record);
        options.onProgress(this.progress, record);
      });
      underWay.set(game, { slot, ended });
    }
  }

  private taskOf(game: ScheduledGame): Task {
    const { folder, schedule, options } = this;
    const bots = game.entryIds.flatMap((entryId) => {
      const entry = folder.settings.entries.find(({ id }) => id === entryId);
      const bot = options.bots.find(({ name }) => name === entry?.name);
      return bot ? { ...bot, entryId, isGivenUp: schedule.isGivenUp(entryId, game) } : [];
    });
    const { fixture } = game;
    return { fixture, label: folder.nameOf(fixture), bots, isVerbose: options.isVerbose };
  }

  /** Seeds are judged in their order. By when they end, short games would count before long ones. */
  private add(game: ScheduledGame, record: GameRecord): void {
    const { schedule, test } = this;
    schedule.add(game, record);
    if (!test) return;
    for (let seed = this.verdict?.seeds ?? 0; seed < schedule.completeSeeds; seed++) {
      if (this.isDecided) return;
      this.verdict = test.addSeed(schedule.recordsOf(seed, seed + 1));
    }
  }
}
