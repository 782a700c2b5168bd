import type { Response } from 'express';
import type { RequestContext } from '../runtime/request-context.js';
import type { Scheduler } from '../runtime/scheduler.js';
import type { DeclaredRoute } from './route.js';

/** What the access guard has learnt of a request, for the code that runs after it. */
interface RequestState {
  route: DeclaredRoute;
  context: RequestContext;
  scheduler: Scheduler;
}

export function setState(response: Response, state: RequestState): void {
  response.locals.state = state;
}

/** Returns `undefined` for a request that matched no route. */
export const findState = (response: Response): RequestState | undefined =>
  response.locals.state as RequestState | undefined;

export const stateOf = (response: Response): RequestState => response.locals.state as RequestState;
