import { refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { answersTo, corridors, SHORT_WARS, startTournament } from '../../support/tournaments.js';
import { arena } from '../galaxy/arena.js';

const MOVE = { move: 'pass', note: null, moves: null };
const BUILD = { type: 'build', planetId: 'p1', item: 'mine', fleetId: null, queue: null };
const clock = { mode: 'lockstep', turnTimeoutSeconds: null };

const server = useServer();
let ada;

beforeAll(async () => (ada = await register(server)));

it('plays a move with null fields, which is the same request as one without them', async () => {
  const { url } = await ada.create('/v1/maze-games', { seed: null });
  const send = (body) => ada.post(`${url}/moves`, body).set('Idempotency-Key', 'once').expect(200);
  await send(MOVE);
  expect((await send({ move: 'pass' })).body.game.moveCount).toBe(1);
});

it('gives an order with null fields, in a list and by its own route, and saves no null', async () => {
  const { url } = await ada.create('/v1/galaxies', { clock });
  await ada.ok('POST', `${url}/orders`, { orders: [BUILD], advance: null });
  await ada.ok('POST', `${url}/planets/p1/builds`, { item: 'mine', queue: true, fleetId: null });
  const { journal } = await ada.ok('GET', `${url}/export`);
  const entry = { type: 'build', planetId: 'p1', item: 'mine', at: 0, side: 'red' };
  expect(journal).toEqual([entry, { ...entry, queue: true }]);
});

it('reports a required field that is null as missing', async () => {
  const { url } = await ada.create('/v1/galaxies', { clock });
  const request = ada.post(`${url}/orders`, { orders: [{ ...BUILD, planetId: null }] });
  const { detail } = await refusal(request, 400, 'invalid-request');
  expect(detail).toContain('orders.0.planetId is missing');
});

it.each([
  ['maze', () => corridors(ada), { ...MOVE, orders: null, resign: null }, 1],
  ['galaxy', () => SHORT_WARS, { orders: [BUILD], move: null }, 10],
])("plays a tournament's %s answer with null fields", async (_, request, answer, at) => {
  const [, bob] = await startTournament(ada, await request(), 'Bob');
  const { turns } = await bob.turns({ answers: null, limit: null });
  const reply = await bob.turns({ answers: answersTo(turns, () => answer) });
  expect(reply).toMatchObject({ results: [{ refusals: [] }], turns: [{ at }] });
});

it('leaves out a null count of ships', async () => {
  const simulate = (ships) =>
    ada.ok('POST', '/v1/battles/simulate', { attacker: { ships }, defender: { ships } });
  expect(await simulate({ corvette: 2, citadel: null })).toEqual(await simulate({ corvette: 2 }));
});

it('exports and imports a map whose `capitalOf` is null', async () => {
  const map = arena({ near: { capitalOf: null } });
  const { url } = await ada.create('/v1/galaxies', { map, clock });
  const save = await ada.ok('GET', `${url}/export`);
  const copy = await ada.create('/v1/galaxies/import', save);
  expect(await ada.ok('GET', `${copy.url}/export`)).toEqual(save);
});

it("replays a save's entry without its null fields", async () => {
  const { url } = await ada.create('/v1/galaxies', { clock });
  await ada.ok('POST', `${url}/orders`, { orders: [BUILD] });
  const save = await ada.ok('GET', `${url}/export`);
  const journal = save.journal.map((entry) => ({ ...entry, ...BUILD }));
  const copy = await ada.create('/v1/galaxies/import', { ...save, journal });
  expect(await ada.ok('GET', `${copy.url}/export`)).toEqual(save);
});
