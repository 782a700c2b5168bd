import { RULES } from '../../../src/engine/galaxy/index.js';
import { Client, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { build, dispatch } from './orders.js';
import { duel, LOCKSTEP, planetOf, start, verdictOf, warOf } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server, 'Ada'), await register(server)]));

async function faultsOf(request) {
  const { body } = await ada.post('/v1/galaxies', request).expect(400);
  return body.errors.map(({ pointer }) => pointer);
}

describe('a new galaxy', () => {
  it('needs no settings: four systems in real time, with me as red against the computer', async () => {
    const galaxy = await ada.create('/v1/galaxies');
    expect(galaxy.url).toBe(`/v1/galaxies/${galaxy.id}`);
    expect(galaxy).toMatchObject({
      status: 'playing',
      you: 'red',
      winner: null,
      endReason: null,
      origin: { kind: 'new' },
      clock: { mode: 'realtime', secondsPerCycle: 1, paused: false },
      players: [{ kind: 'person', name: 'Ada' }, { kind: 'computer' }],
      setup: {
        seed: galaxy.seed,
        systems: 4,
        mirrored: true,
        opponent: { kind: 'computer', level: 'normal' },
        maxCycles: RULES.constants.maxCycles,
      },
    });
    expect(galaxy.systems).toHaveLength(4);
    expect(galaxy.inviteCode).toBeUndefined();
    await ada.delete(galaxy.url).expect(204);
  });

  it('follows every parameter', async () => {
    const request = {
      name: 'Wide and poor',
      seed: 2 ** 32 - 1,
      systems: 8,
      planetsPerSystem: { min: 10, max: 10 },
      planetSizes: { min: 15, max: 15 },
      richness: 0,
      neutralDefences: 0,
      spread: 100,
      mirrored: false,
      opponent: { kind: 'computer', level: 'hard' },
      clock: { mode: 'realtime', secondsPerCycle: 86_400, paused: true },
      maxCycles: 100_000,
    };
    const { opening: galaxy } = await start(ada, request);
    expect(galaxy.setup).toEqual(request);
    expect(galaxy.systems.map(({ planetIds }) => planetIds.length)).toEqual(Array(8).fill(10));
    for (const planet of galaxy.planets.filter(({ capitalOf }) => !capitalOf)) {
      expect(planet).toMatchObject({ size: 15, status: 'neutral', buildings: { defence: 0 } });
    }
  });

  it.each([{ seed: 0 }, {}, { map: arena() }])(
    'is made again by its own setup (%#)',
    async (request) => {
      const { opening: first } = await start(ada, request);
      const { opening: second } = await start(bob, first.setup);
      expect(second.seed).toBe(request.seed ?? first.seed);
      expect(warOf(second)).toEqual(warOf(first));
    },
  );

  it('is a draw at maxCycles if the outputs are equal', async () => {
    const red = await start(ada, { maxCycles: 5 });
    const galaxy = await red.advance({ cycles: 100 });
    expect(galaxy).toMatchObject({ status: 'finished', winner: 'draw', cycle: 5 });
  });

  it.each([
    ['/systems', { systems: 1 }],
    ['/systems', { systems: 9 }],
    ['/systems', { systems: [] }],
    ['/seed', { seed: 2 ** 32 }],
    ['/seed', { seed: 1.5 }],
    ['/planetsPerSystem/max', { planetsPerSystem: { min: 3, max: 11 } }],
    ['/planetsPerSystem/min', { planetsPerSystem: { min: 6, max: 5 } }],
    ['/planetSizes/min', { planetSizes: { min: 9, max: 8 } }],
    ['/richness', { richness: 101 }],
    ['/maxCycles', { maxCycles: 100_001 }],
    ['/opponent/kind', { opponent: { kind: 'alien' } }],
    ['/opponent/level', { opponent: { kind: 'player', level: 'easy' } }],
    ['/clock/secondsPerCycle', { clock: { mode: 'realtime', secondsPerCycle: 0.04 } }],
    ['/clock/paused', { clock: { ...LOCKSTEP, paused: true } }],
    ['/systems', { map: arena(), systems: 2 }],
    ['/stage', { stage: 'nowhere' }],
    ['/colour', { colour: 'red' }],
  ])('is refused with a pointer to %s (%#)', async (pointer, request) => {
    expect(await faultsOf(request)).toEqual([pointer]);
  });
});

