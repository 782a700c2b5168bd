import { QueryFailedError } from 'typeorm';
import { messageOf, OperatorError } from '../../config/operator-error.js';

// The codes are listed in the appendix "PostgreSQL Error Codes" of PostgreSQL's manual.

/** Unique violation, foreign key violation, deadlock. */
const CONFLICTS = ['23505', '23503', '40P01'];
const LOCK_TIMEOUT = '55P03';
const INSUFFICIENT_PRIVILEGE = '42501';

/** The codes, or their first characters, of failures that are not the statement's fault. */
const OUTAGES = [
  '08', // The connection failed.
  '25006', // The server is read-only, as a standby is.
  '25P03', // The transaction was idle for too long.
  '28', // The login was refused.
  '3D000', // The database is gone.
  '40', // The transaction was rolled back.
  '53', // The disk, the memory or the connections are used up.
  '55', // A lock or the database is not available.
  '57', // The server is shutting down, or an administrator intervened.
  '58', // Input or output failed.
  'XX', // Data is corrupt.
];

/** The driver reports a lost or refused connection with one of these, and no SQLSTATE. */
const CONNECTION_ERRORS = ['Error', 'AggregateError', 'QueryRunnerAlreadyReleasedError'];

const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export const isConflict = (error: unknown): boolean => CONFLICTS.includes(codeOf(error));

export const isLockTimeout = (error: unknown): boolean => codeOf(error) === LOCK_TIMEOUT;

export function isOutage(thrown: unknown): boolean {
  const error: unknown = thrown instanceof QueryFailedError ? thrown.driverError : thrown;
  if (!(error instanceof Error)) return false;
  const isFromServer = 'severity' in error;
  if (isFromServer) return OUTAGES.some((prefix) => codeOf(error).startsWith(prefix));
  return CONNECTION_ERRORS.includes(error.name);
}

/** Adds the remedy to the two errors that a first start most often meets. */
export function withAdvice(error: unknown): unknown {
  const advise = (remedy: string) => new OperatorError(`${messageOf(error)}; ${remedy}`);
  const code = codeOf(error);
  if (code === INSUFFICIENT_PRIVILEGE) return advise("make the role the database's owner");
  if (!/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)) return error;
  return advise(
    'name its authority with sslrootcert=FILE, or skip the check with sslmode=no-verify',
  );
}
