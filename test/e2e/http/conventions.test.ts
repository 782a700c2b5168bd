import { Readable } from 'node:stream';
import { parse } from 'yaml';
import { Client, faults, refusal, register } from '../../support/client.js';
import { document, operations } from '../../support/contract.js';
import { useServer } from '../../support/server.js';

const MIB = 2 ** 20;
const GAMES = '/v1/maze-games';
const server = useServer();
const nobody = new Client(server);
let ada;

beforeAll(async () => {
  ada = await register(server);
});

const postRaw = (url, body, type = 'application/json') =>
  ada
    .post(url)
    .set('Content-Type', type)
    .serialize((bytes) => bytes)
    .send(body);

describe('a body', () => {
  it.each([
    'application/json',
    'application/json; charset=latin1',
    'application/x-www-form-urlencoded',
    'text/plain',
    'multipart/form-data',
    'nonsense',
  ])('is JSON under the content type %s', async (type) => {
    const { body } = await postRaw(GAMES, '{"name":"Café & a=b+c"}', type).expect(201);
    expect(body.name).toBe('Café & a=b+c');
  });

  it.each(['', ' \r\n', '\uFEFF{}'])('means {} when it is %j', async (body) => {
    await postRaw(GAMES, body).expect(201);
  });

  it('may be 1 MiB, and no more', async () => {
    await postRaw(GAMES, '{}'.padEnd(MIB)).expect(201);
    await refusal(postRaw(GAMES, '{}'.padEnd(MIB + 1)), 413, 'too-large');
  });

  it('is held to that limit when it comes in chunks', async () => {
    const response = await fetch(server.url + GAMES, {
      method: 'POST',
      headers: { Authorization: `Bearer ${ada.token}` },
      body: Readable.from(Array(20).fill(Buffer.alloc(MIB / 16, ' '))),
      duplex: 'half',
    });
    expect(await response.json()).toMatchObject({ status: 413, code: 'too-large' });
  });
});

describe('bad input', () => {
  const list = (item, length) => `{"name":[${Array(length).fill(item).join()}]}`;

  it.each([
    ['cut short', '{"name":', ''],
    ['a form', 'name=Ada', ''],
    ['not UTF-8', Buffer.from('{"name":"\xe9"}', 'latin1'), ''],
    ['null', 'null', ''],
    ['a list', '[{}]', ''],
    ['a string', '"{}"', ''],
    ['an unknown field', '{"sead":1}', '/sead'],
    ['a field with no name', '{"":1}', '/'],
    ['a field whose name needs escaping', '{"a/b~":1}', '/a~1b~0'],
    ['__proto__', '{"__proto__":{"seed":1}}', '/__proto__'],
    ['prototype', '{"prototype":1}', '/prototype'],
    ['constructor', '{"constructor":null}', '/constructor'],
    ['a number as text', '{"seed":"1"}', '/seed'],
    ['a fraction', '{"seed":1.5}', '/seed'],
    ['a negative seed', '{"seed":-1}', '/seed'],
    ['a seed of 2³²', '{"seed":4294967296}', '/seed'],
    ['infinity', '{"seed":1e999}', '/seed'],
    ['a list for a choice', '{"ghostStrategy":["pack"]}', '/ghostStrategy'],
    ['an inherited name for a choice', '{"ghostStrategy":"toString"}', '/ghostStrategy'],
    ['an object for text', '{"boardId":{"length":1}}', '/boardId'],
    ['a blank name', '{"name":" "}', '/name'],
    ['a long name', `{"name":"${'x'.repeat(101)}"}`, '/name'],
    ['a name with a control character', '{"name":"a\\u0000"}', '/name'],
    ['a name with half a character', '{"name":"\\ud800"}', '/name'],
    [
      'deep nesting',
      `{"name":${'['.repeat(1e5)}${']'.repeat(1e5)}}`,
      expect.stringMatching('^/name/0'),
    ],
    ['a host of objects', list('{}', 90_000), expect.stringMatching('^/name')],
    [
      'a host of objects in several fields',
      JSON.stringify(Object.fromEntries([...'abc'].map((key) => [key, Array(9000).fill({})]))),
      expect.stringMatching('^/c/'),
    ],
    ['a host of numbers', list('0', 400_000), '/name'],
  ])('is a 400 that points at the fault, and makes nothing: %s', async (_, body, pointer) => {
    const newest = () => ada.ok('GET', `${GAMES}?limit=1`);
    const before = await newest();
    expect(await faults(postRaw(GAMES, body))).toEqual([pointer]);
    expect(await newest()).toEqual(before);
  });

  it('has all its faults listed at once, each with what to send instead', async () => {
    const { body } = await ada.post(GAMES, { seed: -1, ghostStrategy: 'shy' }).expect(400);
    expect(body).toMatchObject({ type: 'about:blank', title: 'Bad Request', status: 400 });
    expect(body.errors).toEqual([
      { pointer: '/seed', detail: expect.stringContaining('from 0 to 4294967295') },
      { pointer: '/ghostStrategy', detail: expect.stringContaining('random, chase, pack') },
    ]);
  });

  it.each([
    ['limit=0', '/limit'],
    ['limit=501', '/limit'],
    ['limit=1.5', '/limit'],
    ['limit=', '/limit'],
    ['limit=1&limit=2', '/limit'],
    ['limit[a]=1', '/limit[a]'],
    ['cursor=', '/cursor'],
    ['status=%00', '/status'],
    ['colour=red', '/colour'],
    ['__proto__=1', '/__proto__'],
  ])('in the query ?%s is a 400', async (query, pointer) => {
    expect(await faults(ada.get(`${GAMES}?${query}`))).toEqual([pointer]);
  });

  it('is refused by every route, also by one that takes nothing', async () => {
    for (const { method, path } of operations) {
      const url = path.replace(/{\w+}/g, 'x');
      expect(await faults(ada.request(method, `${url}?surprise=1`))).toEqual(['/surprise']);
      if (method === 'GET' || path.endsWith('/import')) continue;
      expect(await faults(ada.request(method, url, { surprise: 1 }))).toContain('/surprise');
    }
  });

  it.each([
    ['GET', '/v1/nothing', 404, 'route-not-found'],
    ['PUT', GAMES, 405, 'method-not-allowed'],
    ['POST', '/docs', 404, 'route-not-found'],
    ['GET', '/docs/nothing.js', 404, 'route-not-found'],
    ['GET', `${GAMES}/%E0%A4%A`, 400, 'invalid-request'],
  ])('in %s %s is a problem too', async (method, url, status, code) => {
    await refusal(
      ada.requestUnknown(method, url).expect('Content-Type', /problem\+json/),
      status,
      code,
    );
  });

  it.each([
    ['Range', 'bytes=999999999-'],
    ['If-Match', '"other"'],
  ])("in a file's %s header is no fault of the server's", async (name, value) => {
    const { status } = await nobody.get('/docs/swagger-ui.css').set(name, value);
    expect(status).toBeLessThan(500);
  });
});

