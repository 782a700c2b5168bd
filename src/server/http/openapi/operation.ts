import { fieldsOf } from '../../../engine/input/fields.js';
import type { RouteSpec } from '../route.js';
import { exampleOf, nameOf, type Schema, type Schemas } from './examples.js';
import { headers } from './headers.js';
import { problemResponses } from './problem-responses.js';

const PATH_PARAMETERS: Record<string, object> = {
  id: { description: 'The `id` that was returned when it was created.' },
  systemId: { description: 'A system of the galaxy.', example: 's1' },
  planetId: { description: "In a generated galaxy, red's capital is `p1`.", example: 'p1' },
  fleetId: { description: 'A fleet of the galaxy.', example: 'f1' },
  entryId: { description: 'An entry of the tournament.' },
  playerId: { description: 'An assistant of the tournament.' },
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
    description:
      "A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too.",
    schema: TEXT,
  },
  idempotencyKey: header(
    'Idempotency-Key',
    'Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect.',
  ),
  ifMatch: header(
    'If-Match',
    'An `ETag` of this game. If the game has changed since, the response is 412.',
  ),
  ifNoneMatch: header(
    'If-None-Match',
    'An earlier `ETag`. If the game has not changed since, the response is 304.',
  ),
  lastEventId: header('Last-Event-ID', 'The `seq` of the last report seen. It overrides `after`.'),
};

/** What this file reads of an operation that @nestjs/swagger has built. */
export interface Operation {
  operationId: string;
  parameters: { name: string; in: string; schema: Schema; 'x-known-values'?: string[] }[];
  requestBody?: { content: JsonContent };
  responses: Record<number, { content?: JsonContent }>;
}

interface JsonContent {
  'application/json': { schema: Schema };
}

export interface Components {
  schemas: Schemas;
  /** The example responses that operations refer to, by the name of their schema. */
  examples: Record<string, { value: unknown }>;
}

/** Adds what follows from the API's conventions: shared parameters, headers, examples and errors. */
export function completeOperation(
  operation: Operation,
  { route, method, path }: { route: RouteSpec; method: string; path: string },
  components: Components,
): object {
  const status = route.status ?? 200;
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
    ...operation,
    parameters: [
      ...pathParameters(path),
      ...queryParameters(operation),
      ...Object.entries(shared)
        .filter(([, applies]) => applies)
        .map(([name]) => ({ $ref: `#/components/parameters/${name}` })),
    ],
    requestBody: requestBody(operation, route, components.schemas),
    responses: {
      [status]: {
        ...operation.responses[status],
        headers: successHeaders(route, keyed),
        content: successContent(operation.responses[status]?.content, route, components),
      },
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

/** Drops the parameters' examples, since Swagger UI would send them with every request. */
function queryParameters({ parameters }: Operation): object[] {
  return parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ schema, 'x-known-values': knownValues, ...parameter }) => ({
      ...parameter,
      schema: { ...schema, 'x-known-values': knownValues, example: undefined },
      ...(schema.items && { explode: false }),
    }));
}

function requestBody({ requestBody }: Operation, route: RouteSpec, schemas: Schemas) {
  if (route.upload) return { required: true, content: route.upload.content() };
  if (!requestBody) return undefined;
  const { schema } = requestBody.content['application/json'];
  const titled = Object.entries(route.examples ?? { Example: exampleOf(schema, schemas) });
  const examples = Object.fromEntries(titled.map(([title, value]) => [title, { value }]));
  // An empty body means `{}`, so a body is required only if one of its fields is.
  const required = schemas[nameOf(schema)]?.required !== undefined;
  return { required, content: { 'application/json': { schema, examples } } };
}

function successHeaders({ status, versioned, returns }: RouteSpec, keyed: boolean) {
  if (status === 204) return undefined;
  const createsGame = status === 201 && 'version' in fieldsOf(returns ?? Object);
  return headers(
    status === 201 && 'Location',
    (versioned ?? createsGame) && 'ETag',
    keyed && 'Idempotent-Replayed',
  );
}

function successContent(json: JsonContent | undefined, route: RouteSpec, components: Components) {
  if (!json) return route.alsoReturns;
  const { schema } = json['application/json'];
  const value = route.responseExample?.() ?? exampleOf(schema, components.schemas);
  components.examples[nameOf(schema)] = { value };
  const examples = { Example: { $ref: `#/components/examples/${nameOf(schema)}` } };
  return { 'application/json': { schema, examples }, ...route.alsoReturns };
}