describe('a hand-made map', () => {
  it('keeps its ids, and has just the buildings and fleets that it lists', async () => {
    const map = arena({
      keep: { buildings: undefined },
      near: { name: 'Nearby', redLoyalty: 62.5 },
    });
    const { opening: galaxy } = await start(ada, { map });
    expect(galaxy.systems[1]).toMatchObject({ id: 'east', planetIds: ['keep', 'far', 'front'] });
    expect(galaxy.factions).toMatchObject({
      red: { capitalId: 'home' },
      blue: { capitalId: 'keep' },
    });
    expect(planetOf(galaxy, 'keep')).toMatchObject({
      loyalty: { blue: 100 },
      buildings: { mine: 0, factory: 0, defence: 0 },
    });
    expect(planetOf(galaxy, 'near')).toMatchObject({
      name: 'Nearby',
      x: -70,
      loyalty: { red: 62.5 },
    });
    expect(planetOf(galaxy, 'colony')).toMatchObject({ status: 'owned', controller: 'red' });
    expect(galaxy.fleets.map(({ ships }) => ships.length)).toEqual([2, 1, 1]);
  });

  it.each(['a/b?c#d 100%', '__proto__', 'Zażółć 🪐'])('can name a planet %s', async (id) => {
    const red = await start(ada, { map: arena({ colony: { id } }) });
    const planet = await red.post(`/planets/${encodeURIComponent(id)}/builds`, { item: 'factory' });
    expect(planet).toMatchObject({ id, project: { item: 'factory' } });
    await ada.create('/v1/galaxies/import', await red.read('/export'));
  });

  it('holds 5,000 ships and no more', async () => {
    const crowded = (corvette) =>
      arena({ far: { fleets: [{ faction: 'red', ships: { corvette } }] } });
    await start(ada, { map: crowded(4996) });
    expect(await faultsOf({ map: crowded(4997) })).toEqual(['/map/systems']);
  });

  it.each([
    ['/0/planets/3/id', { near: { id: 'home' } }],
    ['/0/planets/3/id', { near: { id: '..' } }],
    ['/0/planets/3/size', { near: { size: 2 } }],
    ['/0/planets/3/deposits', { near: { deposits: 4 } }],
    ['/0/planets/3/buildings', { near: { buildings: { factory: 2, defence: 2 } } }],
    ['/0/planets/3/buildings/mine', { near: { buildings: { mine: 3 } } }],
    ['/0/planets/3/fleets/0/ships', { near: { fleets: [{ faction: 'red', ships: {} }] } }],
    [
      '/0/planets/3/fleets/0/ships/raft',
      { near: { fleets: [{ faction: 'red', ships: { raft: 1 } }] } },
    ],
    ['/0/planets/3/capitalOf', { near: { capitalOf: 'red', size: 20 } }],
    ['/0/planets/0/size', { home: { size: 19 } }],
    ['/0/planets/0/redLoyalty', { home: { redLoyalty: 10 } }],
    ['', { keep: { capitalOf: null } }],
  ])('is refused with a pointer to /map/systems%s (%#)', async (pointer, changes) => {
    expect(await faultsOf({ map: arena(changes) })).toEqual([`/map/systems${pointer}`]);
  });
});

it('publishes the rules to anyone', async () => {
  const rules = await new Client(server).ok('GET', '/v1/rules/galaxy');
  expect(rules).toMatchObject(RULES);
});