describe('CORS', () => {
  const origin = { Origin: 'http://localhost:5173' };

  it('lets an allowed page send a token, a key and conditions, with no token on the preflight', async () => {
    const wanted = 'authorization,content-type,idempotency-key,if-match';
    await nobody
      .request('OPTIONS', `${GAMES}/x`)
      .set({ ...origin, 'Access-Control-Request-Method': 'PATCH' })
      .set('Access-Control-Request-Headers', wanted)
      .expect(204)
      .expect('Access-Control-Allow-Origin', origin.Origin)
      .expect('Access-Control-Allow-Methods', /PUT,PATCH,POST,DELETE/)
      .expect('Access-Control-Allow-Headers', wanted);
  });

  it.each([
    [201, () => ada.post(GAMES)],
    [400, () => postRaw(GAMES, '{')],
    [400, () => ada.get(`${GAMES}/%`)],
    [401, () => nobody.post(GAMES)],
    [404, () => nobody.requestUnknown('GET', '/v1/nothing')],
    [413, () => postRaw(GAMES, ' '.repeat(MIB + 1))],
    [200, () => nobody.get('/openapi.json')],
  ])('lets it read a %i, and the headers that matter', async (status, send) => {
    const { headers } = await send().set(origin).expect(status);
    expect(headers['access-control-allow-origin']).toBe(origin.Origin);
    expect(headers['access-control-expose-headers'].split(',')).toEqual(
      expect.arrayContaining(['ETag', 'Location', 'Retry-After', 'Idempotent-Replayed']),
    );
  });
});

it('keeps an idle connection for longer than the two minutes that a proxy may', async () => {
  const { headers } = await fetch(`${server.url}/health`);
  expect(headers.get('Keep-Alive')).toBe('timeout=125');
});

describe('outside /v1', () => {
  it('/health says ok, and the release', async () => {
    await nobody.get('/health').expect(200, { status: 'ok', version: document.info.version });
  });

  it('/metrics counts requests by operation, never by id', async () => {
    const game = await ada.create(GAMES);
    await ada.get(game.url);
    const { text } = await nobody.get('/metrics').expect('Content-Type', /version=0\.0\.4/);
    expect(text).toMatch(
      /^starmaze_request_duration_seconds_count{operation="createMazeGame",status="201"} \d+$/m,
    );
    expect(text).not.toContain(game.id);
  });

  it('/openapi.json and /openapi.yaml are the committed document', async () => {
    expect(await nobody.ok('GET', '/openapi.json')).toEqual(document);
    expect(parse(await (await fetch(`${server.url}/openapi.yaml`)).text())).toEqual(document);
  });

  it.each(['/docs', '/docs/', '/docs/index.html'])(
    '%s is Swagger UI, all from this server',
    async (url) => {
      const { text } = await nobody.get(url).expect(200).expect('Content-Type', /html/);
      expect(text).toContain('<title>Starmaze API</title>');
      const files = [...text.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, file]) => file);
      expect(files).toContain('/docs/swagger-ui-init.js');
      for (const file of files) await nobody.request('HEAD', file).expect(200);
      expect(await (await fetch(`${server.url}/docs/swagger-ui-init.js`)).text()).toContain(
        '/openapi.json',
      );
    },
  );
});
