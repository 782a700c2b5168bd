// The process behind `startServer`. It is sent its settings, and serves until its parent disconnects.
import 'reflect-metadata';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quote } from '../../engine/refusal.js';
import { messageOf, OperatorError } from '../config/operator-error.js';
import { readSettings, SETTINGS, type Settings } from '../config/settings.js';
import { stopRequest } from '../runtime/stop-request.js';

const stopping = Promise.race([once(process, 'disconnect'), stopRequest()]);
const [given] = (await once(process, 'message')) as [Record<string, string | number>];
const folder = mkdtempSync(join(tmpdir(), 'starmaze-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

try {
  const settings = checkedSettings();
  const server = await (await import('../server.js')).startServer(settings);
  tell({ url: server.url });
  await stopping;
  await server.stop();
} catch (error) {
  tell({ error: messageOf(error) });
  await stopping;
}
process.exit();

/** The environment and `.env` are not read, so that a test never touches a real database. */
function checkedSettings(): Settings {
  const names = Object.keys(SETTINGS);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new OperatorError(`${quote(unknown)} is no setting; there are ${names.join(', ')}`);
  }
  const flags = Object.entries(given).map(([name, value]) => [name, String(value)] as const);
  return readSettings(Object.fromEntries(flags), {
    PORT: '0',
    LOG_LEVEL: 'silent',
    RATE_LIMIT: '0',
    DATABASE_URL: `sqlite:${join(folder, 'starmaze.db')}`,
  });
}

function tell(message: object): void {
  if (process.connected) process.send?.(message);
}
