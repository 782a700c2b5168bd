import { hash, subtle } from 'node:crypto';
import type { Request } from 'express';
import { stringify } from 'safe-stable-stringify';
import type { Retry } from '../call.js';
import { Problem } from '../problems/problem.js';

/** Reads `Idempotency-Key`. The order of a body's fields and its spacing make no other request. */
export async function retryOf(request: Request): Promise<Retry | undefined> {
  const key = request.get('Idempotency-Key');
  if (key === undefined) return undefined;
  if (!/^[ -~]{1,255}$/.test(key)) {
    const detail = 'Idempotency-Key must be 1 to 255 printable ASCII characters';
    throw Problem.invalid({ pointer: '/Idempotency-Key', detail });
  }
  const body: unknown = request.body;
  // A save file may be large, and `subtle` hashes on another thread.
  const content = Buffer.isBuffer(body)
    ? Buffer.from(await subtle.digest('SHA-256', body)).toString('hex')
    : stringify(body);
  return { key, fingerprint: hash('sha256', `${request.url} ${String(content)}`, 'base64url') };
}
