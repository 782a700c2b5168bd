// The entry point `starmaze/server`. It is CommonJS, so that Jest loads it with no set-up.
import { fork } from 'node:child_process';
import { join } from 'node:path';
import type { SettingName } from '../config/settings.js' with { 'resolution-mode': 'import' };

/** The server's settings in camel case, such as `{ registrationKey: 'secret', rateLimit: 0 }`. */
export type ServerSettings = Partial<Record<SettingName, string | number>>;

export interface RunningServer {
  url: string;
  /** Stops the server, and deletes its throwaway database. */
  stop: () => Promise<void>;
}

/**
 * Starts a server on a free port, with a throwaway database and no log.
 *
 * It runs in a child process, so that it has metrics and a log level of its own, and is out of reach
 * of a test's fake timers and mocks. It ends with this process, and never keeps it alive.
 */
export async function startServer(settings: ServerSettings = {}): Promise<RunningServer> {
  const child = fork(join(__dirname, 'child.js'), { execArgv: [] });
  const exited = new Promise<void>((resolve) => child.once('exit', () => resolve()));
  const started = await new Promise<{ url: string } | { error: string }>((resolve, reject) => {
    child.once('message', resolve).on('error', reject).send(settings);
    void exited.then(() => resolve({ error: 'the server ended before it was ready' }));
  });

  async function stop(): Promise<void> {
    child.ref();
    if (child.connected) child.disconnect();
    await exited;
  }

  if ('error' in started) {
    await stop();
    throw new Error(started.error);
  }
  child.unref();
  child.channel?.unref();
  return { url: started.url, stop };
}
