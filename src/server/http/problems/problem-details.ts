import { STATUS_CODES } from 'node:http';
import { statusOf } from '../../errors/catalogue.js';
import type { Problem } from '../../errors/problem.js';
import type { ProblemDetails } from './problem.dto.js';

export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

export function toDetails({ code, message, extras }: Problem): ProblemDetails {
  const status = statusOf(code);
  const title = STATUS_CODES[status] ?? 'Error';
  return { type: 'about:blank', title, status, code, detail: message, errors: extras.errors };
}
