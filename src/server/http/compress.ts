import compression from 'compression';
import type { Request, RequestHandler, Response } from 'express';

/** A smaller response, such as that to a maze move, fits a packet or two, and is not worth compressing. */
const MIN_BYTES = 2048;

/** Compresses responses. Streams say `no-transform`, and are compressed by `sendEvents` instead. */
export const compress = (): RequestHandler => compression({ threshold: MIN_BYTES, filter });

function filter(request: Request, response: Response): boolean {
  if (![206, 304].includes(response.statusCode)) return compression.filter(request, response);
  // A range counts the bytes of the plain file. Both statuses must repeat the `Vary` of a 200.
  response.vary('Accept-Encoding');
  return false;
}
