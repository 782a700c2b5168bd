import { messageOf, OperatorError } from '../server/config/operator-error.js';
import { databaseAddress } from '../server/config/parsers.js';
import { copyToPostgres, type Progress } from '../server/database/copy/copy-to-postgres.js';
import { SCHEMA } from '../server/schema.js';

const PROGRESS_EVERY_MS = 1000;

export async function copyDatabase(from: string, to: string): Promise<void> {
  const [source, target] = [addressOf('FROM', from), addressOf('TO', to)];
  if (source.driver !== 'sqlite' || target.driver !== 'postgres') {
    throw new OperatorError('FROM must be sqlite:PATH, and TO must be postgres://…');
  }
  await copyToPostgres(source.path, target.url, SCHEMA, progressPrinter());
  console.log('Copied and verified. Start the servers with DATABASE_URL set to the target.');
}

/** The error never quotes the text, since it may hold a password. */
function addressOf(argument: string, text: string) {
  try {
    return databaseAddress(text);
  } catch (error) {
    throw new OperatorError(`${argument} must be ${messageOf(error)}`);
  }
}

/** Prints a line each second during a stage, and one when the stage ends. */
function progressPrinter(): (progress: Progress) => void {
  let printedAt = performance.now();
  return ({ stage, table, done, total }) => {
    if (done < total && performance.now() - printedAt < PROGRESS_EVERY_MS) return;
    printedAt = performance.now();
    console.log(`${stage.padEnd(10)}${table.padEnd(11)}${done} of ${total} rows`);
  };
}
