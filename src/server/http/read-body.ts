import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { brotliDecompress, gunzip, inflate } from 'node:zlib';
import getRawBody from 'raw-body';
import { MIB } from '../../engine/bytes.js';
import { decodeText } from '../../engine/decode-text.js';
import { InvalidInput, quote } from '../../engine/refusal.js';
import { messageOf } from '../config/operator-error.js';
import { Problem } from '../errors/problem.js';

const DECOMPRESSORS = new Map([
  ['gzip', promisify(gunzip)],
  ['x-gzip', promisify(gunzip)],
  ['deflate', promisify(inflate)],
  ['br', promisify(brotliDecompress)],
]);

const invalidBody = (detail: string) => new InvalidInput({ pointer: '', detail });

/** Whether the sender has sent all of the request, though its body may not have been read. */
export const hasArrived = (request: IncomingMessage): boolean =>
  request.complete || request.readableLength >= Number(request.headers['content-length']);

/** Reads the body, and decompresses it. The limit holds both before and after that. */
export async function readBytes(request: IncomingMessage, limit = MIB): Promise<Buffer> {
  const bytes = await receive(request, limit);
  const coding = request.headers['content-encoding']?.toLowerCase();
  return coding === undefined || bytes.length === 0 ? bytes : decompress(bytes, coding, limit);
}

/** A body is JSON whatever its content type says, and an empty one means `{}`. */
export function parseJson(bytes: Buffer): unknown {
  let text: string;
  try {
    text = decodeText(bytes, { fatal: true });
  } catch {
    throw invalidBody('the body is not valid UTF-8; send JSON in that encoding');
  }
  try {
    return JSON.parse(text.trim() || '{}');
  } catch (error) {
    throw invalidBody(`the body is not JSON: ${messageOf(error)}`);
  }
}

async function receive(request: IncomingMessage, limit: number): Promise<Buffer> {
  try {
    return await getRawBody(request, { limit, length: request.headers['content-length'] });
  } catch (error) {
    // The rest is read and dropped, or a client that is still sending would never see the response.
    request.resume();
    if (error instanceof Error && 'status' in error && error.status === 413) {
      throw new Problem('too-large', `the body may be at most ${limit / MIB} MiB`);
    }
    throw invalidBody(`the body is incomplete: ${messageOf(error)}`);
  }
}

async function decompress(bytes: Buffer, coding: string, limit: number): Promise<Buffer> {
  const decompressor = DECOMPRESSORS.get(coding);
  if (!decompressor) {
    // Some clients put a charset such as `utf-8` in this header. Their bodies are not compressed.
    if (!/gzip|deflate|br|zstd|compress/.test(coding)) return bytes;
    throw invalidBody(
      `Content-Encoding ${quote(coding)} is not supported; use gzip, deflate or br`,
    );
  }
  try {
    return await decompressor(bytes, { maxOutputLength: limit });
  } catch (error) {
    if (error instanceof RangeError) {
      throw new Problem('too-large', `the body may be at most ${limit / MIB} MiB, decompressed`);
    }
    throw invalidBody(`Content-Encoding is ${coding}, but the body is not: ${messageOf(error)}`);
  }
}
