import { once } from 'node:events';
import { connect } from 'node:net';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { faults, refusal, register } from '../../support/client.js';
import { operations } from '../../support/contract.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';

const MIB = 2 ** 20;
const GAMES = '/v1/maze-games';
const BOARD = '3\n###\n# *\n###\n';
const server = useServer({ LOG_LEVEL: 'info' }, { requestTimeoutMs: 1500 });
let ada, game, save;

beforeAll(async () => {
  ada = await register(server);
  game = await ada.create(GAMES, { name: 'Zoë' });
  await ada.ok('POST', `${game.url}/moves`, { move: 'pass' });
  save = JSON.stringify(await ada.ok('GET', `${game.url}/export`), null, 2);
});

const post = (url, bytes) => ada.post(url).type('application/octet-stream').send(bytes);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe.each([
  ['as the body', (bytes) => post(`${GAMES}/import`, bytes)],
  ['in a form', (bytes) => ada.post(`${GAMES}/import`).attach('file', bytes, 'save.json')],
])('a save that is sent %s', (_, send) => {
  it.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', utf16],
    ['big-endian UTF-16', (text) => utf16(text).swap16()],
    ['a gzip file', gzipSync],
  ])('imports in %s', async (_, encode) => {
    const { body } = await send(encode(save)).expect(201);
    expect(body).toMatchObject({ name: 'Zoë', moveCount: 1 });
  });

  it.each([
    ['Windows-1252', (text) => Buffer.from(text, 'latin1'), 'Windows-1252'],
    ['UTF-16 with no mark', (text) => Buffer.from(text.replaceAll('ë', 'e'), 'utf16le'), 'UTF-16'],
    ['a Brotli file', brotliCompressSync, 'compressed'],
    ['a truncated gzip file', (text) => gzipSync(text).subarray(0, -20), 'truncated'],
  ])('is refused with the cause in %s', async (_, encode, cause) => {
    expect((await refusal(send(encode(save)), 422, 'invalid-save')).detail).toContain(cause);
  });

  it('keeps a replacement character that its name really has', async () => {
    const { body } = await send(Buffer.from(save.replace('Zoë', 'Zo\ufffd'))).expect(201);
    expect(body.name).toBe('Zo\ufffd');
  });
});

it('refuses a form for an import that has other parts than the file', async () => {
  const form = () => ada.post(`${GAMES}/import`);
  const file = Buffer.from(save);
  expect(await faults(form().attach('save', file, 'a'))).toEqual(['/file']);
  expect(await faults(form().attach('file', file, 'a').field('name', 'A'))).toEqual(['/name']);
});

describe('a compressed body', () => {
  const send = (url, bytes, coding = 'gzip') => post(url, bytes).set('Content-Encoding', coding);

  it.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
    ['identity', Buffer.from],
    ['UTF-8', Buffer.from],
  ])('is read as JSON, a board or a save under the coding %s', async (coding, compress) => {
    const created = await send(GAMES, compress('{"name":"Zoë"}'), coding).expect(201);
    const imported = await send(`${GAMES}/import`, compress(save), coding).expect(201);
    const board = await send('/v1/boards', compress(BOARD), coding).expect(201);
    expect([created.body.name, imported.body.name]).toEqual(['Zoë', 'Zoë']);
    expect(board.body.screens[0].rows).toEqual(['###', '# *', '###']);
  });

  it('is held to the limit once it is decompressed', async () => {
    await send(GAMES, gzipSync('{}'.padEnd(MIB))).expect(201);
    await refusal(send(GAMES, gzipSync('{}'.padEnd(MIB + 1))), 413, 'too-large');
    await refusal(send(`${GAMES}/import`, gzipSync(save.padEnd(33 * MIB))), 413, 'too-large');
  });

  it.each([
    ['gzip', Buffer.from('{}')],
    ['gzip', gzipSync('{}').subarray(0, -4)],
    ['zstd', Buffer.from('{}')],
  ])('names the coding %s when it cannot be read', async (coding, bytes) => {
    const { detail } = await refusal(send(GAMES, bytes, coding), 400, 'invalid-request');
    expect(detail).toMatch(new RegExp(`Content-Encoding.*${coding}`));
  });
});

describe('text that is not UTF-8', () => {
  const part = (name, text) =>
    `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${text}\r\n`;
  const form = Buffer.from(`${part('name', 'Café')}${part('file', BOARD)}--b--`, 'latin1');

  it.each([
    ['a query', () => post('/v1/boards?name=Caf%E9', Buffer.from(BOARD))],
    ['JSON', () => post(GAMES, Buffer.from('{"name":"Café"}', 'latin1'))],
    ['a form', () => post('/v1/boards', form).type('multipart/form-data; boundary=b')],
  ])('is refused in %s, and the encoding is named', async (_, send) => {
    expect((await refusal(send(), 400, 'invalid-request')).detail).toContain('UTF-8');
  });

  it('is read in a JSON body that has a byte-order mark', async () => {
    expect((await post(GAMES, utf16('{"name":"Café"}')).expect(201)).body.name).toBe('Café');
  });
});

