import type { Request, RequestHandler } from 'express';
import { quote } from '../../engine/refusal.js';
import type { Settings } from '../config/settings.js';
import { Problem } from '../errors/problem.js';

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|::1|\[::1\])$/i;

/**
 * Refuses what a browser sends for a page from another site. CORS alone would only hide the response,
 * after the request had had its effect.
 */
export function refuseForeignPages({ host, trustProxy, corsOrigins }: Settings): RequestHandler {
  // A site can point its own name at 127.0.0.1, and its pages then pass for this server's own.
  const checksHost = LOOPBACK.test(host) && trustProxy === 0;

  return (request, _response, next) => {
    const { origin, host: named } = request.headers;
    if (checksHost && named && !LOOPBACK.test(request.hostname)) {
      const detail = `this server is for localhost, not ${quote(named)}; behind a proxy, set TRUST_PROXY`;
      throw new Problem('forbidden-host', detail);
    }
    if (origin && !isListed(origin, corsOrigins) && !isOwn(origin, request)) {
      const detail = `a page from ${quote(origin)} may not call this server; serve it from localhost, or add its origin to CORS_ORIGINS`;
      throw new Problem('forbidden-origin', detail);
    }
    next();
  };
}

function isListed(origin: string, origins: Settings['corsOrigins']): boolean {
  if (origins === '*' || origins.includes(origin)) return true;
  return origins.includes('localhost') && LOOPBACK.test(parse(origin)?.hostname ?? '');
}

function isOwn(origin: string, request: Request): boolean {
  // Browsers send this over HTTPS and to localhost, and it holds whatever a proxy does to `Host`.
  if (request.headers['sec-fetch-site'] === 'same-origin') return true;
  // nginx's `$host` leaves out the port.
  const page = parse(origin);
  return page !== undefined && [page.host, page.hostname].includes(request.host);
}

const parse = (origin: string): URL | undefined =>
  URL.canParse(origin) ? new URL(origin) : undefined;
