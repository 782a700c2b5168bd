import { Random } from '../../../src/engine/random.js';
import {
  FORECAST_CYCLES,
  fleetForecast,
  planetForecast,
} from '../../../web/src/galaxy/forecast/read-forecast.js';
import {
  fleetHeadline,
  predictionsOf,
  whyUnchanged,
} from '../../../web/src/galaxy/forecast/wording.js';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { aid, conquer, dispatch, transfer } from './orders.js';
import { duel, planetOf } from './seat.js';

// The browser client reads its forecasts out of a dry run. Here its reading is compared with the
// states that the real galaxy then goes through, while the enemy gives no order.

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

const TYPES = ['dart', 'picket', 'raider', 'corvette', 'lancer'];

/** Red has a fleet that was merged out of order and damaged in a conquest. Blue has set things going. */
async function randomWar(random, maxCycles) {
  const fleet = (faction, most) => ({
    faction,
    ships: { [random.pick(TYPES)]: 1 + random.below(most) },
  });
  const rich = { deposits: 20, buildings: { mine: 19, defence: 1 } };
  const map = arena({
    home: { ...rich, fleets: [] },
    near: { size: 12, fleets: [fleet('red', 3), fleet('red', 3)] },
    keep: { ...rich, fleets: [fleet('blue', 3)] },
    far: { size: 8, redLoyalty: random.pick([0, 50]), buildings: { defence: random.below(2) } },
    front: { size: 10, fleets: [fleet('blue', 2)] },
  });
  const war = await duel(ada, bob, { map, maxCycles });
  const { red, blue, run } = war;
  const shipsOfF1 = red.opening.fleets[0].ships.map(({ id }) => id);
  await red.give([transfer('f1', shipsOfF1, 'f2'), conquer('f2')]);
  await blue.give([
    aid(random.pick(['near', 'colony']), random.pick([0, 100, 460]), { untilPercent: 80 }),
    ...(random.chance(50) ? [conquer('f4')] : []),
    ...(random.chance(50) ? [dispatch('f3', random.pick(['home', 'near', 'far']))] : []),
  ]);
  await run(4 + random.below(14));
  await blue.advance({ cycles: 1000 });
  return war;
}

/** Plays to the end, and notes from the states how the planet changes hands and red's aid ends. */
async function watch({ red, blue }, planetId) {
  const stopOnReport = ['conquered', 'gained', 'lost', 'changed']
    .map((what) => `planet.${what}`)
    .concat('occupation.ended', 'aid.ended');
  const real = { changes: [], aidEndsAt: undefined };
  let galaxy = await red.read();
  while (!galaxy.winner) {
    const before = planetOf(galaxy, planetId);
    await blue.advance({ cycles: 1000 });
    galaxy = await red.advance({ cycles: 1000, stopOnReport });
    const { status, controller, aid } = planetOf(galaxy, planetId);
    if (status !== before.status || controller !== before.controller) {
      real.changes.push({ cycle: galaxy.cycle, controller });
    }
    if (aid.red === 0 && before.aid.red > 0) real.aidEndsAt = galaxy.cycle;
  }
  return { ...real, galaxy };
}

/** A forecast that says that it is cut short must be right as far as it goes. */
function expectChanges({ changes, cutShortAt }, real) {
  const shown = changes.map(({ cycle, controller }) => ({ cycle, controller }));
  expect(shown).toEqual(real.changes.filter(({ cycle }) => cycle < (cutShortAt ?? Infinity)));
}

const dryRun = (seat, order) => seat.give([order], { advance: FORECAST_CYCLES, dryRun: true });

it('forecasts the losses and the conquests of mixed and damaged fleets', async () => {
  const random = new Random(1, 'dispatches');
  const seen = new Set();
  for (let trial = 0; trial < 20; trial++) {
    const war = await randomWar(random, 350);
    const start = await war.red.read();
    const fleet = start.fleets.find(({ id }) => id === 'f2');
    if (!fleet) continue;
    const goal = random.pick(['home', 'keep', 'far', 'front']);
    const order = dispatch('f2', goal, { conquer: random.chance(80) });
    const result = await dryRun(war.red, order);
    const shown = fleetForecast(result, fleet.ships, goal);

    await war.red.give([order]);
    const real = await watch(war, goal);
    const left = real.galaxy.fleets.find(({ id }) => id === 'f2')?.ships.length ?? 0;
    const battles = (await war.red.feed()).filter(
      ({ type, at, data }) => type === 'battle.ended' && data.planetId === goal && at > start.cycle,
    );
    expect(shown.shipsLost).toBe(fleet.ships.length - left);
    expect(shown.battles).toEqual(
      battles.slice(battles.length - shown.battles.length).map(({ data }) => data),
    );
    expectChanges(planetForecast(result, goal), real);
    if (left === 0) expect(shown.battles.at(-1).outcome).not.toBe('won');

    seen.add(shown.battles.at(-1)?.outcome ?? 'no battle');
    if (fleet.endurance < fleet.maxEndurance) seen.add('damaged');
    if (new Set(fleet.ships.map(({ type }) => type)).size > 1) seen.add('mixed');
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['won', 'lost', 'no battle', 'damaged', 'mixed']),
  );
});

