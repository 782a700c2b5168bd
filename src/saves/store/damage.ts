import { DatabaseUnavailable } from '../../database/errors.js';
import { Problem } from '../../http/problems/problem.js';
import { log } from '../../runtime/log.js';
import { Overloaded } from '../../runtime/overloaded.js';

/** What to throw for a failure to read a game's rows: all but the expected ones mean damage. */
export function asDamage(gameId: string, error: unknown): Error {
  // TypeORM parses JSON columns as it reads, so bad JSON arrives as a failure of the database.
  const isOutage = error instanceof DatabaseUnavailable && !(error.cause instanceof SyntaxError);
  if (isOutage || error instanceof Overloaded || error instanceof Problem) return error;
  log.error({ err: error, gameId }, 'a saved game is damaged');
  const detail = 'what is stored of this game is damaged; restore a backup, or delete the game';
  return new Problem('game-damaged', detail);
}

export const isDamage = (error: unknown): boolean =>
  error instanceof Problem && error.code === 'game-damaged';
