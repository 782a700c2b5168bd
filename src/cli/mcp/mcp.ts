import split from 'split2';
import { jsonLine } from '../../engine/json-line.js';
import type { Settings } from '../../server/config/settings.js';
import { stopRequest } from '../../server/runtime/stop-request.js';
import { findServer } from '../connect/server-target.js';
import { obtainToken } from '../connect/sign-in.js';
import { Relay } from './relay.js';

/** Serves an MCP client on standard input and output, until it closes either or sends a signal. */
export async function serveMcp(
  { server, token }: { server?: string; token?: string },
  settings: Settings,
): Promise<void> {
  const clientGone = new Promise((resolve) => process.stdout.on('error', resolve));
  const stopping = Promise.race([stopRequest(), clientGone]);
  const target = await findServer(server, settings);
  try {
    // The model's token has names of its own, so that `starmaze play` never takes it for the user's.
    const names = target.names.map((name) => `${name} mcp`);
    const credentials = { ...settings, token, playerName: 'Language model' };
    const modelToken = await obtainToken({ ...target, names }, credentials);
    const relay = new Relay(target.url, modelToken, (message) =>
      process.stdout.write(jsonLine(message)),
    );
    await Promise.race([relay.run(process.stdin.pipe(split())), stopping]);
    await relay.close();
  } finally {
    process.stdin.destroy();
    await target.stop?.();
  }
}
