import { refusal, register } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const LIMIT = 4 * 2 ** 20;
const ROWS = [...Array(127).fill('#'.repeat(128)), '*'.repeat(128)];
const TEXT = ['128 128', ...ROWS, '', ''].join('\r\n').repeat(100);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const send = (type, body) =>
  ada
    .post('/v1/boards')
    .type(type)
    .serialize((bytes) => bytes)
    .send(body);
const WAYS = [
  ['raw', (text) => send('text/plain', utf16(text))],
  ['in a form', (text) => ada.post('/v1/boards').attach('file', utf16(text), 'largest.txt')],
  ['as JSON', (text) => send('json', utf16(JSON.stringify({ text })))],
];

it.each(WAYS)('takes the largest board in UTF-16 with CRLF, %s', async (_, upload) => {
  const { body } = await upload(TEXT).expect(201);
  expect(body.screens.map(({ rows }) => rows)).toEqual(Array(100).fill(ROWS));
});

it.each(WAYS)('refuses a body of over 4 MiB, %s', async (_, upload) => {
  const { detail } = await refusal(upload(TEXT.padEnd(LIMIT / 2)), 413, 'too-large');
  expect(detail).toContain('4 MiB');
});

it('exports and imports a game on the largest board', async () => {
  const board = await ada.create('/v1/boards', { text: TEXT });
  const { url } = await ada.create('/v1/maze-games', { boardId: board.id });
  await ada.ok('POST', `${url}/moves`, { move: 'left' });

  const copy = await ada.create('/v1/maze-games/import', await ada.ok('GET', `${url}/export`));
  expect(copy).toMatchObject({ screenCount: 100, moveCount: 1, score: 10 });
});
