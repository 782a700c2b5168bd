import { gzipSync } from 'node:zlib';
import { MAX_SAVE_BYTES } from '../../src/engine/save/decode-gzip.js';
import { refusal, register } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const post = (url, bytes, type) =>
  ada
    .post(url)
    .set('Content-Type', type)
    .serialize((body) => body)
    .send(bytes);

it.each([
  ['/v1/maze-games', { seed: 1 }],
  ['/v1/galaxies', { seed: 1, clock: { mode: 'lockstep' } }],
])(
  "%s imports an arena's file with any content type, and exports it without the logs",
  async (games, setup) => {
    const { url } = await ada.create(games, setup);
    const save = await ada.ok('GET', `${url}/export`);
    const text = JSON.stringify({ ...save, arena: { logs: [{ at: 0, log: '\0\ud800é' }] } });
    const [route, file] = [`${games}/import`, gzipSync(text)];
    for (const send of [
      () => post(route, file, 'application/gzip'),
      () => post(route, file, 'application/json'),
      () => post(route, file, 'application/x-www-form-urlencoded'),
      () => post(route, Buffer.from(text), 'application/json'),
      () => ada.post(route).attach('file', file, 'game.json.gz'),
    ]) {
      const { headers } = await send().expect(201);
      expect(await ada.ok('GET', `${headers.location}/export`)).toEqual(save);
    }
  },
);

it('refuses a gzip file that unpacks to more than an import may have', async () => {
  const file = gzipSync(Buffer.alloc(MAX_SAVE_BYTES + 1));
  const sent = post('/v1/galaxies/import', file, 'application/gzip');
  expect((await refusal(sent, 413, 'too-large')).detail).toContain('unpacks to more than 32 MiB');
});
