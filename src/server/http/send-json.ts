import { stringifyChunked } from '@discoveryjs/json-ext';
import { StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Caller } from '../runtime/caller.js';
import type { Scheduler } from '../runtime/scheduler.js';
import { JSON_TYPE } from './preferred-format.js';
import { findState } from './request-state.js';

/** A response with more values than this takes over a millisecond or so to serialise. */
const MAX_VALUES_IN_ONE_STEP = 10_000;
const PIECE_CHARACTERS = 32 * 1024;

/** A large response is serialised in pieces, each only when the reader has room for it. */
export function sendJson(response: Response, body: object): void {
  response.setHeader('Content-Type', JSON_TYPE);
  const state = findState(response);
  if (state && !state.route.isTimed && estimateValues(body) > MAX_VALUES_IN_ONE_STEP) {
    const pieces = Readable.from(piecesOf(body, state.scheduler, state.context), {
      objectMode: false,
    });
    // This fails only when the reader has gone, and then nobody is left to tell.
    pipeline(pieces, response).catch(() => undefined);
    return;
  }
  state?.scheduler.chargeTo(state.context);
  const json = JSON.stringify(body);
  response.setHeader('Content-Length', Buffer.byteLength(json)).end(json);
}

/** A response of JSON text that is still being made. If that fails, the response is cut short. */
export function streamJson(text: Readable, disposition?: string): StreamableFile {
  return new StreamableFile(text, { type: JSON_TYPE, disposition }).setErrorHandler((_, response) =>
    (response as Response).destroy(),
  );
}

async function* piecesOf(
  body: object,
  scheduler: Scheduler,
  caller: Caller,
): AsyncGenerator<string> {
  await scheduler.yieldToOthers(caller);
  for (const piece of stringifyChunked(body, { highWaterMark: PIECE_CHARACTERS })) {
    yield piece;
    await scheduler.yieldToOthers(caller);
  }
}

/** Estimates each list from its first item, so that it is quick for a response of any size. */
function estimateValues(value: unknown): number {
  if (typeof value === 'string') return 1 + value.length / 32;
  if (typeof value !== 'object' || value === null) return 1;
  if (Array.isArray(value)) return 1 + value.length * estimateValues(value[0]);
  let count = 1;
  for (const key in value) count += estimateValues((value as Record<string, unknown>)[key]);
  return count;
}
