import type { GameTypes } from '../../server/saves/game.js';
import { SaveHash } from './save-hash.js';
import { FORMAT, FORMAT_VERSION, type SaveHeader } from './save.dto.js';

/** Lays out a save file: the text of `start`, of each `add` and of `finish`, in that order. */
export class SaveWriter {
  private readonly header: SaveHeader<GameTypes>;
  private readonly hash: SaveHash;
  private separator = '\n';

  constructor(game: Omit<SaveHeader<GameTypes>, 'format' | 'formatVersion'>) {
    this.header = { format: FORMAT, formatVersion: FORMAT_VERSION, ...game };
    this.hash = new SaveHash(this.header);
  }

  start(): string {
    return `${JSON.stringify(this.header).slice(0, -1)},"journal":[`;
  }

  /** @param entries each as JSON with sorted keys */
  add(entries: string[]): string {
    if (entries.length === 0) return '';
    for (const entry of entries) this.hash.add(entry);
    const text = this.separator + entries.join(',\n');
    this.separator = ',\n';
    return text;
  }

  finish(snapshot: unknown): string {
    return `\n],"hash":"${this.hash.finish(snapshot)}"}\n`;
  }
}
