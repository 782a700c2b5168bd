import busboy from 'busboy';
import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { MIB } from '../../engine/bytes.js';
import { pointerTo } from '../../engine/input/json-limits.js';
import { InvalidInput, quote } from '../../engine/refusal.js';
import { messageOf } from '../config/operator-error.js';
import { readBytes } from './read-body.js';

const MAX_PARTS = 10;

/** A multipart form that has a part named `file`. */
export interface FileForm {
  file: Buffer;
  fileName?: string;
  /** The other parts, except those that a browser sends for fields that were left blank. */
  fields: Record<string, string>;
}

interface Part {
  content: Buffer | string;
  fileName?: string;
}

export async function parseForm(request: IncomingMessage, body: Buffer): Promise<FileForm> {
  const { file, ...others } = await parseParts(request, body);
  if (!file) throw new InvalidInput({ pointer: '/file', detail: 'the form has no part "file"' });
  const fields = Object.entries(others)
    .map(([name, { content }]) => [name, checkEncoding(name, String(content))] as const)
    .filter(([, text]) => text !== '');
  const { content, fileName } = file;
  const bytes = Buffer.isBuffer(content) ? content : Buffer.from(checkEncoding('file', content));
  return { file: bytes, fileName, fields: Object.fromEntries(fields) };
}

/** Reads a file that is either the whole body, or the only part of a form. */
export async function readFile(request: IncomingMessage, limit: number): Promise<Buffer> {
  const body = await readBytes(request, limit);
  if (!/^multipart\/.*boundary=/i.test(request.headers['content-type'] ?? '')) return body;
  const { file, fields } = await parseForm(request, body);
  const [name] = Object.keys(fields);
  if (name === undefined) return file;
  const detail = `${quote(name)} is unknown here; send only the part "file"`;
  throw new InvalidInput({ pointer: pointerTo([name]), detail });
}

/** Refuses text with U+FFFD, which the parser puts in place of bytes that are not UTF-8. */
function checkEncoding(name: string, text: string): string {
  if (!text.includes('\ufffd')) return text;
  const detail = `the form's field ${quote(name)} is not valid UTF-8; send it in that encoding`;
  throw new InvalidInput({ pointer: pointerTo([name]), detail });
}

async function parseParts({ headers }: IncomingMessage, body: Buffer) {
  const parts = new Map<string, Part>();
  try {
    const limits = { parts: MAX_PARTS, fieldSize: Infinity };
    const form = busboy({ headers, defParamCharset: 'utf8', limits });
    await new Promise((resolve, reject) => {
      const add = (name: string | undefined = '', part: Part) => {
        if (parts.has(name)) reject(new Error('a part is given twice'));
        parts.set(name, part);
      };
      form.on('field', (name, content: string | undefined) => {
        if (content === undefined) reject(new Error('a part has an unknown charset'));
        else add(name, { content });
      });
      form.on('file', (name, stream, { filename }) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        stream.on('end', () => add(name, { content: Buffer.concat(chunks), fileName: filename }));
      });
      pipeline(inSlices(body), form.on('error', reject)).then(resolve, reject);
    });
  } catch (error) {
    throw new InvalidInput({ pointer: '', detail: `the form cannot be read: ${messageOf(error)}` });
  }
  return Object.fromEntries(parts);
}

/** Pauses between slices, so that parsing a large form does not hold up other requests. */
async function* inSlices(body: Buffer): AsyncGenerator<Buffer> {
  const size = MIB / 4;
  for (let start = 0; start < body.length; start += size) {
    if (start > 0) await setImmediate();
    yield body.subarray(start, start + size);
  }
}
