import { applyDecorators, type ExecutionContext, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiBody, ApiExtension, ApiExtraModels, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Request } from 'express';
import { type Dto, hasFields } from '../../engine/input/fields.js';
import { applyFields } from './openapi/apply-fields.js';

/** The OpenAPI description of a body or a response, by media type. */
export type Content = Record<string, { schema: object; example: unknown }>;

/** A route's access rule and documentation. Its inputs are the classes of its handler's parameters. */
export interface RouteSpec {
  /** The operation's id, which generated clients use as a name. */
  id: string;
  summary: string;
  description?: string;
  /**
   * - `public`: anybody
   * - `optional`: anybody, but a token counts if there is one
   * - `player`: needs a token
   * - `watcher`: needs a token, or the game's watch key
   */
  access: 'public' | 'optional' | 'player' | 'watcher';
  /** Example bodies that work unchanged, by title. The first is the one that Swagger UI offers. */
  examples?: Record<string, unknown>;
  /** A body that is a file. It has its own reader and its own description. */
  upload?: {
    read: (request: Request) => Promise<unknown>;
    content: () => Content;
    models?: Dto[];
    /** A player sends one large file at a time, and only a few players do so at once. */
    isLarge?: boolean;
  };
  /** Changes a JSON body before it is validated. */
  prepareBody?: (body: unknown) => void;
  status?: 201 | 204;
  /** The `Location` of a 201. By default it is the new id, under the route's top collection. */
  location?: (created: { id: string }, path: Request['params']) => string;
  returns?: Dto;
  /** An example response, for when one built from the fields' examples would be inconsistent. */
  responseExample?: () => unknown;
  /** Responses that are not JSON. */
  alsoReturns?: Content;
  /** Whether the route sends a game's `ETag`, and supports conditional requests. */
  versioned?: boolean;
  /** The caller's clock runs while the response is made, so it is serialised in one step. */
  isTimed?: boolean;
  /** Ignores `Idempotency-Key`, because the POST changes nothing or its response is a secret. */
  ignoresKeys?: boolean;
  /** The error codes that are particular to this route, with their meanings. */
  refusals?: Record<string, string>;
}

export interface DeclaredRoute extends RouteSpec {
  query?: Dto;
  body?: Dto;
}

/** An empty requirement means that a request with no token may be accepted. */
const SECURITY: Record<RouteSpec['access'], Record<string, string[]>[]> = {
  public: [],
  optional: [{ token: [] }, {}],
  player: [{ token: [] }],
  watcher: [{ token: [] }, {}],
};

const OUTCOMES = { 200: 'Success.', 201: 'Created, and saved.', 204: 'Deleted.' };

const ROUTE = Symbol('route');
const declared = new Map<string, RouteSpec>();

export function Route(spec: RouteSpec): MethodDecorator {
  if (declared.has(spec.id)) throw new Error(`two routes have the id ${spec.id}`);
  declared.set(spec.id, spec);
  return (controller, method, descriptor) => {
    const types = Reflect.getMetadata('design:paramtypes', controller, method) as Dto[];
    decoratorsOf({ ...spec, ...inputsAmong(types) })(controller, method, descriptor);
  };
}

/** The name of a query's class ends in `Query`, and any other class with fields is the body's. */
function inputsAmong(types: Dto[]): Pick<DeclaredRoute, 'query' | 'body'> {
  const inputs = types.filter(hasFields);
  const query = inputs.find(({ name }) => name.endsWith('Query'));
  return { query, body: inputs.find((input) => input !== query) };
}

function decoratorsOf(route: DeclaredRoute): MethodDecorator {
  const { id, summary, description, access, status = 200, query, body, returns, upload } = route;
  for (const dto of [query, body, returns, ...(upload?.models ?? [])]) if (dto) applyFields(dto);
  return applyDecorators(
    SetMetadata(ROUTE, route),
    HttpCode(status),
    ApiOperation({ operationId: id, summary, description, security: SECURITY[access] }),
    ApiExtension('x-access', access),
    ApiResponse({ status, type: returns, description: OUTCOMES[status] }),
    // This keeps Swagger from describing the upload's class. `content` gives the real description.
    ...(upload ? [ApiBody({ schema: {} }), ApiExtraModels(...(upload.models ?? []))] : []),
  );
}

export function routeById(id: string): RouteSpec {
  const spec = declared.get(id);
  if (!spec) throw new Error(`${id} has no @Route, and so no access rule`);
  return spec;
}

export function routeOf(context: ExecutionContext): DeclaredRoute {
  const handler = context.getHandler();
  const route = Reflect.getMetadata(ROUTE, handler) as DeclaredRoute | undefined;
  if (!route) throw new Error(`${handler.name} has no @Route, and so no access rule`);
  return route;
}