describe('a board', () => {
  const detailOf = async (text) =>
    (await refusal(post('/v1/boards', Buffer.from(text)), 422, 'invalid-board')).detail;

  it('that lost its line ends says so, and how to keep them', async () => {
    expect(await detailOf(BOARD.replaceAll('\n', ''))).toMatch(/one line.*--data-binary/);
  });

  it('that is JSON under another content type says so', async () => {
    expect(await detailOf(JSON.stringify({ text: BOARD }))).toContain('application/json');
  });

  it('with an unknown symbol gets all the meanings to choose from, and no guess', async () => {
    const detail = await detailOf(BOARD.replace(' ', '.'));
    expect(detail).toContain('empty, wall, cookie, portal, player, ghost');
    expect(detail).not.toContain('.:wall');
  });

  it("has blank examples for its form's fields, so that Swagger UI leaves them empty", () => {
    const { content } = operations.find((op) => op.operationId === 'uploadBoard').requestBody;
    const blank = { example: '' };
    expect(content['multipart/form-data'].schema.properties).toMatchObject({
      name: blank,
      legend: blank,
    });
  });
});

it.each([
  ['text/plain; charset=utf-8', 'text/plain'],
  ['text/plain;charset=UTF-8, */*;q=0.1', 'text/plain'],
  ['application/json; charset=utf-8, text/plain;q=0.5', 'application/json'],
  ['*/*', 'application/json'],
])('responds to Accept: %s with %s', async (accept, type) => {
  for (const url of [game.url, '/v1/boards/classic']) {
    expect((await ada.get(url).set('Accept', accept).expect(200)).type).toBe(type);
  }
});

it.each([
  ['PUT', GAMES, 'GET, HEAD, POST'],
  ['GET', `${GAMES}/x/moves`, 'POST'],
  ['POST', '/health', 'GET, HEAD'],
])('responds to %s %s with 405, and the methods that it takes', async (method, url, allow) => {
  await refusal(ada.requestUnknown(method, url).expect('Allow', allow), 405, 'method-not-allowed');
});

describe('on a raw connection', () => {
  function open(text) {
    const { hostname, port } = new URL(server.url);
    const socket = connect(port, hostname);
    socket.write(text);
    return socket;
  }

  async function problemFor(text) {
    const [head, body] = (await open(text).toArray()).join('').split('\r\n\r\n');
    expect(head).toContain('application/problem+json');
    const problem = JSON.parse(body);
    expect(head).toMatch(`HTTP/1.1 ${problem.status} `);
    return problem;
  }

  const head = (line, ...headers) =>
    [
      `${line} HTTP/1.1`,
      'Host: localhost',
      `Authorization: Bearer ${ada.token}`,
      ...headers,
      '',
      '',
    ].join('\r\n');

  async function logged(path) {
    const find = () => server.output.split('\n').find((line) => line.includes(`"path":"${path}"`));
    await eventually(() => expect(find()).toBeDefined());
    return JSON.parse(find());
  }

  it.each([
    ['a letter that is not ASCII', 'GET /v1/boards?name=Café', 400, 'percent-encode'],
    ['a space', 'GET /v1/boards?name=My board', 400, 'percent-encode'],
    ['too much text', `GET /v1/boards?name=${'x'.repeat(17_000)}`, 431, '16 KiB'],
  ])('a URL with %s gets a problem that names the cause', async (_, line, status, cause) => {
    const problem = await problemFor(head(line));
    expect(problem).toMatchObject({ status, detail: expect.stringContaining(cause) });
  });

  it('a request that is too slow gets a 408 with the limit, and is logged so', async () => {
    const slowBody = `${head('POST /v1/boards/generate', 'Content-Length: 9')}{`;
    const problems = await Promise.all([slowBody, 'GET /health HTTP/1.1\r\n'].map(problemFor));
    const timeout = { code: 'request-timeout', detail: expect.stringContaining('1.5 seconds') };
    expect(problems).toMatchObject([timeout, timeout]);
    expect(await logged('/v1/boards/generate')).toMatchObject({ status: 408 });
  });

  it('requests whose client leaves are logged and counted as cut off', async () => {
    const upload = head('POST /v1/galaxies', 'Content-Length: 9', 'Expect: 100-continue');
    for (const text of [head(`GET ${game.url}/stream`), upload]) {
      const socket = open(text);
      await once(socket, 'data');
      socket.destroy();
    }
    expect(await logged(`${game.url}/stream`)).toMatchObject({ status: 200, cutOff: true });
    expect(await logged('/v1/galaxies')).toMatchObject({ status: 499 });
    expect((await ada.get('/metrics')).text).toContain('operation="createGalaxy",status="499"');
  });
});
