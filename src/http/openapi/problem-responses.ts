import { STATUS_CODES } from 'node:http';
import { PROBLEMS, statusOf } from '../problems/catalogue.js';
import { ProblemDetails } from '../problems/problem.dto.js';
import type { RouteSpec } from '../route.js';
import { refTo } from '../schema/components.js';

type Meaning = [code: string, meaning: string];

const SHARED_STATUSES = [400, 401, 403, 404, 412, 413, 422, 429, 500, 503];

const nameOf = (status: number) => String(STATUS_CODES[status]).replaceAll(' ', '');

const catalogued = (status: number): Meaning[] =>
  Object.entries(PROBLEMS)
    .filter(([, problem]) => problem[0] === status)
    .map(([code, [, meaning]]) => [code, meaning]);

/** The answers that many routes share, by name. */
export const sharedResponses = (): Record<string, object> =>
  Object.fromEntries(
    SHARED_STATUSES.map((status) => [nameOf(status), response(status, catalogued(status))]),
  );

/** Every problem that a route can answer with, by status. */
export function problemResponses(
  route: RouteSpec,
  { keyed, hasBody, hasId }: { keyed: boolean; hasBody: boolean; hasId: boolean },
): Record<number, object> {
  const own = Object.entries(route.refusals ?? {});
  const statuses = [
    ...[400, 429, 500, 503],
    ...(route.access === 'public' ? [] : [401]),
    ...(hasId ? [404] : []),
    ...(route.versioned ? [412] : []),
    ...(hasBody ? [413] : []),
    ...(keyed ? [422] : []),
    ...own.map(([code]) => statusOf(code)),
  ];
  return Object.fromEntries(
    statuses.map((status) => {
      const meanings = own.filter(([code]) => statusOf(code) === status);
      if (status === 409) return [status, response(status, meanings)];
      const extra = meanings.filter(([code]) => !(code in PROBLEMS));
      if (extra.length > 0) return [status, response(status, [...extra, ...catalogued(status)])];
      return [status, { $ref: `#/components/responses/${nameOf(status)}` }];
    }),
  );
}

function response(status: number, meanings: Meaning[]): object {
  const [code, detail] = meanings[0] ?? [];
  const errors = status === 400 ? [{ pointer: '/name', detail: 'name must be text' }] : undefined;
  const example = {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail,
    errors,
  };
  const retryAfter = { description: 'Seconds to wait.', schema: { type: 'integer' } };
  return {
    description: meanings.map(([name, meaning]) => `- \`${name}\`: ${meaning}`).join('\n'),
    ...([429, 503].includes(status) && { headers: { 'Retry-After': retryAfter } }),
    content: { 'application/problem+json': { schema: refTo(ProblemDetails), example } },
  };
}
