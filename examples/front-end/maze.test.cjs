// A front end's own test against a real server. Jest needs no configuration for it.
//
//   npm run test:example
const { startServer } = require('starmaze/server');
const supertest = require('supertest');

let server;
let api;

beforeAll(async () => {
  server = await startServer();
  const { body } = await supertest(server.url).post('/v1/players').send({ name: 'Ada' });
  api = supertest.agent(server.url).auth(body.token, { type: 'bearer' });
}, 60_000);

afterAll(() => server.stop());

test('a move is counted, and the game can be resumed', async () => {
  const { body: game } = await api.post('/v1/maze-games').send({ seed: 7 }).expect(201);
  await api.post(`/v1/maze-games/${game.id}/moves`).send({ move: 'pass' }).expect(200);

  const { body: saved } = await api.get('/v1/maze-games').expect(200);
  expect(saved.items).toMatchObject([{ id: game.id, moveCount: 1 }]);
});

test('a refusal has a code to show a message for', async () => {
  const { body } = await api.post('/v1/maze-games').send({ startScreen: 7 }).expect(400);
  expect(body.code).toBe('invalid-request');
});
