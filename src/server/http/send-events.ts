import type { Response } from 'express';
import { once } from 'node:events';
import { pipeline, type Writable } from 'node:stream';
import { constants, createGzip } from 'node:zlib';
import { jsonLine } from '../../engine/json-line.js';
import { Refusal } from '../../engine/refusal.js';
import { log } from '../runtime/log.js';
import { stateOf } from './request-state.js';

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-cache, no-transform',
  // Without this, nginx holds the events back until its buffer is full.
  'X-Accel-Buffering': 'no',
};

/** Each event is flushed at once. The small window keeps a stream to about 70 KB of memory. */
const GZIP = { flush: constants.Z_SYNC_FLUSH, windowBits: 13, memLevel: 5 };

type ServerEvent = { type: string; data: object; id?: number } | 'heartbeat';

/**
 * Sends server-sent events, and asks for the next only when the reader has room for it. Nest's
 * `@Sse` cannot make its producer wait, and invents event ids, which would break resuming.
 * An error before the first event gets the usual error response.
 */
export async function sendEvents(
  response: Response,
  events: AsyncIterable<ServerEvent>,
  { compress = false } = {},
): Promise<void> {
  const { signal } = stateOf(response).context;
  let body: Writable | undefined;
  try {
    for await (const event of events) {
      body ??= begin(response, compress);
      if (response.req.method === 'HEAD') break;
      if (!body.write(format(event))) await once(body, 'drain', { signal });
    }
  } catch (err) {
    if (!body) throw err;
    // The game, the key or the database is gone. The reader learns which when it reconnects.
    if (!signal.aborted && !(err instanceof Refusal)) log.warn({ err }, 'a stream was ended');
  }
  (body ?? response).end();
}

/** Sends the headers, and returns the stream to write the events to. */
function begin(response: Response, compress: boolean): Writable {
  let body: Writable = response;
  if (compress && response.req.acceptsEncodings('gzip')) {
    const gzip = (body = createGzip(GZIP));
    response.setHeader('Content-Encoding', 'gzip');
    // This fails only when the reader has gone, which ends the events too.
    pipeline(gzip, response, () => undefined);
  }
  response.vary('Accept-Encoding').writeHead(200, HEADERS);
  body.write('retry: 1000\n\n');
  return body;
}

function format(event: ServerEvent): string {
  if (event === 'heartbeat') return ': heartbeat\n\n';
  const idLine = event.id === undefined ? '' : `id: ${event.id}\n`;
  return `event: ${event.type}\n${idLine}data: ${jsonLine(event.data)}\n`;
}
