import type { RouteSpec } from '../route.js';
import { exampleOf, refTo } from '../schema/components.js';
import { fieldsOf } from '../schema/fields.js';
import { headers } from './headers.js';
import { problemResponses } from './problem-responses.js';

const PATH_PARAMETERS: Record<string, object> = {
  id: { description: 'The `id` that creating it gave.' },
  systemId: { description: 'A system of the galaxy.', example: 's1' },
  planetId: { description: "In a generated galaxy, red's capital is `p1`.", example: 'p1' },
  fleetId: { description: 'A fleet of the galaxy.', example: 'f1' },
  buildId: { description: "A planet's project, or an entry of its queue.", example: 'b1' },
};

const TEXT = { type: 'string' };
const header = (name: string, description: string) => ({
  name,
  in: 'header',
  description,
  schema: TEXT,
});

export const SHARED_PARAMETERS = {
  watchKey: {
    name: 'watchKey',
    in: 'query',
    description: "A seat's watch key, in place of a token. It reads what that seat reads.",
    schema: TEXT,
  },
  idempotencyKey: header(
    'Idempotency-Key',
    'Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect.',
  ),
  ifMatch: header('If-Match', 'An `ETag` of this game. If the game has changed since: 412.'),
  ifNoneMatch: header('If-None-Match', 'An earlier `ETag`. If it still holds: 304.'),
  lastEventId: header('Last-Event-ID', 'The `seq` of the last report seen. It outranks `after`.'),
};

const SECURITY = {
  public: [],
  optional: [{ token: [] }, {}],
  player: [{ token: [] }],
  watcher: [{ token: [] }, {}],
};

/** The examples that operations refer to, by the name of their schema. */
export type Examples = Record<string, { value: unknown }>;

/** A route as an OpenAPI operation. */
export function describeOperation(
  route: RouteSpec,
  method: string,
  path: string,
  examples: Examples,
): object {
  const keyed = method === 'post' && route.access === 'player' && !route.ignoresKeys;
  const cacheable = route.versioned && method === 'get';
  const shared: Record<keyof typeof SHARED_PARAMETERS, unknown> = {
    watchKey: route.access === 'watcher',
    idempotencyKey: keyed,
    ifMatch: route.versioned,
    ifNoneMatch: cacheable,
    lastEventId: route.alsoReturns?.['text/event-stream'],
  };
  return {
    operationId: route.id,
    summary: route.summary,
    description: route.description,
    'x-access': route.access,
    security: SECURITY[route.access],
    parameters: [
      ...pathParameters(path),
      ...queryParameters(route),
      ...Object.entries(shared)
        .filter(([, applies]) => applies)
        .map(([name]) => ({ $ref: `#/components/parameters/${name}` })),
    ],
    requestBody: requestBody(route),
    responses: {
      [route.status ?? 200]: success(route, path, keyed, examples),
      ...(cacheable && { 304: { description: 'Nothing has changed.', headers: headers('ETag') } }),
      ...problemResponses(route, { path, keyed, hasBody: method !== 'get' }),
    },
  };
}

function pathParameters(path: string): object[] {
  return [...path.matchAll(/{(\w+)}/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: TEXT,
    ...PATH_PARAMETERS[name],
  }));
}

/** They have no examples, which Swagger UI would send unasked. */
function queryParameters({ query }: RouteSpec): object[] {
  return [...fieldsOf(query ?? null)].map(([name, { description, shape }]) => {
    const schema = shape.schema();
    return { name, in: 'query', description, schema, ...('items' in schema && { explode: false }) };
  });
}

function requestBody({ upload, body, examples }: RouteSpec): object | undefined {
  if (upload) return { required: true, content: upload.content() };
  if (!body) return undefined;
  const titled = Object.entries(examples ?? { Example: exampleOf(body) });
  return {
    required: [...fieldsOf(body).values()].some((field) => field.required),
    content: {
      'application/json': {
        schema: refTo(body),
        examples: Object.fromEntries(titled.map(([title, value]) => [title, { value }])),
      },
    },
  };
}

function success(route: RouteSpec, path: string, keyed: boolean, examples: Examples): object {
  const { status, returns, alsoReturns, versioned } = route;
  if (status === 204) return { description: 'Deleted.' };
  if (returns) examples[returns.name] = { value: route.answerExample?.() ?? exampleOf(returns) };
  const json = returns && {
    schema: refTo(returns),
    examples: { Example: { $ref: `#/components/examples/${returns.name}` } },
  };
  const createsGame = status === 201 && /^\/v1\/(maze-games|galaxies)/.test(path);
  return {
    description: status === 201 ? 'Created, and saved.' : 'Success.',
    headers: headers(
      status === 201 && 'Location',
      (versioned ?? createsGame) && 'ETag',
      keyed && 'Idempotent-Replayed',
    ),
    content: { ...(json && { 'application/json': json }), ...alsoReturns },
  };
}
