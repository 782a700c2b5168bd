import type { ExecutionContext } from '@nestjs/common';
import { applyDecorators, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiBody, ApiExtension, ApiExtraModels, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Request } from 'express';
import type { Dto } from '../../engine/input/dto.js';

/** The OpenAPI description of a body or an answer, by media type. */
export type Content = Record<string, { schema: object; example: unknown }>;

/** A route's access rule and documentation. Its query and body are declared by `@Query()` and `@Body()`. */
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
  status?: 201 | 204;
  /** The `Location` of a 201. By default it is the new id, under the route's top collection. */
  location?: (created: { id: string }, path: Request['params']) => string;
  returns?: Dto;
  /** An example answer, for when one built from the fields' examples would be inconsistent. */
  answerExample?: () => unknown;
  /** Answers that are not JSON. */
  alsoReturns?: Content;
  /** Whether the route sends a game's `ETag`, and supports conditional requests. */
  versioned?: boolean;
  /** Ignores `Idempotency-Key`, because the POST changes nothing or its answer is a secret. */
  ignoresKeys?: boolean;
  /** The error codes that are particular to this route, with their meanings. */
  refusals?: Record<string, string>;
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
  const { id, summary, description, access, status = 200, returns, upload } = spec;
  return applyDecorators(
    SetMetadata(ROUTE, spec),
    HttpCode(status),
    ApiOperation({ operationId: id, summary, description, security: SECURITY[access] }),
    ApiExtension('x-access', access),
    ApiResponse({ status, type: returns, description: OUTCOMES[status] }),
    // This keeps Swagger from describing the upload's class. `content` gives the real description.
    ...(upload ? [ApiBody({ schema: {} }), ApiExtraModels(...(upload.models ?? []))] : []),
  );
}

export function routeById(id = ''): RouteSpec {
  const spec = declared.get(id);
  if (!spec) throw new Error(`${id} has no @Route, and so no access rule`);
  return spec;
}

export function routeOf(context: ExecutionContext): RouteSpec {
  const handler = context.getHandler();
  return (Reflect.getMetadata(ROUTE, handler) as RouteSpec | undefined) ?? routeById(handler.name);
}
