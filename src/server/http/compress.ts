import compression from 'compression';
import type { RequestHandler } from 'express';

/** A smaller answer, such as that to a maze move, fits a packet or two, and is not worth the time. */
const MIN_BYTES = 2048;

/**
 * Compresses large answers and static files. An `ETag` names a version of a game, and so stays the
 * same in every encoding. Streams say `no-transform`, and are left to `sendEvents`.
 */
export function compress(): RequestHandler {
  return compression({ threshold: MIN_BYTES });
}
