import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** Each file's content by its path, or where it leads if it is a link. */
type Files = Record<string, string | Buffer | { link: string }>;

const isLink = (content: Files[string]): content is { link: string } =>
  typeof content === 'object' && 'link' in content;

export function writeTree(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (isLink(content)) symlinkSync(content.link, file);
    else writeFileSync(file, content);
  }
}

export function zip(files: Files): Promise<Buffer> {
  const file = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    if (isLink(content)) file.addBuffer(Buffer.from(content.link), path, { mode: 0o120777 });
    else file.addBuffer(Buffer.from(content), path);
  }
  file.end();
  return buffer(file.outputStream);
}

/** Changes a zip's bytes, to make one that the library would not write. */
export const tampered = (bytes: Buffer, from: string, to: string): Buffer =>
  Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');
