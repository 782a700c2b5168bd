import { GALAXY_REFUSALS } from '../../../src/engine/galaxy/index.js';
import { register } from '../../support/client.js';
import { operations } from '../../support/contract.js';
import { useServer } from '../../support/server.js';
import { arena, SKIRMISH } from './arena.js';
import { aid, build, cancel, conquer, demolish, dispatch, scrap, transfer } from './orders.js';
import { byOwnRoute, inList, ROUTES } from './orders.js';
import { duel, planetOf, start, verdictOf, warOf } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

const ships = (...ids) => ids.map((id) => ({ id }));

describe('an order that is taken', () => {
  const TURN = [
    [
      build('home', 'corvette'),
      { buildId: 'b1', project: { id: 'b1', item: 'corvette', progress: 0 } },
    ],
    [
      build('home', 'mine', { queue: true }),
      { buildId: 'b2', queue: [{ id: 'b2', item: 'mine' }] },
    ],
    [cancel('home', 'b1'), { id: 'home', project: null, queue: [{ id: 'b2' }] }],
    [demolish('home', 'factory'), { buildings: { factory: 1 } }],
    [aid('near', 50, { untilPercent: 80 }), { aid: { red: 50 }, aidUntilPercent: { red: 80 } }],
    [aid('near', 0), { id: 'near', aid: { red: 0 } }],
    [transfer('f1', ['sh1'], 'f2'), { id: 'f2', ships: ships('sh3', 'sh1') }],
    [transfer('f2', ['sh3']), { id: 'f5', planetId: 'home', ships: ships('sh3') }],
    [conquer('f4'), { id: 'f4', conquering: true }],
    [dispatch('f4', 'near', { shipIds: ['sh5'] }), { id: 'f6', ships: ships('sh5') }],
    [
      dispatch('f1', 'far', { conquer: true }),
      { id: 'f1', planetId: null, conquering: true, journey: { toPlanetId: 'far', departedAt: 0 } },
    ],
    [scrap('f4', ['sh6']), { id: 'f4', ships: ships('sh7') }],
    [scrap('f4', ['sh7']), { id: 'f4', ships: [] }],
  ];
  const map = arena({
    front: { redLoyalty: 50, fleets: [{ faction: 'red', ships: { corvette: 3 } }] },
    colony: { size: 10, deposits: 10, buildings: { mine: 10 } },
  });

  it('returns the planet or fleet as it now is, and does the same in a list', async () => {
    const [single, listed] = [await start(ada, { map }), await start(ada, { map })];
    for (const [order, expected] of TURN) {
      expect((await byOwnRoute(single, order)).body).toMatchObject(expected);
    }
    const { results, galaxy } = await listed.give(TURN.map(([order]) => order));

    expect(warOf(galaxy)).toEqual(warOf(await single.read()));
    expect(results.map(({ type }) => type)).toEqual(TURN.map(([{ type }]) => type));
    const made = results.flatMap(({ buildId, fleetId }) => buildId ?? fleetId ?? []);
    expect(made).toEqual(['b1', 'b2', 'f2', 'f5', 'f4', 'f6', 'f1']);
    expect(galaxy.version).toBe(listed.opening.version + 1);
    expect((await single.read()).version).toBe(single.opening.version + TURN.length);
  });

  it('is public at once, and is given for the faction of whoever sends it', async () => {
    const { red, blue } = await duel(ada, bob);
    await byOwnRoute(blue, aid('colony', 10)).expect(200);
    expect(planetOf(await red.read(), 'colony').aid).toEqual({ red: 0, blue: 10 });
  });
});

