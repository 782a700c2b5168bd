import type { ExecutionContext } from '@nestjs/common';
import { applyDecorators, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { Request } from 'express';
import type { Dto } from './schema/fields.js';

/** A body or an answer in OpenAPI's words, by media type. */
export type Content = Record<string, { schema: object; example: unknown }>;

/** All that there is to say of a route. The guards enforce it, and the OpenAPI document shows it. */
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
  query?: Dto;
  body?: Dto;
  /** Bodies that work as they stand, by title. The first is the one that Swagger UI offers. */
  examples?: Record<string, unknown>;
  /** A body that is a file. It has its own reader and its own description. */
  upload?: { read: (request: Request) => Promise<unknown>; content: () => Content };
  status?: 201 | 204;
  returns?: Dto;
  /** For an answer whose fields' own examples would not fit together. */
  answerExample?: () => unknown;
  /** Answers that are not JSON. */
  alsoReturns?: Content;
  /** Whether the route sends a game's `ETag`, and heeds conditions on it. */
  versioned?: boolean;
  /** A POST that changes nothing, or whose outcome is a secret and so is not kept. */
  ignoresKeys?: boolean;
  /** The meaning of each code with which the route may refuse, beyond those of all routes. */
  refusals?: Record<string, string>;
}

const ROUTE = Symbol('route');
const declared = new Map<string, RouteSpec>();

export function Route(spec: RouteSpec): MethodDecorator {
  if (declared.has(spec.id)) throw new Error(`two routes have the id ${spec.id}`);
  declared.set(spec.id, spec);
  return applyDecorators(
    SetMetadata(ROUTE, spec),
    HttpCode(spec.status ?? 200),
    ApiOperation({ operationId: spec.id }),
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
