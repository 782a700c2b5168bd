import { createHash } from 'node:crypto';
import { posix, win32 } from 'node:path';
import { MIB } from '../engine/bytes.js';
import { BadSubmission, listed } from './bad-submission.js';

const MAX_MIB = 64;
/** Folders and links count too. */
const MAX_FILES = 5000;
/** With this limit, the paths of all files fit on a compiler's command line. */
const MAX_PATH_BYTES = 300;

/** One student's files, in memory, by their paths within the submission. It refuses too many and too large ones. */
export class SubmissionFiles {
  readonly contents = new Map<string, Buffer>();
  private readonly links = new Map<string, string>();
  private readonly paths = new Set(['.']);
  private bytes = 0;

  /** Counts a file and the folders above it, before it is read. */
  reserve(path: string, bytes: number): void {
    if (Buffer.byteLength(path) > MAX_PATH_BYTES) {
      throw new BadSubmission(`The submission has a path that is too long: ${listed([path])}`);
    }
    for (let next = path; !this.paths.has(next); next = posix.dirname(next)) this.paths.add(next);
    this.bytes += bytes;
    if (this.paths.size > MAX_FILES) {
      throw new BadSubmission(`The submission has more than ${MAX_FILES} files.`);
    }
    if (this.bytes > MAX_MIB * MIB) {
      throw new BadSubmission(
        `The submission is too large: more than ${MAX_MIB} MiB when unpacked.`,
      );
    }
  }

  /** Removes a file, and gives its content. */
  take(path: string): Buffer {
    const content = this.contents.get(path) ?? Buffer.alloc(0);
    this.contents.delete(path);
    this.bytes -= content.length;
    return content;
  }

  addLink(path: string, target: string): void {
    const inside = posix.join(posix.dirname(path), target);
    if (win32.isAbsolute(target) || inside.split('/')[0] === '..') {
      throw new BadSubmission(`${listed([path])} is a link that reaches outside its folder.`);
    }
    this.links.set(path, inside);
  }

  /** Replaces each link to a file by a copy, so that no link is ever written to disk. */
  copyLinks(): void {
    for (const [path, target] of this.links) {
      const content = this.contents.get(target);
      if (!content) continue;
      this.reserve(path, content.length);
      this.contents.set(path, content);
    }
    this.links.clear();
  }

  /** It changes whenever a name or a content does. */
  digest(): string {
    const hash = createHash('sha256');
    for (const [path, content] of [...this.contents].sort(([a], [b]) => (a < b ? -1 : 1))) {
      hash.update(`${path}\0${content.length}\0`).update(content);
    }
    return hash.digest('hex');
  }
}
