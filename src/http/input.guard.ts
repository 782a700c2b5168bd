import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { callOf } from './call.js';
import { readJson } from './read-body.js';
import { retryOf } from './retries/retry-of.js';
import { validate } from './schema/validate.js';

/** The query or body of a route that takes none. */
class Nothing {
  [field: string]: never;
}

/**
 * Reads and validates the query and the body. It is a guard, after the one for access, so that no
 * body is read for a stranger, and so that a route which takes nothing still refuses unknown fields.
 */
@Injectable()
export class InputGuard implements CanActivate {
  async canActivate(context: ExecutionContext): Promise<boolean> {
    const call = callOf(context);
    const { request, route } = call;

    // A watch key is a credential, not a field.
    const { watchKey, ...query } = request.query;
    const dto = route.query ?? Nothing;
    call.query = Object.keys(query).length > 0 ? validate(dto, query, true) : new dto();

    if (request.method === 'GET' || request.method === 'HEAD') return true;
    request.body = route.upload
      ? await route.upload.read(request)
      : validate(route.body ?? Nothing, await readJson(request));
    if (request.method === 'POST' && call.player && !route.ignoresKeys) {
      call.retry = await retryOf(request);
    }
    return true;
  }
}
