import { lstat, readdir, readFile, readlink } from 'node:fs/promises';
import { posix } from 'node:path';
import { BadSubmission, listed } from './bad-submission.js';
import { decodeName, isClutter, pathIn } from './file-names.js';
import { mayBeProgram } from './find-program.js';
import { SubmissionFiles } from './submission-files.js';
import type { Submission } from './submissions.js';
import { unpackZip } from './unpack-zip.js';

/** A zip may be inside another, but no deeper. */
const MAX_ZIP_DEPTH = 2;

/** Reads a student's files. Zips are unpacked only to find a program, since one beside it may be its data. */
export async function readSubmission({ parts }: Submission): Promise<SubmissionFiles> {
  const files = new SubmissionFiles();
  for (const { source, path, isLink } of parts) {
    if (isLink)
      throw new BadSubmission('The submission is a link that reaches outside its folder.');
    await readTree(source, posix.normalize(path), files);
  }
  for (let depth = 0; depth < MAX_ZIP_DEPTH; depth++) {
    const paths = [...files.contents.keys()];
    if (paths.some(mayBeProgram)) break;
    for (const zip of paths.filter((path) => /\.zip$/i.test(path))) await unpackZip(zip, files);
  }
  files.copyLinks();
  return files;
}

/** It follows no link, and opens nothing but plain files. */
async function readTree(source: Buffer, path: string, files: SubmissionFiles): Promise<void> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new BadSubmission(`The submission's ${listed([path])} cannot be read (${code}).`);
  };
  if (path !== '.' && isClutter(path)) return;
  const stats = await lstat(source).catch(unreadable);
  files.reserve(path, stats.isFile() ? stats.size : 0);
  if (stats.isSymbolicLink()) files.addLink(path, await readlink(source));
  else if (stats.isFile()) files.contents.set(path, await readFile(source).catch(unreadable));
  else if (stats.isDirectory()) {
    for (const name of await readdir(source, 'buffer').catch(unreadable)) {
      await readTree(pathIn(source, name), posix.join(path, decodeName(name)), files);
    }
  }
}
