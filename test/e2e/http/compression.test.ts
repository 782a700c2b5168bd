import { once } from 'node:events';
import { get } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let ada, war;
beforeAll(async () => {
  ada = await register(server);
  war = await ada.create('/v1/galaxies', { seed: 1, clock: { mode: 'lockstep' } });
});

/** A response as it is on the wire. */
async function download(path, headers = {}) {
  const options = { agent: false, headers: { Authorization: `Bearer ${ada.token}`, ...headers } };
  const [response] = await once(get(server.url + path, options), 'response');
  const { statusCode: status, headers: received } = response;
  return { status, headers: received, bytes: Buffer.concat(await response.toArray()) };
}

it.each([
  ['gzip', gunzipSync],
  ['br', brotliDecompressSync],
])(
  'sends a galaxy in %s at under a fifth of its size, with the same ETag',
  async (name, unpack) => {
    const plain = await download(war.url);
    const packed = await download(war.url, { 'Accept-Encoding': name });
    expect(plain.headers['content-encoding']).toBeUndefined();
    expect(packed.headers).toMatchObject({ 'content-encoding': name, etag: plain.headers.etag });
    expect(unpack(packed.bytes)).toEqual(plain.bytes);
    expect(packed.bytes.length).toBeLessThan(plain.bytes.length / 5);
    for (const { headers } of [plain, packed]) expect(headers.vary).toContain('Accept-Encoding');

    const { etag } = packed.headers;
    expect(
      (await download(war.url, { 'Accept-Encoding': name, 'If-None-Match': etag })).status,
    ).toBe(304);
    await ada.post(`${war.url}/advance`).set('If-Match', etag).expect(200);
    await ada.post(`${war.url}/advance`).set('If-Match', etag).expect(412);
  },
);

it('compresses exports and static files, and leaves small responses and plain streams alone', async () => {
  const encodingOf = async (path) => {
    const response = await fetch(server.url + path, {
      headers: { Authorization: `Bearer ${ada.token}`, 'Accept-Encoding': 'gzip' },
    });
    await response.body.cancel();
    return response.headers.get('Content-Encoding');
  };
  expect(await encodingOf(`${war.url}/export`)).toBe('gzip');
  expect(await encodingOf('/docs/swagger-ui.css')).toBe('gzip');
  expect(await encodingOf((await ada.create('/v1/maze-games')).url)).toBeNull();
  expect(await encodingOf(`${war.url}/stream`)).toBeNull();
});

it('sends a range of a file as it is, and tags the file weakly, as it has several encodings', async () => {
  const [path, gzip] = ['/docs/swagger-ui.css', { 'Accept-Encoding': 'gzip' }];
  const whole = await download(path, gzip);
  expect(whole.headers.etag).toMatch(/^W\//);

  const part = await download(path, { ...gzip, Range: 'bytes=100-9999' });
  expect([part.status, part.headers['content-encoding']]).toEqual([206, undefined]);
  expect(part.bytes).toEqual(gunzipSync(whole.bytes).subarray(100, 10_000));

  const unchanged = await download(path, { ...gzip, 'If-None-Match': whole.headers.etag });
  expect(unchanged.status).toBe(304);
  for (const { headers } of [part, unchanged]) expect(headers.vary).toBe(whole.headers.vary);
});
