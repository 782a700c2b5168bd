import type { IncomingMessage } from 'node:http';
import getRawBody from 'raw-body';
import { messageOf } from '../config/operator-error.js';
import { Problem } from './problems/problem.js';

export const MIB = 2 ** 20;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function readBytes(request: IncomingMessage, limit = MIB): Promise<Buffer> {
  try {
    return await getRawBody(request, { limit, length: request.headers['content-length'] });
  } catch (error) {
    // The rest is read and dropped, or a client that is still sending would never see the answer.
    request.resume();
    if (error instanceof Error && 'status' in error && error.status === 413) {
      throw new Problem('too-large', `the body may be at most ${limit / MIB} MiB`);
    }
    throw Problem.invalid({ pointer: '', detail: `the body is incomplete: ${messageOf(error)}` });
  }
}

/** A body is JSON whatever its content type says, and an empty one means `{}`. */
export async function readJson(request: IncomingMessage): Promise<unknown> {
  const bytes = await readBytes(request);
  try {
    return JSON.parse(utf8.decode(bytes).trim() || '{}');
  } catch (error) {
    throw Problem.invalid({ pointer: '', detail: `the body is not JSON: ${messageOf(error)}` });
  }
}