it('publishes the rules of older galaxies too, and of no version that never was', async () => {
  const anyone = new Client(server);
  expect(await anyone.ok('GET', '/v1/rules/galaxy?version=1')).toMatchObject({
    rulesVersion: 1,
    outputDecides: false,
    constants: { farAidPercent: 100 },
  });
  for (const version of [0, 99])
    await anyone.get(`/v1/rules/galaxy?version=${version}`).expect(400);
});

it('lists my galaxies newest first, and by status', async () => {
  const me = await register(server);
  const playing = await start(me);
  const waiting = await start(me, { opponent: { kind: 'player' } });
  const finished = await start(me);
  await finished.post('/resign');
  const ids = async (query) =>
    (await me.ok('GET', `/v1/galaxies${query}`)).items.map(({ id }) => id);

  expect(await ids('')).toEqual([finished, waiting, playing].map(({ opening }) => opening.id));
  for (const [status, { opening }] of Object.entries({ playing, waiting, finished })) {
    expect(await ids(`?status=${status}`)).toEqual([opening.id]);
  }
});

describe('the closer views', () => {
  let red, blue, galaxy;
  beforeAll(async () => {
    let run;
    ({ red, blue, run } = await duel(ada, bob));
    await red.give([dispatch('f2', 'far'), build('home', 'corvette')]);
    galaxy = await run(1);
  });

  it('show a system with its planets, and the fleets that are there or on their way', async () => {
    const system = await red.read('/systems/east');
    expect(system.planets).toEqual(galaxy.planets.filter(({ systemId }) => systemId === 'east'));
    expect(system.fleets.map(({ id }) => id).sort()).toEqual(['f2', 'f3']);
  });

  it('show a planet with its fleets, and why nothing can start there', async () => {
    const planet = await red.read('/planets/home');
    expect(planet).toMatchObject({ ...planetOf(galaxy, 'home'), fleets: [{ id: 'f1' }] });
    const refusal = async (seat) => (await seat.read('/planets/home')).buildOptions[0].refusal.code;
    expect([await refusal(red), await refusal(blue)]).toEqual(['planet-busy', 'planet-not-owned']);
  });

  it('say of each item just what an order for it would meet with, and how long it takes', async () => {
    const { buildOptions } = await red.read('/planets/colony');
    expect(buildOptions).toHaveLength(RULES.buildings.length + RULES.ships.length);
    for (const { item, canStart, refusal, cycles } of buildOptions.slice(0, 5)) {
      const orders = [build('colony', item)];
      const { body } = await red.request('POST', '/orders', { orders, dryRun: true });
      const project = body.galaxy && planetOf(body.galaxy, 'colony').project;
      expect(project?.cyclesLeft ?? body.code).toBe(canStart ? cycles : refusal.code);
    }
  });

  it('show the fleets by page and by faction, and one by one', async () => {
    const first = await red.read('/fleets?limit=2');
    const second = await red.read(`/fleets?limit=2&cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(['f1', 'f2', 'f3']);
    expect(second.nextCursor).toBeNull();
    expect((await red.read('/fleets?faction=blue')).items).toEqual(second.items);
    expect(await blue.read('/fleets/f2')).toEqual(galaxy.fleets.find(({ id }) => id === 'f2'));
  });

  it('go back in time', async () => {
    expect(await red.read('/fleets/f2?at=0')).toMatchObject({ planetId: 'home' });
    expect((await red.read('/fleets?at=0')).items).toEqual(red.opening.fleets);
    expect((await red.read('/planets/home?at=0')).project).toBeNull();
    expect((await red.read('/systems/east?at=0')).fleets).toHaveLength(1);
  });

  it.each(['system', 'planet', 'fleet'])('name an unknown %s as such', async (kind) => {
    expect(await verdictOf(red.request('GET', `/${kind}s/nowhere`))).toBe(`404 ${kind}-not-found`);
  });
});
