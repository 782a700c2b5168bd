/** Hidden files, and what archivers, editors and interpreters leave behind. */
const CLUTTER = /^(\..*|__MACOSX|__pycache__|venv|Thumbs\.db|desktop\.ini)$/s;

export const isClutter = (path: string): boolean =>
  path.split('/').some((name) => CLUTTER.test(name));

/** Reads a name as UTF-8. macOS writes accents as characters of their own, which this joins to their letters. */
export const decodeName = (bytes: Buffer): string => bytes.toString().normalize('NFC');

/** Joins a path in bytes, since only those open a file whose name is not in UTF-8. */
export const pathIn = (folder: Buffer, name: Buffer): Buffer =>
  Buffer.concat([folder, Buffer.from('/'), name]);
