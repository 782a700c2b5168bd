import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { Request, Response } from 'express';
import { finished } from 'node:stream';
import { InvalidInput, quote, Refusal } from '../../../engine/refusal.js';
import { DatabaseUnavailable } from '../../database/errors.js';
import { Overloaded } from '../../errors/overloaded.js';
import { Problem } from '../../errors/problem.js';
import { log } from '../../runtime/log.js';
import { RateLimits } from '../rate-limits.js';
import { allowedMethods } from './allowed-methods.js';
import { PROBLEM_TYPE, toDetails } from './problem-details.js';

const RETRY = { retryAfterSeconds: 1 };

/** Turns whatever was thrown into `application/problem+json`. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly limits: RateLimits) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();

    let problem = toProblem(error, request, response);
    if (problem instanceof Problem && problem.extras.failedToAuthenticate) {
      problem = (await this.limits.countFailure(request.ip)) ?? problem;
    }
    // A response that has begun can only be cut short, which tells the client that it is incomplete.
    if (response.headersSent) response.destroy();
    else send(problem, response);
  }
}

function toProblem(error: unknown, request: Request, response: Response): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Overloaded) return new Problem('overloaded', error.message, RETRY);
  if (error instanceof DatabaseUnavailable) {
    log.error({ err: error }, 'the database failed');
    const detail = 'the database cannot be used just now; retry with the same Idempotency-Key';
    return new Problem('storage-unavailable', detail, RETRY);
  }
  if (error instanceof HttpException && error.getStatus() === 404)
    return noRoute(request, response);
  // Express's own refusals: a malformed escape in a path, or a range beyond the end of a file.
  if (error instanceof HttpException && error.getStatus() < 500) {
    const detail = `the path or a header is at fault: ${quote(error.message)}`;
    return new InvalidInput({ pointer: '', detail });
  }
  log.error({ err: error }, 'a request failed');
  return new Problem('internal-error', 'the server has a fault, which is in its log');
}

function noRoute(request: Request, response: Response): Problem {
  const { method, path } = request;
  const allowed = allowedMethods(request).join(', ');
  if (allowed === '') {
    return new Problem(
      'route-not-found',
      `there is no ${method} ${quote(path)}; /docs lists the routes`,
    );
  }
  response.setHeader('Allow', allowed);
  return new Problem('method-not-allowed', `${quote(path)} takes ${allowed}, but not ${method}`);
}

function send(problem: Refusal, response: Response): void {
  const extras = problem instanceof Problem ? problem.extras : {};
  const body = toDetails(problem);
  const { status } = body;
  if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  if (extras.retryAfterSeconds) response.setHeader('Retry-After', extras.retryAfterSeconds);
  response.status(status).type(PROBLEM_TYPE);
  if (response.shouldKeepAlive || response.req.complete) response.json(body);
  else sendAndLinger(JSON.stringify(body), response);
}

/** Closes only after the whole request has arrived, or its sender could lose the response. */
function sendAndLinger(text: string, response: Response): void {
  response.setHeader('Content-Length', Buffer.byteLength(text)).write(text);
  finished(response.req.resume(), () => response.end());
}
