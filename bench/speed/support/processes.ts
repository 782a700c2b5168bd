import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Running {
  url: string;
  stop(): Promise<void>;
}

const scratch = mkdtempSync(join(tmpdir(), 'starmaze-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = (): string => mkdtempSync(join(scratch, 'run-'));

export const newSqliteUrl = (): string => `sqlite:${newFolder()}/starmaze.db`;

/** Starts Node with its log going to a file, and waits until it says where it listens. */
export async function startNode(
  args: string[],
  env: Record<string, string> = {},
): Promise<Running> {
  const child = spawn(process.execPath, args, {
    env,
    stdio: ['ignore', openSync(join(newFolder(), 'log'), 'w'), 'pipe'],
  });
  const kill = () => void child.kill('SIGKILL');
  process.on('exit', kill);
  const closed = once(child, 'close').finally(() => process.off('exit', kill));

  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr!.on('data', (chunk) => {
      const found = /running at (\S+)\n/.exec((output += String(chunk)));
      if (found) resolve(found[1]!);
    });
    void closed.then(() => reject(new Error(`${args.join(' ')} stopped:\n${output}`)));
  });
  return {
    url,
    async stop() {
      child.kill();
      await closed;
    },
  };
}

/** The built server, with its default settings but for the rate limit. */
export function startStarmaze(
  databaseUrl = newSqliteUrl(),
  main = 'dist/src/main.js',
): Promise<Running> {
  const env = { PORT: '0', RATE_LIMIT: '0', DATABASE_URL: databaseUrl };
  return startNode([main], env);
}

/** Starts servers, lends them to `use`, and stops them. */
export async function using<T>(
  starts: Promise<Running>[],
  use: (urls: string[]) => Promise<T>,
): Promise<T> {
  const servers = await Promise.all(starts);
  try {
    return await use(servers.map(({ url }) => url));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
