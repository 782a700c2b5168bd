import { stringify } from 'safe-stable-stringify';
import type { Entry, GameTypes, Start } from '../definition.js';
import type { Match } from '../match.js';
import { Refusal } from '../refusal.js';
import { SaveHash } from './save-hash.js';
import { FORMAT, FORMAT_VERSION, type SaveHeader } from './save.dto.js';

/** An entry as the journal, a save file and its hash hold it: JSON with sorted keys. */
export const entryText = <T extends GameTypes>(entry: Entry<T>): string =>
  stringify(entry as object);

/** Lays out a save file: the text of `start`, of each `add` and of `finish`, in that order. */
export class SaveWriter {
  private readonly header: SaveHeader<GameTypes>;
  private readonly hash: SaveHash;
  private separator = '\n';

  constructor(
    kind: string,
    start: Start<GameTypes>,
    seat: { name: string; side: string },
    at: number,
  ) {
    const { rulesVersion, setup, world } = start;
    const format = { format: FORMAT, formatVersion: FORMAT_VERSION };
    this.header = { ...format, kind, rulesVersion, ...seat, at, setup, world };
    this.hash = new SaveHash(this.header);
  }

  start(): string {
    return `${JSON.stringify(this.header).slice(0, -1)},"journal":[`;
  }

  /** @param entries each from `entryText` */
  add(entries: string[]): string {
    if (entries.length === 0) return '';
    this.hash.add(entries.join('\n'));
    const text = this.separator + entries.join(',\n');
    this.separator = ',\n';
    return text;
  }

  /** @param arena what an arena recorded beside the game, which the hash does not cover */
  finish(snapshot: unknown, arena?: object): string {
    const last = { hash: this.hash.finish(snapshot), arena };
    return `\n],${JSON.stringify(last).slice(1)}\n`;
  }
}

/** The text of a match's save file. */
export function saveMatch<T extends GameTypes>(match: Match<T>, arena?: object): string {
  const { game, start, side } = match;
  if (start.isFromView) {
    const detail = `a ${game.name} that was made from a view has no history to save`;
    throw new Refusal('invalid-request', detail);
  }
  const writer = new SaveWriter(game.name, start, { name: start.setup.name, side }, match.at);
  const journal = writer.add(match.entries.map(entryText));
  return writer.start() + journal + writer.finish(game.snapshot(match.state), arena);
}
