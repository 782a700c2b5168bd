import { deepStrictEqual as same } from 'node:assert';
import { demolishOptions, FACTIONS, viewGalaxy } from '../../../src/engine/galaxy/index.js';
import { Random } from '../../../src/engine/random.js';
import { playOut, smallGalaxy } from './random-war.js';
import { refusalOf, scenario } from './scenario.js';

describe('the outlook of a planet', () => {
  it('is null while nothing moves its loyalty', () => {
    expect(scenario().planet('a').outlook).toBeNull();
  });

  it('tells when an enemy planet turns neutral, when it joins you, and when the aid ends', () => {
    const { red, planet } = scenario({ a: { redLoyalty: 0 } });
    red.aid('a', 100, 90);
    expect(planet('a').outlook).toEqual({
      redUnitsPerCycle: 100,
      handovers: [
        { cycle: 25, status: 'neutral', controller: null },
        { cycle: 76, status: 'owned', controller: 'red' },
      ],
      aidEndsAt: { red: 90, blue: null },
    });
  });

  it('tells when a rebellion ends, and that it never does against enough enemy aid', () => {
    const { red, blue, run, planet } = scenario({ a: { red: { titan: 1 } } });
    red.conquer('f1');
    run();
    expect(planet('a').outlook.handovers).toEqual([
      { cycle: 51, status: 'owned', controller: 'red' },
    ]);
    blue.aid('a', 100);
    expect(planet('a').outlook).toMatchObject({ redUnitsPerCycle: 0, handovers: [] });
  });

  it('foresees that winning a neighbour doubles the aid', () => {
    const { red, planet } = scenario({ c: { redLoyalty: 70 } }, { farAidPercent: 50 });
    red.aid('d', 100);
    expect(planet('d').outlook.handovers).toMatchObject([{ cycle: 51 }]);
    red.aid('c', 100);
    expect(planet('d').outlook).toMatchObject({ redUnitsPerCycle: 50, handovers: [{ cycle: 31 }] });
  });

  it.each(['open', 'fog'])(
    'is what then happens, with aid to many planets of a system (%s)',
    (visibility) => {
      const random = new Random(1, `outlooks ${visibility}`);
      const seen = new Set();
      for (let trial = 0; trial < 150; trial++) {
        const game = randomAid(random, visibility);
        const outlooks = game.red.view().planets.map(({ outlook }) => outlook);
        const real = watch(game, seen);
        // An outlook does not foresee the end of the war.
        const untilEnd = (cycle) => (cycle && cycle <= game.galaxy.cycle ? cycle : null);
        const foreseen = outlooks.map((outlook) => ({
          handovers: outlook?.handovers.filter(({ cycle }) => untilEnd(cycle)) ?? [],
          aidEndsAt: {
            red: untilEnd(outlook?.aidEndsAt.red),
            blue: untilEnd(outlook?.aidEndsAt.blue),
          },
        }));
        same({ trial, planets: foreseen }, { trial, planets: real });
      }
      expect([...seen].sort()).toEqual([
        'aid from 100% to 50%',
        'aid from 50% to 100%',
        'neutral to owned',
        'owned to neutral',
        'owned to owned',
        'rebellion to neutral',
        'rebellion to owned',
      ]);
    },
  );
});

/** A war in which both factions aid most planets, and red may occupy `c`. */
function randomAid(random, visibility) {
  const site = () => ({ size: 5 + random.below(6), redLoyalty: random.below(101) });
  const rich = { deposits: 20, buildings: { mine: 20 } };
  const occupies = random.chance(40);
  const c = occupies ? { redLoyalty: random.below(76), red: { titan: 1 } } : site();
  const planets = { redHome: rich, a: site(), b: site(), c, d: site(), blueHome: rich };
  const game = scenario(planets, { farAidPercent: 50, maxCycles: 250, visibility });
  if (occupies && game.planet('c').status === 'neutral') game.red.conquer('f1');
  game.run();
  for (const id of Object.keys(planets)) {
    for (const faction of FACTIONS.filter(() => random.chance(65))) {
      game[faction].aid(id, random.pick([1, 33, 60, 101, 150]), random.pick([30, 62.5, 80, 100]));
    }
  }
  if (visibility !== 'open') game.run();
  if (occupies && random.chance(50)) game.red.dispatch('f1', 'redHome');
  return game;
}

/** Plays to the end, and notes when each planet changes hands and when its aid ends. Each kind of change goes into `seen`. */
function watch({ galaxy, red, run, shipIds }, seen) {
  const read = () =>
    galaxy.planets.map((planet) => ({
      control: { status: planet.status, controller: planet.controller },
      aid: { ...planet.aid },
      share: planet.aidPercent('red'),
    }));
  const planets = galaxy.planets.map(() => ({
    handovers: [],
    aidEndsAt: { red: null, blue: null },
  }));
  while (!galaxy.winner) {
    const before = read();
    run();
    read().forEach(({ control, aid, share }, i) => {
      const [was, { cycle }] = [before[i], galaxy];
      if (control.status !== was.control.status || control.controller !== was.control.controller) {
        planets[i].handovers.push({ cycle, ...control });
        seen.add(`${was.control.status} to ${control.status}`);
      }
      for (const side of FACTIONS)
        if (was.aid[side] && !aid[side]) planets[i].aidEndsAt[side] = cycle;
      if (aid.red && share !== was.share) seen.add(`aid from ${was.share}% to ${share}%`);
    });
    // Ships that stay after the rebellion would start a battle if the planet changed sides.
    const { status, orbit } = galaxy.planet('c');
    if (!galaxy.winner && status === 'owned' && orbit.red.hasShips) red.scrap('f1', shipIds('f1'));
  }
  return planets;
}

