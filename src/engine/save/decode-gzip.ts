import { Inflate, Z_BUF_ERROR } from 'pako';
import { MIB } from '../bytes.js';
import { Refusal } from '../refusal.js';
import { InvalidSave } from './invalid-save.js';

/** The most that an import takes, and the most that a gzipped save may unpack to. */
export const MAX_SAVE_BYTES = 32 * MIB;

const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Unpacks a save file if it is gzipped, and otherwise returns it as it is. It throws a `Refusal`. */
export function decodeGzip(file: Uint8Array): Uint8Array {
  if (!isGzip(file)) return file;
  const inflate = new LimitedInflate();
  if (!inflate.push(file, true)) {
    const state = inflate.err === Z_BUF_ERROR ? 'truncated' : `damaged: ${inflate.msg}`;
    throw new InvalidSave(`the save is a gzip file that is ${state}`);
  }
  if (isGzip(inflate.result)) throw new InvalidSave('the save is gzipped twice; unpack it once');
  return inflate.result;
}

/** Stops as soon as the output passes the limit, since a small file can unpack to gigabytes. */
class LimitedInflate extends Inflate {
  private size = 0;

  override onData(chunk: Uint8Array<ArrayBuffer>): void {
    this.size += chunk.length;
    if (this.size > MAX_SAVE_BYTES) {
      const detail = `the save is a gzip file that unpacks to more than ${MAX_SAVE_BYTES / MIB} MiB`;
      throw new Refusal('too-large', detail);
    }
    super.onData(chunk);
  }
}
