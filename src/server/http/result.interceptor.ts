import { HttpStatus, Injectable } from '@nestjs/common';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import type { Request, Response } from 'express';
import { map, type Observable } from 'rxjs';
import { Result } from '../runtime/result.js';
import { isNotModified } from './etags.js';
import { stateOf } from './request-state.js';
import { sendJson } from './send-json.js';

/** Turns a service's `Result` into a body, `ETag`, `Location` and `Idempotent-Replayed`, or a 304. */
@Injectable()
export class ResultInterceptor implements NestInterceptor {
  intercept(host: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const [request, response] = host.getArgs<[Request, Response]>();
    const toResult = (value: unknown) => (value instanceof Result ? value : new Result(value));
    return next.handle().pipe(map((value) => bodyOf(toResult(value), request, response)));
  }
}

/**
 * Does the interceptor's work for a busy route that takes `@Res()`. When Nest sends a response itself,
 * it keeps the whole request in a `WeakMap` until a full garbage collection.
 */
export function sendResult(response: Response, result: Result<object>): void {
  sendJson(response, bodyOf(result, response.req, response) as object);
}

function bodyOf({ data, facts }: Result<unknown>, request: Request, response: Response): unknown {
  const { route } = stateOf(response);
  if (facts.isReplay) response.setHeader('Idempotent-Replayed', 'true');
  if (route.status === HttpStatus.CREATED) {
    const created = data as { id: string };
    const collection = request.path.split('/', 3).join('/').toLowerCase();
    response.setHeader(
      'Location',
      route.location?.(created, request.params) ?? `${collection}/${created.id}`,
    );
  }
  if (facts.versionTag === undefined) return data;

  const etag = `"${facts.versionTag}"`;
  response.setHeader('ETag', etag);
  if (!isNotModified(request, etag)) return data;
  response.status(HttpStatus.NOT_MODIFIED);
  return undefined;
}
