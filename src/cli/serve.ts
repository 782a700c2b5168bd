import { setFlagsFromString } from 'node:v8';
import type { Limits } from '../server/config/limits.js';
import type { Settings } from '../server/config/settings.js';
import { log } from '../server/runtime/log.js';
import { VERSION } from '../server/runtime/package.js';
import { startServer } from '../server/server.js';
import { stopRequest } from '../server/runtime/stop-request.js';

/** Serves until SIGINT or SIGTERM. The log has standard output, so the banner goes to standard error. */
export async function serve(settings: Settings, limits?: Partial<Limits>): Promise<void> {
  // A request waits for the disk, so V8 takes its objects for long-lived ones and starts to allocate
  // them in the old generation. They are much dearer to collect there.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // On a large machine V8 lets garbage grow to three times the live heap, which is mostly cached games.
  setFlagsFromString('--heap-growing-percent=50');
  const signal = stopRequest();
  const server = await startServer(settings, limits);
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
