import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { TurnSummary } from '../bots/turn-tally.js';
import type { SidePart } from '../contest/debug/debug-parts.js';
import { type Fixture, seedIndexOf, sidesOf } from '../contest/schedule.js';
import type { Finished } from '../contest/standings/scoring.js';
import type { Margin } from '../contest/standings/verdict.js';
import { contestOf, type Entered, type TournamentState } from '../contest/tournament.js';
import type { Pairing } from '../engine/contest.js';
import { decodeText } from '../engine/decode-text.js';
import { Refusal } from '../engine/refusal.js';

export const RUNS = join('data', 'runs');
const FORMAT_VERSION = 1;
export const SETTINGS = 'settings.json';
export const STANDINGS = 'standings.json';
const UNFINISHED = '.tmp';

/** All that decides a run's games. The bots' commands are not among it, so they can be moved. */
export interface RunSettings extends Omit<TournamentState, 'phase'>, Pick<Pairing, 'screens'> {
  id: string;
  secret: string;
  /** If it is set, the run stops as soon as there is a verdict. */
  margin?: Margin;
}

/** What a game's file says of how it went, beside the logs. */
export interface GameRecord extends Finished {
  gameId: string;
  /** The fixture's entry, and then the opponent, unless that is built in. */
  bots: BotRecord[];
}

interface BotRecord {
  entryId: string;
  name: string;
  side: string;
  note?: string;
  wasSilent: boolean;
  isGivenUp: boolean;
  turns: TurnSummary;
}

/** The `arena` field of a game's file. */
export interface ArenaField extends GameRecord {
  runId: string;
  /** The most time that the bots' lines offered. */
  msLeft: number;
  debug: SidePart[];
}

/** The files of one run. Each appears whole or not at all. */
export class RunFolder {
  /** @param found the paths of the files that were there when the folder was opened */
  private constructor(
    readonly settings: RunSettings,
    readonly path: string,
    private readonly found = new Set<string>(),
  ) {}

  static create(settings: RunSettings): Promise<RunFolder> {
    return new RunFolder(settings, join(RUNS, settings.id)).writeSettings();
  }

  /** @param id a run's id, or the path of its folder */
  static async open(id: string): Promise<RunFolder | undefined> {
    const path = [join(RUNS, id), id].find((folder) => existsSync(join(folder, SETTINGS)));
    if (path === undefined) return undefined;
    const file = join(path, SETTINGS);
    const read = async () => {
      const stored = JSON.parse(decodeText(await readFile(file))) as RunSettings;
      if (Reflect.get(stored, 'formatVersion') === FORMAT_VERSION) return stored;
      throw new Error('it is not from this release of Starmaze or an earlier one');
    };
    const settings = await read().catch(cannot('read', file));
    const found = await filesIn(path).catch(cannot('read', path));
    const games = join(path, 'games');
    if (found.includes(games)) found.push(...(await filesIn(games).catch(cannot('read', games))));
    return new RunFolder(settings, path, new Set(found));
  }

  /** Entries are added at the end, so the games of the others keep their names. */
  withMoreEntries(added: Entered[]): Promise<RunFolder> {
    const settings = { ...this.settings, entries: [...this.settings.entries, ...added] };
    return new RunFolder(settings, this.path, this.found).writeSettings();
  }

  /** Names an entry by its place, as in `bot1`. */
  labelOf(entryId: string): string {
    return `bot${this.settings.entries.findIndex(({ id }) => id === entryId) + 1}`;
  }

  /** Names a game by its seed and its sides, as in `seed3-bot1-pack`. */
  nameOf({ entryId, opponent, round }: Fixture): string {
    const { setup } = this.settings;
    const names = [entryId, opponent].map((id) =>
      setup.opponents.includes(id) ? id : this.labelOf(id),
    );
    if (sidesOf(setup, round)[0] !== contestOf({ game: setup.game }).sides[0]) names.reverse();
    return `seed${seedIndexOf(setup, round)}-${names.join('-')}`;
  }

  fileOf(fixture: Fixture): string {
    return join(this.path, 'games', `${this.nameOf(fixture)}.json.gz`);
  }

  /** Reads a game that was played before the folder was opened. */
  async readGame(fixture: Fixture): Promise<GameRecord | undefined> {
    const file = this.fileOf(fixture);
    if (!this.found.has(file)) return undefined;
    const read = async () => {
      const save = decodeText(gunzipSync(await readFile(file)));
      const { debug, ...record } = (JSON.parse(save) as { arena: ArenaField }).arena;
      return record;
    };
    return read().catch(cannot('read', file, '. Delete it, and its game is played again'));
  }

  writeGame(fixture: Fixture, file: Uint8Array): Promise<void> {
    return this.write(this.fileOf(fixture), file);
  }

  writeJson(name: string, value: object): Promise<void> {
    return this.write(join(this.path, name), `${JSON.stringify(value, null, 2)}\n`);
  }

  /** Deletes an entry's games, so that they are played again, and the standings that counted them. */
  async deleteGamesOf(entryId: string): Promise<void> {
    const label = this.labelOf(entryId);
    const games = [...this.found].filter((file) => basename(file).split(/[-.]/).includes(label));
    for (const file of [join(this.path, STANDINGS), ...games]) {
      await rm(file, { force: true });
      this.found.delete(file);
    }
  }

  /** Removes the games that do not count, and what a run that was killed has left half written. */
  async tidy(uncounted: Fixture[]): Promise<void> {
    const unfinished = [...this.found].filter((file) => file.endsWith(UNFINISHED));
    const files = [...unfinished, ...uncounted.map((fixture) => this.fileOf(fixture))];
    for (const file of files) await rm(file, { force: true });
  }

  private async writeSettings(): Promise<this> {
    await this.writeJson(SETTINGS, { formatVersion: FORMAT_VERSION, ...this.settings });
    return this;
  }

  private write(file: string, content: string | Uint8Array): Promise<void> {
    const draft = `${file}.${process.pid}${UNFINISHED}`;
    const write = async () => {
      await mkdir(join(this.path, 'games'), { recursive: true, mode: 0o700 });
      await writeFile(draft, content, { flush: true });
      await rename(draft, file);
    };
    return write().catch(cannot('write', file));
  }
}

const filesIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder)).map((name) => join(folder, name));

const cannot =
  (verb: string, file: string, advice = '') =>
  ({ message }: Error): never => {
    throw new Refusal('storage-failed', `cannot ${verb} ${file}: ${message}${advice}`);
  };
