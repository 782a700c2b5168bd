import type { NextFunction, Request, Response } from 'express';
import { log } from '../runtime/log.js';
import { metrics } from '../runtime/metrics.js';
import { Call } from './call.js';

/** Times and logs each request. The query, which may hold a key, is left out. */
export function observe(request: Request, response: Response, next: NextFunction): void {
  const start = performance.now();
  const { method, path } = request;
  response.on('close', () => {
    const ms = performance.now() - start;
    const call = Call.of(response);
    const status = response.statusCode;
    metrics.requestSeconds.observe({ operation: call?.route.id ?? 'other', status }, ms / 1000);
    log.info(
      { method, path: printable(path), status, ms: Math.round(ms), player: call?.player?.id },
      'request',
    );
  });
  next();
}

/** A slip such as `&` for `?` puts a secret into the path. */
const printable = (path: string) =>
  path
    .slice(0, 200)
    .replace(/[^!-~]/g, '?')
    .replace(/(sm[twi]_)[\w-]+/g, '$1***');
