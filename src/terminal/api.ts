import type { Client } from 'openapi-fetch';
import type { components, paths } from '../client/schema.js';
import { OperatorError } from '../config/operator-error.js';
import { safe } from './safe-text.js';

type Schemas = components['schemas'];

export type Api = Client<paths>;
export type MazeGame = Schemas['MazeGame'];
export type Turn = Schemas['Turn'];
export type Move = Turn['move'];
export type Point = Schemas['Point'];

interface Answer<T> {
  /** Some routes can answer with text, but only when asked to. */
  data?: T | string;
  /** A proxy may answer with a page in place of the server's problem. */
  error?: Partial<Schemas['ProblemDetails']>;
  response: Response;
}

/** The body of a success. A refusal ends the program, in the server's words. */
export function bodyOf<T extends object>({ data, error, response }: Answer<T>): T {
  if (typeof data === 'object') return data;
  throw new OperatorError(safe(error?.detail ?? `the server answered ${response.status}`));
}
