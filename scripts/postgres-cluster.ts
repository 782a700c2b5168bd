import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';

const run = promisify(execFile);

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';
const START_DEADLINE_MS = 120_000;
const SHUTDOWN_SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const;

interface Account {
  uid?: number;
  gid?: number;
}

/** The folder of PostgreSQL's programs, if it is installed. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...newestFirst.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

/** Runs SQL on a connection of its own. */
export async function queryPostgres<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return (await client.query<Row>(sql).finally(() => client.end())).rows;
}

/** Makes an empty database beside the one at `url`. */
export async function createPostgresDatabase(url: string) {
  const name = `starmaze_${randomBytes(6).toString('hex')}`;
  await queryPostgres(url, `CREATE DATABASE ${name}`);
  const address = new URL(url);
  address.pathname = name;
  const drop = async () => {
    await queryPostgres(url, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
  };
  return { url: address.href, drop };
}

/** A throwaway cluster on a free loopback port. It syncs to disk, as a real one does. */
export class PostgresCluster {
  private process?: ChildProcess;
  private output = '';

  /** @param url connects to the empty database `postgres` as a superuser */
  private constructor(
    readonly url: string,
    private readonly programs: string,
    private readonly folder: string,
    private readonly account: Account,
  ) {}

  /** Creates one and starts it. */
  static async create(): Promise<PostgresCluster> {
    const programs = findPostgres();
    if (!programs) throw new Error(`found no PostgreSQL on the PATH or in ${DEBIAN_FOLDER}`);
    const account = await unprivilegedAccount();
    const folder = await mkdtemp(join(tmpdir(), 'starmaze-postgres-'));
    const password = randomBytes(16).toString('hex');
    const url = `postgres://starmaze:${password}@127.0.0.1:${await freePort()}/postgres`;
    const cluster = new PostgresCluster(url, programs, folder, account);
    try {
      await chown(folder, account.uid ?? -1, account.gid ?? -1);
      await writeFile(join(folder, 'password'), password);
      const access = ['--username=starmaze', '--pwfile=password', '--auth=scram-sha-256'];
      const options = ['--pgdata=data', '--encoding=UTF8', '--locale=C', '--no-sync', ...access];
      await run(join(programs, 'initdb'), options, { cwd: folder, ...account });
      await cluster.start();
      return cluster;
    } catch (error) {
      await cluster.dispose();
      throw error;
    }
  }

  /** The postmaster's process id, while it runs. */
  get pid(): number | undefined {
    const isRunning = this.process?.exitCode === null && this.process.signalCode === null;
    return isRunning ? this.process?.pid : undefined;
  }

  /** Resolves once it takes connections. */
  async start(): Promise<void> {
    const options = ['-D', 'data', '-h', '127.0.0.1', '-p', new URL(this.url).port, '-k', ''];
    this.process = spawn(join(this.programs, 'postgres'), [...options, '-N', '200'], {
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
      ...this.account,
    });
    this.process.stderr?.on('data', (chunk) => {
      this.output = (this.output + String(chunk)).slice(-2000);
    });
    const deadline = performance.now() + START_DEADLINE_MS;
    while (!(await queryPostgres(this.url, 'SELECT 1').catch(() => false))) {
      if (!this.pid || performance.now() > deadline) {
        throw new Error(`PostgreSQL did not start:\n${this.output}`);
      }
      await setTimeout(50);
    }
  }

  /** An `immediate` stop is a crash: the next start recovers from the log. */
  async stop(mode: keyof typeof SHUTDOWN_SIGNALS = 'fast'): Promise<void> {
    if (!this.process || !this.pid) return;
    this.process.kill(SHUTDOWN_SIGNALS[mode]);
    await once(this.process, 'exit');
  }

  /** Stops it, and deletes its files. */
  async dispose(): Promise<void> {
    await this.stop('immediate');
    await rm(this.folder, { recursive: true, force: true });
  }
}

/** PostgreSQL refuses to run as root. */
async function unprivilegedAccount(): Promise<Account> {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag: string) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
