import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Dto } from '../../engine/input/fields.js';
import { validate } from '../../engine/input/validate.js';
import { Limits } from '../config/limits.js';
import { Scheduler } from '../runtime/scheduler.js';
import { GameClock } from '../saves/game-clock.js';
import { Admission } from './admission.js';
import { idempotencyOf } from './idempotency-key.js';
import { hasArrived, parseJson, readBytes } from './read-body.js';
import { stateOf } from './request-state.js';

/** The query or body of a route that takes none. */
class Nothing {
  [field: string]: never;
}

/**
 * Reads the body, and refuses a query or a body that the route does not take, which no pipe would see.
 * It runs after the access guard, so that no body is read for a caller who is refused there.
 */
@Injectable()
export class InputGuard implements CanActivate {
  constructor(
    private readonly admission: Admission,
    private readonly scheduler: Scheduler,
    private readonly clock: GameClock,
    private readonly limits: Limits,
  ) {}

  async canActivate(host: ExecutionContext): Promise<boolean> {
    const [request, response] = host.getArgs<[Request, Response]>();
    const { route, context } = stateOf(response);

    if (request.url.includes('?')) {
      // A watch key is a credential, not a field.
      const { watchKey, ...query } = request.query;
      Object.defineProperty(request, 'query', { value: refuseUndeclared(query, route.query) });
    }

    if (request.method === 'GET' || request.method === 'HEAD') {
      await this.scheduler.yieldToOthers(context);
      return true;
    }
    if (route.upload?.isLarge) await this.admission.admitLargeUpload(context, response);
    const body = await this.whileReceiving(request, response, route.upload?.read ?? readBytes);
    context.receivedAt ??= this.clock.now();
    // Parsing and validating a large body is long work, so it waits for the caller's turn.
    await this.scheduler.yieldToOthers(context);
    if (Buffer.isBuffer(body)) context.bodyBytes = body.length;
    request.body = route.upload ? body : refuseUndeclared(parseJson(body as Buffer), route.body);
    route.prepareBody?.(request.body);
    if (request.method === 'POST' && context.player && !route.ignoresKeys) {
      context.idempotency = await idempotencyOf(request, route.body);
    }
    return true;
  }

  /** Reads the body under `senderStallMs`, which allows a longer silence than `readerStallMs`. */
  private whileReceiving(
    request: Request,
    response: Response,
    read: (request: Request) => Promise<unknown>,
  ): Promise<unknown> {
    if (hasArrived(request)) return read(request);
    response.setTimeout(this.limits.senderStallMs);
    return read(request).finally(() => response.setTimeout(this.limits.readerStallMs));
  }
}

function refuseUndeclared(value: unknown, dto: Dto | undefined): unknown {
  return dto ? value : validate(Nothing, value);
}
