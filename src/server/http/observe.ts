import type { NextFunction, Request, Response } from 'express';
import { log } from '../runtime/log.js';
import { metrics } from '../runtime/metrics.js';
import { findState } from './request-state.js';

/** The status that nginx logs for a request whose connection ended before its response began. */
const NO_RESPONSE = 499;

interface RequestRecord {
  status: number;
  ms: number;
  method?: string;
  path?: string;
  player?: string;
  /** The response had begun, but the connection ended before all of it was sent. */
  cutOff?: true;
}

/** Times and logs each request. The query, which may hold a key, is left out. */
export function observe(request: Request, response: Response, next: NextFunction): void {
  const start = performance.now();
  const { method, path } = request;

  // A piped response has more than ten listeners for its end, which Node would report as a leak.
  response.setMaxListeners(20);
  response.on('close', () => {
    const state = findState(response);
    const hasResponded = response.headersSent;
    const record: RequestRecord = {
      method,
      path: printable(path),
      status: hasResponded ? response.statusCode : NO_RESPONSE,
      ms: performance.now() - start,
      player: state?.context.player?.id,
      cutOff: hasResponded && !response.writableFinished ? true : undefined,
    };
    recordRequest(record, state?.route.id);
  });
  next();
}

export function recordRequest(record: RequestRecord, operation = 'other'): void {
  metrics.requestSeconds.observe({ operation, status: record.status }, record.ms / 1000);
  log.info({ ...record, ms: Math.round(record.ms) }, 'request');
}

/** Hides keys and tokens too, since a typo such as `&` for `?` puts them into the path. */
const printable = (path: string) =>
  path
    .slice(0, 200)
    .replace(/[^!-~]/g, '?')
    .replace(/(sm[twi]_)[\w-]+/g, '$1***');
