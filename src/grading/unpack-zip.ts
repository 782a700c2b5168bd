import { constants } from 'node:fs';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Entry, fromBufferPromise, validateFileName } from 'yauzl';
import { BadSubmission, listed } from './bad-submission.js';
import { decodeName, isClutter } from './file-names.js';
import type { SubmissionFiles } from './submission-files.js';

/** Clutter is not unpacked, but listing it takes time. */
const MAX_ENTRIES = 65_535;

/** Replaces a zip among a student's files by a folder of the same name. */
export async function unpackZip(path: string, files: SubmissionFiles): Promise<void> {
  try {
    await unpack(path, files);
  } catch (error) {
    if (error instanceof BadSubmission) throw error;
    throw new BadSubmission(`${listed([path])} cannot be unpacked: ${(error as Error).message}`);
  }
}

async function unpack(path: string, files: SubmissionFiles): Promise<void> {
  // Names are decoded here, since macOS writes UTF-8 and does not say so.
  const zip = await fromBufferPromise(files.take(path), { decodeStrings: false });
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} files`);
  const wanted = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const given = decodeName(entry.fileNameRaw).replaceAll('\\', '/');
    if (validateFileName(given) !== null) {
      throw new BadSubmission(
        `${listed([path])} reaches outside its folder, with ${listed([given])}`,
      );
    }
    const name = posix.normalize(given);
    if (name.endsWith('/') || isClutter(name)) continue;
    if (entry.isEncrypted()) throw new Error('it has a password');
    // The library refuses an entry that turns out larger than it says.
    files.reserve(posix.join(path, name), entry.uncompressedSize);
    wanted.set(posix.join(path, name), entry);
  }
  for (const [file, entry] of wanted) {
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (isLink(entry)) files.addLink(file, decodeName(content));
    else files.contents.set(file, content);
  }
}

/** The upper half of these attributes is a file's mode on Unix. */
const isLink = ({ externalFileAttributes }: Entry): boolean =>
  ((externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
