import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createGunzip } from 'node:zlib';
import { LOCKSTEP, type Galaxy } from './support/api.js';
import { register, type Connection } from './support/connection.js';
import { LARGEST } from './support/hard-cases.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const [FROM_CYCLE, CYCLES] = [200, 200];
const HARD = { seed: 1, clock: LOCKSTEP, opponent: { kind: 'computer', level: 'hard' } };

async function open(
  { url, token }: Connection,
  path: string,
  encoding: string,
): Promise<IncomingMessage> {
  const headers = { Authorization: `Bearer ${token}`, 'Accept-Encoding': encoding };
  return (
    (await once(get(url + path, { agent: false, headers }), 'response')) as [IncomingMessage]
  )[0];
}

async function sizeOf(player: Connection, path: string, encoding: string): Promise<number> {
  const response = await open(player, path, encoding);
  return Buffer.concat((await response.toArray()) as Buffer[]).length;
}

/** A war that is under way. The player gives no orders, so the computer makes the changes. */
async function startWar(player: Connection, settings: object): Promise<string> {
  const { id } = await player.post<Galaxy>('/v1/galaxies', { ...HARD, ...settings });
  await player.post(`/v1/galaxies/${id}/advance`, { cycles: FROM_CYCLE });
  return `/v1/galaxies/${id}`;
}

/** The bytes that a stream's connection receives for each cycle, reports and framing included. */
async function bytesPerCycle(
  player: Connection,
  settings: object,
  query: string,
  encoding: string,
): Promise<number> {
  const path = await startWar(player, settings);
  const response = await open(player, `${path}/stream${query}`, encoding);
  const text = response.headers['content-encoding'] ? response.pipe(createGunzip()) : response;
  let unread = '';
  text.on('data', (chunk) => (unread += String(chunk))).on('error', () => undefined);
  async function nextState(): Promise<void> {
    while (!/event: (state|patch)\ndata: .*\n\n/.test(unread)) await once(text, 'data');
    unread = '';
  }

  await nextState();
  const before = response.socket.bytesRead;
  for (let cycle = 0; cycle < CYCLES; cycle++) {
    await player.post(`${path}/advance`, { cycles: 1 });
    await nextState();
  }
  const bytes = response.socket.bytesRead - before;
  response.destroy();
  return bytes / CYCLES;
}

export async function bytes(): Promise<void> {
  heading('Bytes on the wire');
  await using([startStarmaze()], async ([url]) => {
    const player = await register(url!);
    for (const [what, settings] of Object.entries({
      'a default galaxy': {},
      '80 planets': LARGEST,
    })) {
      const path = await startWar(player, settings);
      const plain = await sizeOf(player, path, 'identity');
      figure(`${what}, as JSON`, plain, 'bytes');
      figure('  with gzip', (100 * (await sizeOf(player, path, 'gzip'))) / plain, '%', {
        atMost: 20,
      });
    }
    for (const visibility of ['open', 'fog']) {
      const perCycle = (query: string, encoding: string) =>
        bytesPerCycle(player, { ...LARGEST, visibility }, query, encoding);
      figure(
        `a spectator of 80 planets, ${visibility}: whole states`,
        await perCycle('', 'gzip'),
        'a cycle',
      );
      figure('  patches', await perCycle('?delta=true', 'identity'), 'a cycle');
      figure('  patches with gzip', await perCycle('?delta=true', 'gzip'), 'a cycle', {
        atMost: 2000,
      });
    }
  });
}
