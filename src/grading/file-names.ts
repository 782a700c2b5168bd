import { isUtf8 } from 'node:buffer';

/** Hidden files, and what archivers, editors and interpreters leave behind. */
const CLUTTER = /^(\..*|__MACOSX|__pycache__|venv|Thumbs\.db|desktop\.ini)$/s;

export const isClutter = (path: string): boolean =>
  path.split('/').some((name) => CLUTTER.test(name));

/** A name from another system may not be in UTF-8, and macOS writes accents as characters of their own. */
export const decodeName = (bytes: Buffer): string =>
  bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1').normalize('NFC');

/** Joins a path in bytes, since only those open a file whose name is not in UTF-8. */
export const pathIn = (folder: Buffer, name: Buffer): Buffer =>
  Buffer.concat([folder, Buffer.from('/'), name]);
