import { jest } from '@jest/globals';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { PATIENCE_MS } from './support.js';

jest.setTimeout(PATIENCE_MS);
const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

it('answers 503 beyond the queue of a game, and plays every move that it took', async () => {
  const { url } = await ada.create('/v1/maze-games');
  const move = (connection) =>
    `POST ${url}/moves HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${ada.token}\r\n` +
    `Connection: ${connection}\r\nContent-Length: 15\r\n\r\n{"move":"pass"}`;

  // Down one connection, requests arrive far faster than each can be committed.
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  socket.write(move('keep-alive').repeat(2999) + move('close'));
  const answers = (await socket.setEncoding('utf8').toArray()).join('').split('HTTP/1.1 ').slice(1);

  const played = answers.filter((answer) => answer.startsWith('200'));
  const refused = answers.filter((answer) => /^503.*Retry-After: 1.*"overloaded"/s.test(answer));
  expect(played.length).toBeGreaterThan(1000);
  expect(refused.length).toBeGreaterThan(0);
  expect(played.length + refused.length).toBe(3000);
  expect(await ada.ok('GET', url)).toMatchObject({ moveCount: played.length });
});

it('answers 503 to an import while others fill the room for files, until they end', async () => {
  const save = await ada.ok('GET', `${(await ada.create('/v1/maze-games')).url}/export`);
  const send = () => ada.post('/v1/maze-games/import', save);
  const headers = { Authorization: `Bearer ${ada.token}`, 'Content-Length': 32 * 2 ** 20 };
  const uploads = [];
  const begin = async () => {
    const options = { method: 'POST', agent: false, headers };
    const upload = request(`${server.url}/v1/maze-games/import`, options);
    uploads.push(upload.on('error', () => undefined));
    upload.flushHeaders();
    await once(upload, 'socket');
  };

  await eventually(async () => {
    await begin();
    await send().expect(503).expect('Retry-After', '1');
  });
  await ada.get('/health').expect(200);
  for (const upload of uploads) upload.destroy();
  await eventually(() => send().expect(201));
});
