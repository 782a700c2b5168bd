import type { Request } from 'express';
import { hash, subtle } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Dto } from '../../engine/input/fields.js';
import { validate } from '../../engine/input/validate.js';
import { InvalidInput } from '../../engine/refusal.js';
import type { Idempotency } from '../runtime/request-context.js';

/** Reads `Idempotency-Key`. A body with other spacing, or its fields reordered, is the same request. */
export async function idempotencyOf(request: Request, dto?: Dto): Promise<Idempotency | undefined> {
  const key = request.get('Idempotency-Key');
  if (key === undefined) return undefined;
  if (!/^[ -~]{1,255}$/.test(key)) {
    const detail = 'Idempotency-Key must be 1 to 255 printable ASCII characters';
    throw new InvalidInput({ pointer: '/Idempotency-Key', detail });
  }
  // The class normalises the body, so that a move in another letter case is the same request too.
  if (dto) request.body = validate(dto, request.body);
  const body: unknown = request.body;
  // A save file may be large, and `subtle` hashes on another thread.
  const content = Buffer.isBuffer(body)
    ? Buffer.from(await subtle.digest('SHA-256', body)).toString('hex')
    : stringify(body);
  return { key, fingerprint: hash('sha256', `${request.url} ${String(content)}`, 'base64url') };
}