describe('an order that is refused', () => {
  // Red has no materials free and a full queue at home. Its f2 is on a journey, and f4 in a battle.
  const REFUSALS = [
    ['404 planet-not-found', build('void', 'mine')],
    ['409 planet-not-owned', build('keep', 'mine')],
    ['409 planet-busy', build('home', 'mine')],
    ['409 insufficient-materials', build('colony', 'factory')],
    ['409 factory-required', build('colony', 'corvette')],
    ['409 no-free-slot', build('rock', 'factory')],
    ['409 no-free-deposit', build('colony', 'mine')],
    ['409 limit-reached', build('home', 'corvette', { queue: true })],
    ['404 planet-not-found', cancel('void', 'b1')],
    ['409 planet-not-owned', cancel('keep', 'b1')],
    ['404 build-not-found', cancel('colony', 'b1')],
    ['404 planet-not-found', demolish('void', 'mine')],
    ['409 planet-not-owned', demolish('near', 'mine')],
    ['409 no-such-building', demolish('colony', 'factory')],
    ['409 building-protected', demolish('home', 'defence')],
    ['409 insufficient-materials', demolish('colony', 'mine')],
    ['404 planet-not-found', aid('void', 1)],
    ['409 insufficient-materials', aid('near', 1)],
    ['404 fleet-not-found', dispatch('f9', 'near')],
    ['404 planet-not-found', dispatch('f1', 'void')],
    ['404 ship-not-found', dispatch('f1', 'near', { shipIds: ['sh1', 'sh3'] })],
    ['409 fleet-not-yours', dispatch('f3', 'near')],
    ['409 already-there', dispatch('f1', 'home')],
    ['409 fleet-in-transit', dispatch('f2', 'near', { shipIds: ['sh3'] })],
    ['409 planet-in-battle', dispatch('f4', 'near', { shipIds: ['sh5'] })],
    ['404 fleet-not-found', conquer('f9')],
    ['409 fleet-not-yours', conquer('f3')],
    ['409 fleet-in-transit', conquer('f2')],
    ['409 planet-not-neutral', conquer('f1')],
    ['404 fleet-not-found', transfer('f1', ['sh1'], 'f9')],
    ['404 ship-not-found', transfer('f1', ['sh3'])],
    ['409 fleet-not-yours', transfer('f1', ['sh1'], 'f3')],
    ['409 fleets-apart', transfer('f1', ['sh1'], 'f4')],
    ['409 fleet-in-transit', transfer('f2', ['sh3'])],
    ['409 planet-in-battle', transfer('f4', ['sh5'])],
    ['404 fleet-not-found', scrap('f9', ['sh1'])],
    ['404 ship-not-found', scrap('f1', ['sh1', 'sh9'])],
    ['409 fleet-not-yours', scrap('f3', ['sh4'])],
    ['409 planet-in-battle', scrap('f4', ['sh5'])],
  ].map(([verdict, order]) => ({ verdict, order, type: order.type, code: verdict.slice(4) }));

  let red, before;
  beforeAll(async () => {
    const table = await duel(ada, bob, { map: arena(SKIRMISH) });
    red = table.red;
    await red.give([
      dispatch('f2', 'far'),
      ...Array(101).fill(build('home', 'corvette', { queue: true })),
    ]);
    const { factions } = await table.run(1);
    ({ galaxy: before } = await red.give([aid('far', factions.red.materials.free)]));
  });

  // The client also checks that the route's page in openapi.yaml names the code.
  it.each(REFUSALS)('$type gets $verdict, and changes nothing', async ({ verdict, order }) => {
    expect(await verdictOf(byOwnRoute(red, order))).toBe(verdict);
    expect(await verdictOf(inList(red, order))).toBe(verdict);
    expect(await red.read()).toEqual(before);
  });

  it.each(Object.entries(ROUTES))(
    '%s documents no refusal of the rules but those',
    (type, [method, path]) => {
      const route = operations.find((op) => op.method === method && op.path.endsWith(path));
      const documented = (code) => JSON.stringify(route.responses).includes(`\`${code}\``);
      const tested = REFUSALS.filter((refusal) => refusal.type === type).map(({ code }) => code);
      expect(new Set(Object.keys(GALAXY_REFUSALS).filter(documented))).toEqual(
        new Set([...tested, 'game-over', 'limit-reached']),
      );
    },
  );

  it('meets every refusal of the rules, but those for an order that is not valid', () => {
    const unmet = Object.keys(GALAXY_REFUSALS).filter(
      (code) => !REFUSALS.some((r) => r.code === code),
    );
    expect(unmet.sort()).toEqual(['game-over', 'invalid-order', 'unknown-item']);
  });

  it.each([
    ['item', build('home', 'raft')],
    ['queue', build('home', 'mine', { queue: 'yes' })],
    ['building', demolish('home', 'corvette')],
    ['materials', aid('near', -1)],
    ['materials', aid('near', 0.5)],
    ['untilPercent', aid('near', 1, { untilPercent: 101 })],
    ['shipIds', dispatch('f1', 'near', { shipIds: [] })],
    ['shipIds', scrap('f1', [7])],
    ['toFleetId', transfer('f1', ['sh1'], 7)],
  ])('gets 400 for a bad %s (%#)', async (field, order) => {
    const pointer = async (request) => (await request.expect(400)).body.errors[0].pointer;
    expect(await pointer(byOwnRoute(red, order))).toBe(`/${field}`);
    expect(await pointer(inList(red, order))).toBe(`/orders/0/${field}`);
  });

  it('gets 409 before the war and after it, whatever else is wrong with it', async () => {
    const host = await start(ada, { map: arena(), opponent: { kind: 'player' } });
    const expectOfAll = async (verdict) => {
      for (const type of Object.keys(ROUTES)) {
        const { order } = REFUSALS.find((refusal) => refusal.type === type);
        expect(await verdictOf(byOwnRoute(host, order))).toBe(verdict);
      }
      expect(await verdictOf(host.request('POST', '/orders', { orders: [] }))).toBe(verdict);
      expect(await verdictOf(host.request('POST', '/advance'))).toBe(verdict);
    };
    await expectOfAll('409 game-not-started');
    await host.post('/resign');
    await expectOfAll('409 game-over');
  });
});

