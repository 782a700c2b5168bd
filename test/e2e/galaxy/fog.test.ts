import { faults, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { aid, build, dispatch, transfer } from './orders.js';
import { duel, importSave, planetOf, start, verdictOf, warOf } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

const fleetIds = ({ fleets }) => fleets.map(({ id }) => id);

/** Red's f2 visits blue's system and comes home, while blue builds a factory and then a mine there. */
async function scoutedDuel() {
  const seats = await duel(ada, bob, { visibility: 'fog', map: arena() });
  const { red, blue, run } = seats;
  await red.give([dispatch('f2', 'far')]);
  await blue.give([build('keep', 'factory')]);
  await run(20);
  await red.give([dispatch('f2', 'home')]);
  await run(20);
  await blue.give([build('keep', 'mine')]);
  await run(20);
  return seats;
}

describe('visibility', () => {
  it('is open by default, and shows in the galaxy and in the list', async () => {
    const player = await register(server);
    const open = await start(player);
    const fog = await start(player, { visibility: 'fog' });
    expect([open.opening.visibility, fog.opening.visibility]).toEqual(['open', 'fog']);
    expect(open.opening.planets[0]).not.toHaveProperty('seenAt');
    const { items } = await player.ok('GET', '/v1/galaxies');
    expect(items.map(({ visibility }) => visibility)).toEqual(['fog', 'open']);
  });

  it('is refused if it is unknown, or given for a stage or a fork', async () => {
    const { url } = await start(ada);
    for (const [path, body] of [
      ['/v1/galaxies', { visibility: 'mist' }],
      ['/v1/galaxies', { visibility: 'fog', stage: 'first-light' }],
      [`${url}/fork`, { visibility: 'fog' }],
    ]) {
      expect(await faults(ada.post(path, body))).toEqual(['/visibility']);
    }
  });

  it('cannot be changed in a save file', async () => {
    const save = await (await start(ada, { visibility: 'fog' })).read('/export');
    const { visibility, ...setup } = save.setup;
    const { status, body } = await ada.post('/v1/galaxies/import', { ...save, setup });
    expect([status, body.errors[0].pointer]).toEqual([422, '/setup/visibility']);
  });
});

describe('sealed orders', () => {
  it('can be exported and imported when a stored snapshot falls among them', async () => {
    const red = await start(ada, { visibility: 'sealed', map: arena() });
    for (let i = 0; i < 2; i++) await red.give(Array(150).fill(aid('near', 10 + i)));
    const copy = await importSave(bob, await red.read('/export'));
    expect(planetOf(copy.opening, 'near').aid.red).toBe(11);
  });

  it('are merged by a real-time clock too', async () => {
    const clock = { mode: 'realtime', secondsPerCycle: 0.05, paused: true };
    const { red, blue } = await duel(ada, bob, { visibility: 'sealed', clock });
    await red.give([aid('keep', 10)]);
    expect(planetOf(await blue.read(), 'keep').aid.red).toBe(0);
    await red.post('/resume');
    const { items } = await blue.read('/reports?type=planet.courted&waitSeconds=10');
    expect(items).toMatchObject([{ at: 1, data: { planetId: 'keep', materials: 10 } }]);
    await red.post('/resign');
  });

  it('give fleets ids that can be listed page by page, and ordered', async () => {
    const { red } = await duel(ada, bob, { visibility: 'sealed' });
    const { results } = await red.give([transfer('f1', ['sh2']), transfer('f1', ['sh1'])]);
    const listed = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await red.read(`/fleets?limit=1${cursor && `&cursor=${cursor}`}`);
      listed.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    expect(listed).toEqual(['f2', 'f3', 'f0-1', 'f0-2']);
    const sent = await red.post(`/fleets/${results[0].fleetId}/dispatch`, { planetId: 'near' });
    expect(sent).toMatchObject({ id: 'f0-2', journey: { toPlanetId: 'near' } });
  });
});

describe('a galaxy under fog', () => {
  it('shows the past as it was seen, and everything once it has ended', async () => {
    const { red, blue } = await scoutedDuel();
    const seen = await Promise.all([red, blue].map((seat) => seat.read('?at=50')));
    expect(planetOf(seen[0], 'keep')).toMatchObject({
      seenAt: 28,
      buildings: { mine: 14, factory: 3 },
    });
    expect(fleetIds(seen[0])).toEqual(['f1', 'f2']);
    expect(await verdictOf(red.request('GET', '/fleets/f3?at=50'))).toBe('404 fleet-not-found');
    expect(await verdictOf(red.request('GET', '?at=50&seenBy=blue'))).toBe('409 locked-until-end');

    await blue.post('/resign');
    const all = await red.read('?at=50');
    expect(planetOf(all, 'keep')).toEqual(planetOf(seen[1], 'keep'));
    expect(fleetIds(all)).toEqual(['f1', 'f2', 'f3']);
    expect(await red.read('/fleets/f3?at=50')).toMatchObject({ planetId: 'keep' });
    expect(warOf(await red.read('?at=50&seenBy=red'))).toEqual(warOf(seen[0]));
    expect(warOf(await red.read('?at=50&seenBy=blue'))).toEqual(warOf(seen[1]));
    expect((await red.read('/planets/keep?at=50&seenBy=red')).seenAt).toBe(28);
    expect((await red.read('/systems/east?at=50&seenBy=red')).fleets).toEqual([]);
    const blueAt = async (query) => (await red.read(`/timeline?points=4${query}`)).items[3].blue;
    expect([(await blueAt('')).output, (await blueAt('&seenBy=red')).output]).toEqual([1500, 1400]);
    expect((await red.read('/fleets?at=50&seenBy=blue')).items).toMatchObject([{ id: 'f3' }]);
  });

  it('plays a dry run on what the seat knows', async () => {
    const { red } = await scoutedDuel();
    const { galaxy, reports } = await red.give([dispatch('f1', 'far')], {
      advance: 30,
      dryRun: true,
    });
    expect(reports.items).toMatchObject([{ type: 'fleet.arrived' }]);
    expect(planetOf(galaxy, 'keep')).toMatchObject({
      seenAt: 28,
      buildings: { mine: 14 },
      fleetIds: [],
    });
  });

  it('keeps memory and waiting orders across a restart, in a fork and in a save file', async () => {
    const red = await start(ada, {
      visibility: 'fog',
      map: arena(),
      seed: 1,
      opponent: { kind: 'computer', level: 'easy' },
    });
    await red.give([dispatch('f2', 'far')], { advance: 20 });
    // This passes the first stored snapshot, so the galaxy is loaded from it and from the journal.
    await red.give([aid('near', 50)], { advance: 260 });
    const { galaxy } = await red.give([build('home', 'dart', { queue: true })]);
    expect(planetOf(galaxy, 'keep').seenAt).toBeGreaterThan(0);

    const save = await red.read('/export');
    await server.restart();
    expect((await red.read('/export')).hash).toBe(save.hash);
    const copies = [red, await red.fork(), await importSave(ada, save)];
    for (const seat of copies) {
      expect(await seat.read()).toMatchObject({ visibility: 'fog', ...warOf(galaxy) });
    }
    const later = await Promise.all(
      copies.map(async (seat) => warOf(await seat.advance({ cycles: 30 }))),
    );
    expect(later).toEqual(Array(3).fill(later[0]));
  });
});
