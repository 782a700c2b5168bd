import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request, Response } from 'express';
import { NotModified } from './not-modified.js';
import { Problem } from './problems/problem.js';
import type { RouteSpec } from './route.js';

export interface Identity {
  id: string;
  name: string;
}

/** A request that may be a repeat: its `Idempotency-Key`, and a hash of what it asks. */
export interface Retry {
  key: string;
  fingerprint: string;
}

/** One request as the services see it: who calls, on what conditions, and the answer's headers. */
export class Call {
  player?: Identity;
  watchKey?: string;
  retry?: Retry;
  query: object = {};
  /** Throws if the token has been replaced since the request came. For calls that last. */
  reauthenticate?: () => Promise<unknown>;

  private constructor(
    readonly route: RouteSpec,
    readonly request: Request,
    readonly response: Response,
  ) {}

  static begin(context: ExecutionContext, route: RouteSpec): Call {
    const [request, response] = context.getArgs<[Request, Response]>();
    // An answer is for one caller, and is checked again before it is reused.
    response.setHeader('Cache-Control', 'private, no-cache').vary('Authorization');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    return (response.locals.call = new Call(route, request, response));
  }

  static of(response: Response): Call | undefined {
    return response.locals.call as Call | undefined;
  }

  /** The player, on a route whose access rule demands one. */
  get me(): Identity {
    if (!this.player) throw new Error(`${this.route.id} needs a player, but does not demand one`);
    return this.player;
  }

  /** Picks the format that the client prefers, and makes it the answer's content type. */
  negotiate(): 'json' | 'text' {
    const format = this.request.accepts('json', 'text') === 'text' ? 'text' : 'json';
    this.response.vary('Accept').type(format);
    return format;
  }

  /** @param isCurrent whether a tag names the present version, in any of its representations */
  checkIfMatch(isCurrent: (tag: string) => boolean): void {
    const tags = this.request.headers['if-match'];
    if (tags === undefined || tags === '*' || listed(tags).some(isCurrent)) return;
    throw new Problem('stale-version', 'the game has changed; read it again for its present ETag');
  }

  /** Express would not do this for `fetch`, whose conditional requests say `no-cache`. */
  checkIfNoneMatch(etag: string): void {
    const tags = this.request.headers['if-none-match'];
    if (tags === undefined) return;
    if (tags === '*' || listed(tags).some((tag) => tag === etag || tag === `W/${etag}`)) {
      throw new NotModified();
    }
  }

  setHeader(name: string, value: string): void {
    this.response.setHeader(name, value);
  }
}

const listed = (header: string) => header.split(',').map((tag) => tag.trim());

/** For code that runs after the access guard, which begins the call. */
export const callFor = (response: Response): Call => response.locals.call as Call;

export const callOf = (context: ExecutionContext): Call => callFor(context.getArgByIndex(1));

/** Injects the `Call`. */
export const TheCall = createParamDecorator((_, context: ExecutionContext) => callOf(context));

/** Injects the query, as an instance of the route's `query` class. */
export const TheQuery = createParamDecorator(
  (_, context: ExecutionContext) => callOf(context).query,
);
