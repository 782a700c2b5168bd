import { Client } from './client.js';
import { eventually } from './eventually.js';

/** Waits until a server has exactly `count` open streams, long polls and lock-step waits. */
export function untilWaiting(server, count, deadlineMs = 50_000) {
  return eventually(async () => {
    const { text } = await new Client(server).get('/metrics');
    expect(/^starmaze_open_streams (\d+)$/m.exec(text)[1]).toBe(String(count));
  }, deadlineMs);
}
