import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { DatabaseUnavailable } from '../../database/errors.js';
import { Refusal } from '../../engine/refusal.js';
import { log } from '../../runtime/log.js';
import { Overloaded } from '../../runtime/overloaded.js';
import { NotModified } from '../not-modified.js';
import { RateLimits } from '../rate-limits.js';
import { statusOf } from './catalogue.js';
import type { ProblemDetails } from './problem.dto.js';
import { Problem, quote } from './problem.js';

const RETRY = { retryAfterSeconds: 1 };

/** Turns whatever was thrown into `application/problem+json`. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly limits: RateLimits) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    if (error instanceof NotModified) {
      response.status(304).end();
      return;
    }

    let problem = toProblem(error, request);
    if (problem.particulars.failedToAuthenticate) {
      problem = (await this.limits.countFailure(request.ip)) ?? problem;
    }
    // An answer that has begun can only be cut short, which tells the client that it is incomplete.
    if (response.headersSent) response.destroy();
    else send(problem, response);
  }
}

function toProblem(error: unknown, request: Request): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) return new Problem(error, error.message);
  if (error instanceof Overloaded) return new Problem('overloaded', error.message, RETRY);
  if (error instanceof DatabaseUnavailable) {
    log.error({ err: error }, 'the database failed');
    const detail = 'the database cannot be used just now; retry with the same Idempotency-Key';
    return new Problem('storage-unavailable', detail, RETRY);
  }
  if (error instanceof HttpException && error.getStatus() === 404) {
    const detail = `there is no ${request.method} ${quote(request.path)}; /docs lists the routes`;
    return new Problem('route-not-found', detail);
  }
  if (error instanceof HttpException && error.getStatus() === 400) {
    return Problem.invalid({ pointer: '', detail: 'the path has a malformed percent escape' });
  }
  log.error({ err: error }, 'a request failed');
  return new Problem('internal-error', 'the server has a fault, which is in its log');
}

function send({ code, message, particulars }: Problem, response: Response): void {
  const status = statusOf(code);
  const body: ProblemDetails = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail: message,
    errors: particulars.errors,
  };
  response.removeHeader('ETag');
  response.removeHeader('Location');
  if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  if (particulars.retryAfterSeconds)
    response.setHeader('Retry-After', particulars.retryAfterSeconds);
  response.status(status).type('application/problem+json').json(body);
}
