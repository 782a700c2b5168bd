import { Refusal, type Fault } from '../../engine/refusal.js';
import type { ProblemCode } from './catalogue.js';

export type { Fault };

interface Extras {
  errors?: Fault[];
  retryAfterSeconds?: number;
  /** A token, key or code was wrong, which counts against the caller's address. */
  failedToAuthenticate?: boolean;
}

/** A refusal by the server rather than by a game's rules. Whoever throws it has changed nothing. */
export class Problem extends Refusal {
  constructor(
    code: ProblemCode | Refusal,
    detail: string,
    readonly extras: Extras = {},
  ) {
    super(typeof code === 'string' ? code : code.code, detail);
  }

  override get errors(): readonly Fault[] {
    return this.extras.errors ?? [];
  }

  /** A 400 that names the first fault and lists them all. */
  static invalid(...errors: Fault[]): Problem {
    return new Problem('invalid-request', summarise(errors), { errors });
  }
}

function summarise([first, ...others]: Fault[]): string {
  const more = others.length > 0 ? ` (and ${others.length} more, in errors)` : '';
  return `${first?.detail ?? 'invalid'}${more}`;
}

/** A user's text, made fit to appear in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export const gameOver = () => new Problem('game-over', 'this game has ended');
