import { InvalidInput } from '../../engine/refusal.js';
import { DatabaseError } from '../database/errors.js';
import { Overloaded } from '../errors/overloaded.js';
import { Problem } from '../errors/problem.js';
import { log } from '../runtime/log.js';

/** The error to throw when reading a game fails. Anything unexpected means that it is damaged. */
export function asDamage(gameId: string, error: unknown): Error {
  // TypeORM parses JSON columns as it reads, so bad JSON arrives as a failure of the database.
  const isQueryFailure = error instanceof DatabaseError && !(error.cause instanceof SyntaxError);
  // A refusal by the rules is damage too, since it means that the journal does not replay.
  const isRefusal = error instanceof Problem || error instanceof InvalidInput;
  if (isQueryFailure || isRefusal || error instanceof Overloaded) return error;
  log.error({ err: error, gameId }, 'a saved game is damaged');
  const detail = 'what is stored of this game is damaged; restore a backup, or delete the game';
  return new Problem('game-damaged', detail);
}

export const isDamage = (error: unknown): boolean =>
  error instanceof Problem && error.code === 'game-damaged';
