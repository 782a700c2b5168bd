import { MAX_FAILURES_IN_A_ROW } from '../bots/bot-game.js';
import { allPairs, type Fixture, gamesPerSeed, involves } from '../contest/schedule.js';
import type { GameRecord, RunSettings } from './run-folder.js';

/** The games of a run, seed by seed, and how those that have been played ended. */
export class RunSchedule {
  readonly fixtures: Fixture[] = [];
  readonly gamesPerSeed: number;
  private readonly records = new Map<number, GameRecord>();
  /** For a bot that never answers, the index of the last game in which it is waited for. */
  private readonly lastChances = new Map<string, number>();
  private firstOpen = 0;

  constructor(private readonly settings: RunSettings) {
    const { setup } = settings;
    const [pairs, legs] = [allPairs(settings), gamesPerSeed(setup)];
    this.gamesPerSeed = pairs.length * legs;
    for (let seed = 0; seed < setup.seeds; seed++) {
      for (const pair of pairs) {
        for (let leg = 0; leg < legs; leg++)
          this.fixtures.push({ ...pair, round: seed * legs + leg });
      }
    }
  }

  get played(): number {
    return this.records.size;
  }

  /** How many of the first seeds have had all their games played. */
  get completeSeeds(): number {
    return Math.floor(this.firstOpen / this.gamesPerSeed);
  }

  /** The games of the complete seeds from `first` to before `end`. */
  gamesOn(first: number, end: number): GameRecord[] {
    const length = (end - first) * this.gamesPerSeed;
    return Array.from({ length }, (_, game) => this.records.get(first * this.gamesPerSeed + game)!);
  }

  /** The entries that play a game, which is both of its sides unless one is built in. */
  entriesOf(index: number): string[] {
    const { entryId, opponent } = this.fixtures[index]!;
    return this.settings.setup.opponents.includes(opponent) ? [entryId] : [entryId, opponent];
  }

  isGivenUp(entryId: string, index: number): boolean {
    return index > (this.lastChances.get(entryId) ?? Infinity);
  }

  /** The first game that is still to play, and that may begin. */
  next(mayBegin: (index: number) => boolean): number | undefined {
    for (let index = this.firstOpen; index < this.fixtures.length; index++) {
      if (!this.isDone(index) && mayBegin(index)) return index;
    }
    return undefined;
  }

  add(index: number, record: GameRecord): void {
    this.records.set(index, record);
    for (const { entryId, wasSilent } of record.bots) if (wasSilent) this.findLastChance(entryId);
    while (this.isDone(this.firstOpen)) this.firstOpen++;
  }

  /** A game that began before its bot was given up is forfeited too, so that timing changes no mark. */
  private isDone(index: number): boolean {
    const bots = this.records.get(index)?.bots;
    return bots?.every((bot) => bot.isGivenUp === this.isGivenUp(bot.entryId, index)) ?? false;
  }

  /** Games are in a row by the schedule, and not by when they ended. */
  private findLastChance(entryId: string): void {
    let inARow = 0;
    for (const [index, fixture] of this.fixtures.entries()) {
      if (!involves(fixture, entryId)) continue;
      const bot = this.records.get(index)?.bots.find((each) => each.entryId === entryId);
      inARow = bot?.wasSilent ? inARow + 1 : 0;
      if (inARow < MAX_FAILURES_IN_A_ROW) continue;
      this.lastChances.set(entryId, index);
      return;
    }
  }
}
