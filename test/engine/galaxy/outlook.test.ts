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

  it('is what then happens, for any aid, occupation and withdrawal', () => {
    const random = new Random(1, 'outlook');
    const seen = new Set();
    for (let trial = 0; trial < 300; trial++) {
      const occupied = random.chance(50);
      const planetId = !occupied && random.chance(20) ? 'redHome' : 'a';
      const a = { size: 5 + random.below(10), redLoyalty: random.below(occupied ? 76 : 101) };
      const game = scenario(
        { a: { ...a, red: occupied ? { cruiser: 1 } : [] } },
        { maxCycles: 400 },
      );
      if (occupied && game.planet('a').status === 'neutral') game.red.conquer('f1');
      do game.run();
      while (occupied && game.planet('a').status !== 'rebellion');
      for (const faction of FACTIONS.filter(() => random.chance(70))) {
        game[faction].aid(planetId, random.pick([7, 60, 100, 333]), random.pick([30, 62.5, 100]));
      }
      if (occupied && random.chance(20)) game.red.dispatch('f1', 'redHome');
      const { outlook } = game.planet(planetId);

      const real = { handovers: [], aidEndsAt: { red: null, blue: null } };
      for (let before = game.planet(planetId); !game.galaxy.winner;) {
        game.run();
        const [now, { cycle }] = [game.planet(planetId), game.galaxy];
        const { status, controller } = now;
        if (status !== before.status || controller !== before.controller) {
          real.handovers.push({ cycle, status, controller });
          seen.add(`${before.status} to ${status}`);
        }
        for (const side of FACTIONS)
          if (now.aid[side] < before.aid[side]) real.aidEndsAt[side] = cycle;
        before = now;
        // Ships that stay after the rebellion would start a battle if the planet changed sides.
        if (status === 'owned' && game.planet('a').fleetIds.length > 0) {
          game.red.scrap('f1', game.shipIds('f1'));
        }
      }
      const { handovers, aidEndsAt } = outlook ?? {
        handovers: [],
        aidEndsAt: { red: null, blue: null },
      };
      same({ trial, handovers, aidEndsAt }, { trial, ...real });
    }
    expect([...seen].sort()).toEqual([
      'neutral to owned',
      'owned to neutral',
      'owned to owned',
      'rebellion to neutral',
      'rebellion to owned',
    ]);
  });
});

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
