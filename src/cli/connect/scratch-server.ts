import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import { readSettings } from '../../server/config/settings.js';
import { Database } from '../../server/database/database.js';
import { SCHEMA } from '../../server/schema.js';
import { type Server, startServer } from '../../server/server.js';
import { exitCodeOf } from '../exit-code.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const SETTINGS = { port: '0', logLevel: 'silent', rateLimit: '0' };

export interface ScratchServer {
  url: string;
  stop: () => Promise<void>;
}

/**
 * Starts a server with the default settings on a free loopback port. Until it is stopped, a signal
 * stops it, removes its files and ends this program.
 * @param source a SQLite file to serve a copy of, in place of an empty database
 */
export async function startScratchServer(source?: string): Promise<ScratchServer> {
  const folder = join(tmpdir(), `starmaze-scratch-${randomUUID()}`);
  const remove = () => rmSync(folder, { recursive: true, force: true });
  // These come before the folder is made, so that no signal can leave it behind.
  for (const signal of STOP_SIGNALS) process.on(signal, exitBy);
  process.on('exit', remove);
  const starting = start(folder, source);

  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= shutDown());
  async function shutDown(): Promise<void> {
    await (await starting.catch(() => undefined))?.stop(0);
    remove();
    for (const signal of STOP_SIGNALS) process.off(signal, exitBy);
  }
  function exitBy(signal: NodeJS.Signals): void {
    void stop().finally(() => process.exit(exitCodeOf(signal)));
  }

  try {
    return { url: (await starting).url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function start(folder: string, source?: string): Promise<Server> {
  await mkdir(folder, { mode: 0o700 }).catch((error: unknown) => {
    throw new OperatorError(`cannot make a temporary folder: ${messageOf(error)}`);
  });
  const path = join(folder, 'starmaze.db');
  // Serving the file itself would lock other servers out, and run the clocks of a paused run.
  if (source) await copyDatabase(source, path);
  return startServer({ ...readSettings(SETTINGS, {}), databaseUrl: { driver: 'sqlite', path } });
}

async function copyDatabase(path: string, to: string): Promise<void> {
  const database = await Database.open({ driver: 'sqlite', path }, SCHEMA, 'tool');
  await database.backUp(to).finally(() => database.close());
}
