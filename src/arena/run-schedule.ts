import { MAX_FAILURES_IN_A_ROW } from '../bots/bot-game.js';
import { allPairs, type Fixture, gamesPerSeed } from '../contest/schedule.js';
import type { GameRecord, RunSettings } from './run-folder.js';

export interface ScheduledGame {
  readonly index: number;
  readonly fixture: Fixture;
  /** The fixture's entry, and then the opponent, unless that is built in. */
  readonly entryIds: string[];
  record?: GameRecord;
}

/** The games of a run, seed by seed, and how those that have been played ended. */
export class RunSchedule {
  readonly games: ScheduledGame[] = [];
  played = 0;
  private readonly gamesPerSeed: number;
  /** For a bot that never answers, the index of the last game in which it is waited for. */
  private readonly lastChances = new Map<string, number>();
  /** All games before this one are done. */
  private firstOpen = 0;

  constructor(settings: RunSettings) {
    const { setup } = settings;
    const [pairs, legs] = [allPairs(settings), gamesPerSeed(setup)];
    this.gamesPerSeed = pairs.length * legs;
    for (let seed = 0; seed < setup.seeds; seed++) {
      for (const pair of pairs) {
        const entryIds = [pair.entryId, pair.opponent].filter(
          (id) => !setup.opponents.includes(id),
        );
        for (let round = seed * legs; round < (seed + 1) * legs; round++) {
          this.games.push({ index: this.games.length, fixture: { ...pair, round }, entryIds });
        }
      }
    }
  }

  /** How many of the first seeds have had all their games played. */
  get completeSeeds(): number {
    return Math.floor(this.firstOpen / this.gamesPerSeed);
  }

  /** The records of the seeds from `first` to before `end`. */
  recordsOf(first: number, end: number): GameRecord[] {
    const games = this.games.slice(first * this.gamesPerSeed, end * this.gamesPerSeed);
    return games.flatMap(({ record }) => record ?? []);
  }

  isGivenUp(entryId: string, { index }: ScheduledGame): boolean {
    return index > (this.lastChances.get(entryId) ?? Infinity);
  }

  /** The first game that is still to play, and that may begin. */
  next(mayBegin: (game: ScheduledGame) => boolean): ScheduledGame | undefined {
    for (let index = this.firstOpen, game; (game = this.games[index]); index++) {
      if (!this.isDone(game) && mayBegin(game)) return game;
    }
    return undefined;
  }

  add(game: ScheduledGame, record: GameRecord): void {
    if (!game.record) this.played++;
    game.record = record;
    for (const { entryId, wasSilent } of record.bots) if (wasSilent) this.findLastChance(entryId);
    this.firstOpen = this.next(() => true)?.index ?? this.games.length;
  }

  /** A game that began before its bot was given up is forfeited too, so that timing changes no mark. */
  private isDone(game: ScheduledGame): boolean {
    const bots = game.record?.bots;
    return bots?.every((bot) => bot.isGivenUp === this.isGivenUp(bot.entryId, game)) ?? false;
  }

  /** Games are in a row by the schedule, and not by when they ended. */
  private findLastChance(entryId: string): void {
    let inARow = 0;
    const last = this.games.find(({ entryIds, record }) => {
      if (!entryIds.includes(entryId)) return false;
      const wasSilent = record?.bots.some((bot) => bot.entryId === entryId && bot.wasSilent);
      inARow = wasSilent ? inARow + 1 : 0;
      return inARow === MAX_FAILURES_IN_A_ROW;
    });
    if (last) this.lastChances.set(entryId, last.index);
  }
}
