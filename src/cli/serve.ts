import type { Settings } from '../config/settings.js';
import { log } from '../runtime/log.js';
import { VERSION } from '../runtime/package.js';
import { startServer } from '../server.js';

/** Serves until it is told to stop. Standard output is for the log, so people read standard error. */
export async function serve(settings: Settings): Promise<void> {
  const signal = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const server = await startServer(settings);
  const { url } = server;
  log.info({ url, version: VERSION }, 'listening');
  console.error(`
Starmaze ${VERSION} is running at ${url}

  Play in the browser   ${url}/
  Explore the API       ${url}/docs
  Get a token           curl ${url}/v1/players -d '{"name":"Ada"}'
`);

  log.info({ signal: await signal }, 'stopping');
  await server.stop();
  log.info('stopped');
}
