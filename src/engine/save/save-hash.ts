import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { stringify } from 'safe-stable-stringify';
import type { GameTypes } from '../definition.js';
import type { SaveHeader } from './save.dto.js';

/**
 * SHA-256 of these lines, each JSON with sorted keys: the header less the name, every entry of the
 * journal, and the engine's final snapshot. A file may so be reformatted, but not edited.
 */
export class SaveHash {
  private readonly hash = sha256.create();

  constructor({ name, ...header }: SaveHeader<GameTypes>) {
    this.add(stringify(header));
  }

  add(line: string): void {
    this.hash.update(`${line}\n`);
  }

  finish(snapshot: unknown): string {
    this.add(String(stringify(snapshot)));
    return bytesToHex(this.hash.digest());
  }
}
