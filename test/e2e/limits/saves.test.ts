import { jest } from '@jest/globals';
import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { forgeSave } from '../../fuzz/forge-save.js';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { expectProblem, LOCKSTEP, MEMORY_CAP, MIB, postText, times } from './support.js';

jest.setTimeout(600_000);

const IMPORT = '/v1/maze-games/import';

const server = useServer(MEMORY_CAP);
let ada, emptySave;
beforeAll(async () => {
  ada = await register(server);
  emptySave = await ada.ok('GET', `${(await ada.create('/v1/maze-games')).url}/export`);
});

const expectFull = (sent, detail) => expectProblem(sent, 409, 'limit-reached', detail);

/** The first screen has no ghosts, so the player can pass for ever. */
function saveOfPasses(count) {
  const journal = times(count, (at) => ({
    at,
    side: 'player',
    type: 'move',
    move: 'pass',
    ghosts: [],
  }));
  return forgeSave({ ...emptySave, at: count, journal });
}

it('takes 200,000 commands of a seat and then only its resignation, and imports that game', async () => {
  const { url } = await ada.create(IMPORT, saveOfPasses(199_999));
  const pass = (count) => ada.post(`${url}/moves`, { moves: times(count, () => 'pass') });
  await expectFull(pass(2), '200000 commands');
  expect((await pass(1)).body.game.moveCount).toBe(200_000);
  await expectFull(pass(1), '200000 commands');
  await ada.ok('POST', `${url}/resign`);

  const { text } = await ada.get(`${url}/export`).expect(200);
  const { body: copy } = await postText(ada, IMPORT, text).expect(201);
  expect(copy).toMatchObject({ moveCount: 200_000, endReason: 'resigned' });
});

it('refuses a save in which a seat has more', () =>
  expectProblem(ada.post(IMPORT, saveOfPasses(200_001)), 422, 'invalid-save', '200000'));

it.each([
  ['commands', 199_999, '200000 commands'],
  ['commandBytes', 15 * MIB - 1, 'a save file'],
])("stops a galaxy's orders at the bound on %s, while cycles go on", async (tally, value, says) => {
  const war = await ada.create('/v1/galaxies', LOCKSTEP);
  await server.stop();
  const where = `WHERE id = '${war.id}'`;
  const [{ detail }] = await server.database.query(`SELECT detail FROM heads ${where}`);
  const head = JSON.parse(detail);
  for (const seat of head.seats) seat[tally] = value;
  const text = JSON.stringify(head).replaceAll("'", "''");
  await server.database.query(`UPDATE heads SET detail = '${text}' ${where}`);
  server.url = undefined;
  await server.start();

  const order = { type: 'aid', planetId: war.factions.blue.capitalId, materials: 0 };
  const give = (count) => ada.post(`${war.url}/orders`, { orders: times(count, () => order) });
  await expectFull(give(2), says);
  await give(1).expect(200);
  await expectFull(give(1), says);
  expect(await ada.ok('POST', `${war.url}/advance`, { cycles: 100 })).toMatchObject({ cycle: 100 });
  await ada.post(`${war.url}/resign`).expect(200);
  const { journal } = await ada.ok('GET', `${war.url}/export`);
  expect(journal.filter(({ side }) => side === 'blue')).toHaveLength(1);
});

it('drops an import whose sender has gone', async () => {
  const bob = await register(server);
  // Compressed, the file arrives at once, and what takes time is checking and storing it.
  const file = gzipSync(JSON.stringify(saveOfPasses(20_000)));
  const headers = { Authorization: `Bearer ${bob.token}`, 'Content-Encoding': 'gzip' };
  const abandoned = request(server.url + IMPORT, { method: 'POST', agent: false, headers });
  await once(abandoned.on('error', () => undefined).end(file), 'finish');
  for (let trips = 0; trips < 5; trips++) await bob.get('/health');
  abandoned.destroy();

  // Had that import gone on, it would have finished before two more of the same file.
  const importAgain = () =>
    bob.post(IMPORT).set(headers).type('application/octet-stream').send(file).expect(201);
  const [first, second] = [await importAgain(), await importAgain()];
  const { items } = await bob.ok('GET', '/v1/maze-games');
  expect(items.map(({ id }) => id)).toEqual([second.body.id, first.body.id]);
});

it('imports a file of 32 MiB, and no byte more', async () => {
  const text = JSON.stringify(emptySave);
  await postText(ada, IMPORT, text, 32 * MIB).expect(201);
  await expectProblem(postText(ada, IMPORT, text, 32 * MIB + 1), 413, 'too-large', '32 MiB');
});

const fill = (piece) => piece.repeat((31 * MIB) / piece.length);

it.each([
  ['empty objects', () => `[${fill('{},')}{}]`],
  ['nested lists', () => `${'['.repeat(15 * MIB)}${']'.repeat(15 * MIB)}`],
  ['fractions', () => `[{"ghosts":[${fill('0.5,')}""]}]`],
  ['unlike fields', () => `[${times(300_000, (i) => `{${times(8, (j) => `"f${j}${i}":0`)}}`)}]`],
  ['one text', () => `["${fill('é').slice(16 * MIB)}"]`],
])('refuses a file that is all %s, within its memory', async (_, journal) => {
  const text = JSON.stringify(emptySave).replace('"journal":[]', () => `"journal":${journal()}`);
  const { status } = await postText(ada, IMPORT, text);
  expect([413, 422]).toContain(status);
  await ada.create(IMPORT, emptySave);
});
