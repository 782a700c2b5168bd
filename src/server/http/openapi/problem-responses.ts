import { STATUS_CODES } from 'node:http';
import { refTo } from '../../../engine/input/fields.js';
import type { Fault } from '../../../engine/refusal.js';
import { meanings, type ProblemCode, statusOf } from '../../errors/catalogue.js';
import { ProblemDetails } from '../problems/problem.dto.js';
import type { RouteSpec } from '../route.js';
import { headers } from './headers.js';

type Meanings = Record<string, string>;

/** The responses that many routes share, by name. */
const SHARED: Record<string, Meanings> = {
  InvalidRequest: meanings('invalid-request'),
  Unauthorized: meanings('unauthorized'),
  Forbidden: meanings('forbidden-origin', 'forbidden-host'),
  GameNotFound: meanings('game-not-found'),
  BoardNotFound: meanings('board-not-found'),
  TournamentNotFound: meanings('tournament-not-found'),
  StaleVersion: meanings('stale-version'),
  RequestTimeout: meanings('request-timeout'),
  TooLarge: meanings('too-large'),
  IdempotencyKeyReused: meanings('idempotency-key-reused'),
  RateLimited: meanings('rate-limited'),
  ServerFault: meanings('internal-error', 'game-damaged'),
  Unavailable: meanings('overloaded', 'storage-unavailable'),
};

const EXAMPLE_ERRORS: Record<string, Fault[]> = {
  'invalid-request': [{ pointer: '/name', detail: 'name must be text' }],
  'invalid-board': [{ line: 3, column: 2, detail: 'The symbol "?" is unknown.' }],
  'invalid-save': [{ pointer: '/hash', detail: 'its hash does not match its contents' }],
};

export const sharedResponses = (): Record<string, object> =>
  Object.fromEntries(Object.entries(SHARED).map(([name, codes]) => [name, response(codes)]));

/** Every problem that a route can respond with, by status. */
export function problemResponses(
  route: RouteSpec,
  { path, keyed, hasBody }: { path: string; keyed: boolean; hasBody: boolean },
): Record<number, object> {
  // A retried creation returns 404 if what it created has been deleted since.
  const mayBeGone = path.includes('{id}') || (keyed && route.status === 201);
  const all: Meanings = {
    ...route.refusals,
    ...meanings('invalid-request', 'rate-limited', 'internal-error', 'game-damaged'),
    ...meanings('forbidden-origin', 'forbidden-host', 'overloaded', 'storage-unavailable'),
    ...(route.access !== 'public' && meanings('unauthorized')),
    ...(mayBeGone && meanings(notFoundCode(path))),
    ...(route.versioned && meanings('stale-version')),
    ...(hasBody && meanings('request-timeout', 'too-large')),
    ...(keyed && meanings('idempotency-key-reused')),
  };
  const byStatus: Record<number, Meanings> = {};
  for (const [code, meaning] of Object.entries(all))
    (byStatus[statusOf(code)] ??= {})[code] = meaning;
  return Object.fromEntries(
    Object.entries(byStatus).map(([status, codes]) => [status, shared(codes) ?? response(codes)]),
  );
}

function notFoundCode(path: string): ProblemCode {
  if (path.startsWith('/v1/boards')) return 'board-not-found';
  return path.startsWith('/v1/tournaments') ? 'tournament-not-found' : 'game-not-found';
}

function shared(codes: Meanings): object | undefined {
  const list = (some: Meanings) => Object.keys(some).join();
  const [name] = Object.entries(SHARED).find(([, others]) => list(others) === list(codes)) ?? [];
  return name === undefined ? undefined : { $ref: `#/components/responses/${name}` };
}

/** Describes an error response. The codes all have one status, and the first is used as the example. */
function response(codes: Meanings): object {
  const entries = Object.entries(codes);
  const [code = '', detail] = entries[0] ?? [];
  const status = statusOf(code);
  const example = {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail,
    errors: EXAMPLE_ERRORS[code],
  };
  return {
    description: entries.map(([name, meaning]) => `- \`${name}\`: ${meaning}`).join('\n'),
    headers: headers([429, 503].includes(status) && 'Retry-After'),
    content: {
      'application/problem+json': { schema: refTo(ProblemDetails), example },
    },
  };
}
