import { STATUS_CODES } from 'node:http';
import type { Refusal } from '../../../engine/refusal.js';
import { statusOf } from '../../errors/catalogue.js';
import type { ProblemDetails } from './problem.dto.js';

export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

export function toDetails({ code, message, errors }: Refusal): ProblemDetails {
  const status = statusOf(code);
  const title = STATUS_CODES[status] ?? 'Error';
  const details = { type: 'about:blank', title, status, code, detail: message };
  return errors.length > 0 ? { ...details, errors: [...errors] } : details;
}