it('forecasts what aid does, to occupied planets too, and beyond the end of the dry run', async () => {
  const random = new Random(1, 'aid');
  const seen = new Set();
  for (let trial = 0; trial < 20; trial++) {
    const war = await randomWar(random, 1400);
    const start = await war.red.read();
    const goal = random.pick(['near', 'near', 'front', 'far', 'keep', 'colony']);
    const materials = random.pick([30, 80, 200, 550]);
    const order = aid(goal, materials, { untilPercent: random.pick([80, 100]) });
    const shown = planetForecast(await dryRun(war.red, order), goal);

    await war.red.give([order]);
    const real = await watch(war, goal);
    expectChanges(shown, real);
    if (!shown.cutShortAt) expect(shown.aidEnd?.cycle).toBe(real.aidEndsAt);

    if (real.changes.length > 0) seen.add(planetOf(start, goal).status);
    const last = Math.max(real.changes.at(-1)?.cycle ?? 0, real.aidEndsAt ?? 0);
    if (last > start.cycle + FORECAST_CYCLES) seen.add('far off');
  }
  expect([...seen].sort()).toEqual(['far off', 'neutral', 'owned', 'rebellion']);
});

it('heads a forecast with the loss of the war, although the battle is won', async () => {
  const { red, blue, run } = await duel(ada, bob);
  await run(2);
  const { ships } = red.opening.fleets[0];
  async function headline() {
    const result = await dryRun(red, dispatch('f1', 'near', { conquer: true }));
    expect(result.startCycle).toBe(2);
    const fleet = fleetForecast(result, ships, 'near');
    expect(fleet.battles).toMatchObject([{ outcome: 'won' }]);
    return fleetHeadline(fleet, planetForecast(result, 'near'), 'red');
  }
  expect(await headline()).toMatch(/^Forecast: victory/);
  await blue.give([aid('home', 600)]);
  expect(await headline()).toBe('Forecast: your capital falls');
});

it('heads a forecast with the battle if the war is lost only on output', async () => {
  const map = arena({ far: { size: 8, deposits: 8, redLoyalty: 0, buildings: { mine: 8 } } });
  const { red } = await duel(ada, bob, { map, maxCycles: 100 });
  const result = await dryRun(red, dispatch('f1', 'near', { conquer: true }));
  const planet = planetForecast(result, 'near');
  const fleet = fleetForecast(result, red.opening.fleets[0].ships, 'near');
  expect(fleetHeadline(fleet, planet, 'red')).toMatch(/^Forecast: victory/);
  expect(predictionsOf(planetOf(red.opening, 'near'), planet, red.opening).at(-1)).toEqual({
    cycle: 100,
    text: 'You lose the war on output',
  });
});

it('names no winner at the last cycle under fog', async () => {
  const { red } = await duel(ada, bob, { map: arena(), maxCycles: 100, visibility: 'fog' });
  const forecast = planetForecast(await dryRun(red, aid('near', 10)), 'near');
  expect(predictionsOf(planetOf(red.opening, 'near'), forecast, red.opening)).toEqual([
    { cycle: 100, text: 'The war reaches its last cycle' },
  ]);
});

it('ends a forecast of aid where ships at a neighbour may change what the aid does', async () => {
  // Red wins `front` after the dry run, and blue's ships there then conquer it.
  const map = arena({ front: { fleets: [{ faction: 'blue', ships: { corvette: 1 } }] } });
  const { red } = await duel(ada, bob, { map });
  await red.give([aid('front', 20)]);
  const forecast = planetForecast(await dryRun(red, aid('far', 10)), 'far');
  expect(forecast).toMatchObject({ changes: [], aidEnd: null, cutShortAt: 1127 });
});

it('forecasts the conquest of the planet that a fleet is at', async () => {
  const near = {
    size: 20,
    buildings: { defence: 2 },
    fleets: [{ faction: 'red', ships: { dart: 3 } }],
  };
  const { red } = await duel(ada, bob, { map: arena({ near }) });
  const { id, ships } = red.opening.fleets.find(({ planetId }) => planetId === 'near');
  expect(fleetForecast(await dryRun(red, conquer(id)), ships, 'near')).toMatchObject({
    arrivesAt: undefined,
    battles: [{ outcome: 'lost' }],
    shipsLost: 3,
  });
});

it.each([
  ['near', 100, 40, 'It does not change hands, because the aid stops at a loyalty of 40%.'],
  ['near', 100, 70, 'It does not change hands, because the aid stops at a loyalty of 70%.'],
  ['far', 100, 100, 'With this much, it does not change hands.'],
  ['colony', 100, 100, 'It stays yours.'],
])(
  'says why %s stays as it is with aid of %i up to %i%%',
  async (id, amount, untilPercent, why) => {
    const { red, blue } = await duel(ada, bob);
    await blue.give([aid('far', 50)]);
    const forecast = planetForecast(await dryRun(red, aid(id, amount, { untilPercent })), id);
    expect(forecast.changes).toEqual([]);
    expect(whyUnchanged(planetOf(red.opening, id), forecast, untilPercent, 'red')).toBe(why);
  },
);
