import { DatabaseError } from '../database/errors.js';
import { Problem } from '../errors/problem.js';
import { log } from '../runtime/log.js';
import { Overloaded } from '../errors/overloaded.js';

/** The error to throw when reading a game fails. Anything unexpected means that it is damaged. */
export function asDamage(gameId: string, error: unknown): Error {
  // TypeORM parses JSON columns as it reads, so bad JSON arrives as a failure of the database.
  const isQueryFailure = error instanceof DatabaseError && !(error.cause instanceof SyntaxError);
  if (isQueryFailure || error instanceof Overloaded || error instanceof Problem) return error;
  log.error({ err: error, gameId }, 'a saved game is damaged');
  const detail = 'what is stored of this game is damaged; restore a backup, or delete the game';
  return new Problem('game-damaged', detail);
}

export const isDamage = (error: unknown): boolean =>
  error instanceof Problem && error.code === 'game-damaged';
