import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { createDatabase } from './database.js';
import { LAUNCHER } from './program.js';

export { MAIN } from './program.js';

/** The built server as a real process, on a free loopback port that it keeps across restarts. */
export class TestServer {
  url;
  process;
  /** Everything that it has printed, over all its runs. */
  output = '';
  /** Overrides of `Limits`, which apply from the next start. */
  limits;
  cwd = tmpdir();
  /** Set it to `MAIN` to run the build unbundled. */
  script = LAUNCHER;

  /** @param prefix a command to run Node under, such as `['prlimit', '--fsize=1000']` */
  constructor(database, env = {}, prefix = []) {
    Object.assign(this, { database, env, prefix });
  }

  async start() {
    const [command, ...args] = [...this.prefix, process.execPath, this.script];
    const child = (this.process = spawn(command, args, {
      cwd: this.cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: process.env.PATH,
        PORT: this.url ? new URL(this.url).port : '0',
        DATABASE_URL: this.database.url,
        RATE_LIMIT: '0',
        LOG_LEVEL: 'warn',
        TEST_LIMITS: JSON.stringify(this.limits),
        ...this.env,
      },
    }));
    const from = this.output.length;
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk) => (this.output += chunk));
      child.stderr.on('data', (chunk) => {
        const url = /running at (\S+)\n/.exec((this.output += chunk).slice(from))?.[1];
        if (url) resolve(url);
      });
      child.on('close', () => reject(new Error(`The server stopped:\n${this.output.slice(from)}`)));
    });
    return this;
  }

  /** @returns the exit code */
  async stop(signal = 'SIGTERM') {
    const child = this.process;
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child.exitCode;
  }

  async restart(signal = 'SIGTERM') {
    await this.stop(signal);
    return this.start();
  }

  /** Stops the server and drops its database. */
  async dispose() {
    await this.stop('SIGKILL');
    await this.database.drop();
  }
}

/**
 * A server for all tests of the file or `describe` that calls this.
 * @param limits overrides of `src/server/config/limits.ts`, such as `{ streamHeartbeatMs: 50 }`
 */
export function useServer(env = {}, limits = undefined) {
  const server = Object.assign(new TestServer(undefined, env), { limits });
  beforeAll(async () => {
    server.database = await createDatabase();
    await server.start();
  });
  afterAll(() => server.dispose());
  return server;
}