describe('a blocked queue', () => {
  const FACTORY = { redHome: { buildings: { mine: 4, factory: 1 } } };

  it('gives its reason, and is reported once, when the order is given', () => {
    const { red, blue, run, planet } = scenario(FACTORY);
    const buildId = red.queue('redHome', 'titan');
    red.aid('a', 10);
    run(5);
    expect(planet('redHome').queueBlockedBy).toEqual({
      code: 'insufficient-materials',
      detail: 'The titan needs 1000 materials, 290 are free.',
    });
    expect(red.told('queue.blocked')).toEqual([
      { planetId: 'redHome', buildId, item: 'titan', cause: 'insufficient-materials' },
    ]);
    expect(blue.told('queue.blocked')).toEqual([]);
  });

  it('is reported when the project ahead of it ends', () => {
    const { red, run, planet } = scenario(FACTORY);
    red.build('redHome', 'dart');
    red.queue('redHome', 'titan');
    run(9);
    expect([planet('redHome').queueBlockedBy, red.told('queue.blocked')]).toEqual([null, []]);
    run(5);
    expect(red.texts('queue.blocked')).toEqual([
      'The queue of redHome is blocked: its titan needs more free materials.',
    ]);
  });

  it('is reported when the factory ahead of a ship is cancelled', () => {
    const { red, planet } = scenario();
    const factory = red.build('redHome', 'factory');
    red.queue('redHome', 'dart');
    red.cancel('redHome', factory);
    expect(planet('redHome').queueBlockedBy.code).toBe('factory-required');
    expect(red.told('queue.blocked')).toMatchObject([{ item: 'dart', cause: 'factory-required' }]);
  });
});

describe('enemy aid', () => {
  it('is reported when it overtakes yours or passes a multiple of 250, however slowly', () => {
    const { red, blue } = scenario();
    blue.aid('redHome', 1);
    red.aid('redHome', 100);
    for (let materials = 10; materials <= 520; materials += 10) blue.aid('redHome', materials);
    blue.aid('redHome', 5);
    blue.aid('a', 900);
    expect(red.told('enemy-aid.raised').map(({ materials }) => materials)).toEqual([110, 250, 500]);
    expect(red.texts('enemy-aid.raised')[0]).toBe(
      'The enemy has raised its aid to your capital redHome from 100 to 110.',
    );
    expect(blue.told('enemy-aid.raised')).toEqual([]);
  });

  it('to a capital is reported at every tenth of loyalty, with the cycle of the fall', () => {
    const { red, blue, run, galaxy } = scenario();
    blue.aid('redHome', 300);
    while (!galaxy.winner) run();
    const warnings = red.told('capital.loyalty-fell');
    expect(warnings.map(({ loyalty }) => loyalty)).toEqual([89.5, 79, 70, 59.5, 49, 40, 29.5]);
    expect(new Set(warnings.map(({ fallsAt }) => fallsAt))).toEqual(new Set([galaxy.cycle]));
    expect(red.texts('capital.loyalty-fell')[2]).toBe(
      'The loyalty of your capital redHome has sunk to 70%. At this rate you lose the war in cycle 51.',
    );
    expect(blue.told('capital.loyalty-fell')).toEqual([]);
  });
});

it('foretells, in any war, each refusal to demolish and each queue that does not start', () => {
  let blocks = 0;
  for (const seed of [1, 2, 3]) {
    const galaxy = smallGalaxy(seed);
    let waiting;
    const giveOrders = (orderFor) => {
      for (const faction of FACTIONS) {
        const order = orderFor(faction);
        const options = order.building && demolishOptions(galaxy, order.planetId, faction);
        const refusal = refusalOf(() => galaxy.give(faction, order));
        const option = options?.find(({ building }) => building === order.building);
        if (option) same(refusal?.message, option.refusal?.detail);
      }
      waiting = viewGalaxy(galaxy).planets.filter(({ project, queue }) => !project && queue[0]);
    };
    playOut(galaxy, seed, giveOrders, (events) => {
      // Battles, changes of hands and ended aid alter the free materials before queues start.
      const isQuiet = events.every(({ type }) => /^(build|queue)-/.test(type));
      if (!isQuiet || galaxy.planets.some(({ battle }) => battle)) return;
      for (const { id, queueBlockedBy } of waiting) {
        const started = events.some((e) => e.type === 'build-started' && e.planetId === id);
        same(started, queueBlockedBy === null);
        if (!started) blocks++;
      }
    });
  }
  expect(blocks).toBeGreaterThan(20);
});
