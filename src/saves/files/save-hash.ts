import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { GameTypes } from '../game.js';
import type { SaveHeader } from './save.dto.js';

/**
 * SHA-256 of these lines, each JSON with sorted keys: the header less the name, every entry of the
 * journal, and the engine's final snapshot. A file may so be reformatted, but not edited.
 */
export class SaveHash {
  private readonly hash = createHash('sha256');

  constructor({ name, ...header }: SaveHeader<GameTypes>) {
    this.add(stringify(header));
  }

  add(line: string): void {
    this.hash.update(`${line}\n`);
  }

  finish(snapshot: unknown): string {
    this.add(String(stringify(snapshot)));
    return this.hash.digest('hex');
  }
}
