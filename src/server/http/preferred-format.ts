import type { Request } from 'express';

export const JSON_TYPE = 'application/json; charset=utf-8';

export function preferredFormat(request: Request, textType = 'text/plain'): 'json' | 'text' {
  // An `Accept` entry that names a charset matches only an offer that names it too.
  const offer = `${textType}; charset=utf-8`;
  return request.accepts(JSON_TYPE, offer) === offer ? 'text' : 'json';
}