describe('a list of orders', () => {
  it('is all or nothing, and its refusal points at the order', async () => {
    const { red, blue } = await duel(ada, bob);
    const before = await red.read();
    const orders = [aid('keep', 10), build('home', 'mine'), build('home', 'mine')];
    const { body } = await red.request('POST', '/orders', { orders, advance: 5 }).expect(409);

    expect(body).toMatchObject({ code: 'planet-busy', errors: [{ pointer: '/orders/2' }] });
    expect(await red.read()).toEqual(before);
    expect(await blue.feed()).toEqual([]);
    expect((await red.give(orders.slice(0, 2))).results[1].buildId).toBe('b1');
  });

  it('is not given if its advance is refused', async () => {
    const red = await start(ada, { map: arena(), clock: { mode: 'realtime', paused: true } });
    const turn = { orders: [build('home', 'mine')], advance: 1 };
    expect(await verdictOf(red.request('POST', '/orders', turn))).toBe('409 wrong-clock');
    expect(await red.read()).toEqual(red.opening);
  });

  it('is given only in the cycle that ifCycle names', async () => {
    const red = await start(ada, { map: arena() });
    const turn = (ifCycle) =>
      verdictOf(red.request('POST', '/orders', { orders: [aid('near', 1)], advance: 2, ifCycle }));
    expect([await turn(0), await turn(0), await turn(3), await turn(2)]).toEqual([
      '200',
      '409 wrong-cycle',
      '409 wrong-cycle',
      '200',
    ]);
  });

  it('holds from no orders to 200', async () => {
    const red = await start(ada, { map: arena() });
    expect((await red.give([])).galaxy).toEqual(red.opening);
    expect((await red.give(Array(200).fill(aid('near', 1)))).results).toHaveLength(200);
    await red.request('POST', '/orders', { orders: Array(201).fill(aid('near', 1)) }).expect(400);
  });

  it('returns the reports of its own request, or all those after a seq', async () => {
    const red = await start(ada, { map: arena() });
    const turn = { advance: 100, stopOnReport: ['build.completed'] };
    const first = await red.give([build('home', 'mine')], turn);
    const second = await red.give([build('home', 'mine')], turn);
    const feed = await red.feed();

    expect(first.reports.items).toContainEqual(
      expect.objectContaining({ type: 'build.completed' }),
    );
    expect([...first.reports.items, ...second.reports.items]).toEqual(feed);
    expect((await red.give([], { after: 1 })).reports.items).toEqual(feed.slice(1));
  });
});

it('lets only one of many racing requests spend the same materials', async () => {
  const red = await start(ada, { map: arena() });
  const { free } = red.opening.factions.red.materials;
  const orders = red.opening.planets.map(({ id }) => aid(id, free));
  const requests = orders.map((order, i) => (i % 2 ? byOwnRoute : inList)(red, order));
  const verdicts = await Promise.all(requests.map(verdictOf));

  expect(verdicts.sort()).toEqual(['200', ...Array(6).fill('409 insufficient-materials')]);
  expect(await red.read()).toMatchObject({
    version: red.opening.version + 1,
    factions: { red: { materials: { free: 0 } } },
  });
});

describe('a repeat with the same Idempotency-Key', () => {
  const twice = async (request) => [await request(), await request()].map(({ body }) => body);

  it('gives orders and advances once, even when it races the first', async () => {
    const red = await start(ada, { map: arena() });
    const turn = { orders: [build('home', 'corvette', { queue: true })], advance: 3, ifCycle: 0 };
    const send = (body) => red.request('POST', '/orders', body).set('Idempotency-Key', 'turn');
    for (const { body } of await Promise.all([send(turn), send(turn), send(turn)])) {
      expect(body).toMatchObject({ results: [{ buildId: 'b1' }], galaxy: { cycle: 3 } });
    }
    await red.advance();
    expect((await send(turn)).body).toMatchObject({
      results: [{ buildId: 'b1' }],
      galaxy: { cycle: 4 },
    });
    expect(await verdictOf(send({ ...turn, advance: 4 }))).toBe('422 idempotency-key-reused');
  });

  it.each([
    build('home', 'corvette', { queue: true }),
    demolish('home', 'factory'),
    dispatch('f1', 'near', { shipIds: ['sh1'] }),
    transfer('f2', ['sh3']),
    scrap('f2', ['sh3']),
  ])('gives one $type, and responds as it first did', async (order) => {
    const red = await start(ada, { map: arena() });
    const [first, second] = await twice(() =>
      byOwnRoute(red, order).set('Idempotency-Key', order.type).expect(200),
    );
    expect(second).toEqual(first);
    expect((await red.read()).version).toBe(red.opening.version + 1);
  });

  it('advances once, also when the first ended the war', async () => {
    const red = await start(ada, { maxCycles: 2 });
    for (const cycle of [1, 2]) {
      const responses = await twice(() =>
        red.request('POST', '/advance').set('Idempotency-Key', `to ${cycle}`),
      );
      expect(responses).toMatchObject([{ cycle }, { cycle }]);
    }
  });
});
