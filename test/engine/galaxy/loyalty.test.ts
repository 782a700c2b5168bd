import { scenario } from './scenario.js';

describe('loyalty', () => {
  it('G17, G20: is split between the factions in units, more to a percent on a larger planet', () => {
    const { red, run, planet } = scenario({ b: { size: 20 } });
    red.aid('a', 25);
    red.aid('b', 25);
    run();
    expect(planet('a').loyalty).toEqual({
      red: 50.25,
      blue: 49.75,
      redUnits: 5025,
      totalUnits: 10_000,
    });
    expect(planet('b').loyalty).toEqual({
      red: 50.125,
      blue: 49.875,
      redUnits: 10_025,
      totalUnits: 20_000,
    });
  });

  it.each([
    [75.01, 'red'],
    [75, null],
    [25, null],
    [24.99, 'blue'],
  ])('G18: at %d%% for red the owner is %s', (redLoyalty, controller) => {
    const { run, planet } = scenario({ a: { redLoyalty } });
    expect(planet('a').controller).toBe(controller);
    run();
    expect(planet('a').controller).toBe(controller);
  });

  it('G19, G21: aid wins a planet, with its buildings, once it is past 75%', () => {
    const { red, run, planet } = scenario({ a: { buildings: { mine: 2, defence: 1 } } });
    red.aid('a', 500);
    run(5);
    expect(planet('a')).toMatchObject({ status: 'neutral', loyalty: { red: 75 } });
    run();
    expect(planet('a')).toMatchObject({ status: 'owned', controller: 'red' });
    expect(red.materials()).toMatchObject({ output: 1200, used: 800 });
    expect(red.told('planet.gained')).toEqual([{ planetId: 'a', cause: 'loyalty' }]);
  });

  it('G20: aid must fit in free materials when it is raised, and can always be lowered', () => {
    const { red, refuses, planet } = scenario();
    refuses('insufficient-materials', () => red.aid('a', 1001));
    red.aid('a', 600);
    red.aid('a', 1000);
    refuses('insufficient-materials', () => red.aid('b', 1));
    red.aid('a', 0);
    expect(planet('a').aid).toEqual({ red: 0, blue: 0 });
  });

  it('G20: aid can be lowered while free materials are below zero', () => {
    const { red, blue, run } = scenario({ a: { redLoyalty: 75.01, buildings: { mine: 5 } } });
    red.aid('b', 1500);
    blue.aid('a', 1);
    run();
    red.aid('b', 1400);
    expect(red.materials().free).toBe(-400);
  });

  it.each([[-1], [0.5], [NaN], [10, -1], [10, 101]].map((row) => [row]))(
    'refuses aid of %j',
    (figures) => {
      const { red, refuses } = scenario();
      refuses('invalid-order', () => red.aid('a', ...figures));
    },
  );

  it('G20: both factions’ aid is summed before loyalty is clamped', () => {
    const { red, blue, run, planet } = scenario({ a: { redLoyalty: 100 }, d: { redLoyalty: 0 } });
    for (const id of ['a', 'd']) {
      red.aid(id, 300);
      blue.aid(id, 300);
    }
    run();
    expect([planet('a').loyalty.red, planet('d').loyalty.red]).toEqual([100, 0]);
  });

  it('G20: aid ends by itself at its goal, which is 100% by default', () => {
    const { red, run, planet } = scenario();
    red.aid('a', 300);
    red.aid('b', 500, 60);
    run(30);
    expect([planet('a').loyalty.red, planet('b').loyalty.red]).toEqual([100, 60]);
    expect(red.told('aid.ended')).toEqual([
      { planetId: 'b', cause: 'fulfilled', freed: 500 },
      { planetId: 'a', cause: 'fulfilled', freed: 300 },
    ]);
  });

  it('G20: aid goes on past its goal while the enemy is aiding too', () => {
    const { red, blue, run, planet } = scenario();
    red.aid('a', 500, 55);
    blue.aid('a', 100);
    run(4);
    expect(planet('a')).toMatchObject({
      aid: { red: 500 },
      aidUntilPercent: { red: 55, blue: 100 },
    });
    blue.aid('a', 0);
    run();
    expect(planet('a').aid.red).toBe(0);
  });

  it('G21: an owned planet that falls to 75% turns neutral and keeps its buildings', () => {
    const { red, blue, run, planet } = scenario({ a: { redLoyalty: 76, buildings: { mine: 2 } } });
    blue.aid('a', 100);
    run();
    expect(planet('a')).toMatchObject({ status: 'neutral', buildings: { mine: 2 } });
    expect(red.materials().output).toBe(1000);
  });

  it('G21: a capital never turns neutral', () => {
    const { red, run, planet, galaxy } = scenario({ redHome: { redLoyalty: 25 } });
    run();
    expect(planet('redHome')).toMatchObject({ status: 'owned', controller: 'red' });
    expect([galaxy.winner, red.materials().output]).toEqual([null, 1000]);
  });

  it('G21: the owner is warned when the enemy starts to aid its planet', () => {
    const { red, blue } = scenario();
    blue.aid('a', 10);
    blue.aid('redHome', 10);
    blue.aid('redHome', 20);
    expect(red.told('planet.courted')).toEqual([{ planetId: 'redHome', materials: 10 }]);
    expect(blue.told('planet.courted')).toEqual([]);
  });
});

describe('occupation', () => {
  /** Red's f1 conquers `a` in cycle 1. */
  const conquest = (a = {}, others = {}, constants = {}) => {
    const game = scenario({ a: { red: { titan: 1 }, ...a }, ...others }, constants);
    if (game.planet('a').status === 'neutral') game.red.conquer('f1');
    game.run();
    return game;
  };

  it('G22, G24: conquest costs 25 points, and the gain starts in the same cycle', () => {
    expect(conquest().planet('a')).toMatchObject({
      status: 'rebellion',
      controller: 'red',
      loyalty: { red: 26 },
    });
  });

  it('G24: conquest lowers loyalty to 0 at most', () => {
    expect(conquest({ redLoyalty: 10 }).planet('a').loyalty.red).toBe(1);
  });

  it('G23, G24: the planet builds nothing and yields nothing until it is past 75%', () => {
    const { red, run, planet, refuses } = conquest({ buildings: { mine: 3, factory: 1 } });
    run(49);
    expect(planet('a')).toMatchObject({ status: 'rebellion', loyalty: { red: 75 } });
    expect(red.materials()).toMatchObject({ output: 1000, used: 1000 });
    refuses('planet-not-owned', () => red.queue('a', 'mine'));
    run();
    expect(red.told('planet.gained')).toEqual([{ planetId: 'a', cause: 'occupation' }]);
    expect(red.materials()).toMatchObject({ output: 1300, used: 1100 });
    run(5);
    expect(planet('a').loyalty.red).toBe(76);
  });

  it('G23: a larger planet takes longer', () => {
    const { run, planet } = conquest({ size: 20 });
    run(99);
    expect(planet('a').status).toBe('rebellion');
    run();
    expect(planet('a').status).toBe('owned');
  });

  it('G20, G24: aid and the gain are summed, and the old owner gets nothing whatever the loyalty', () => {
    const { blue, run, planet } = conquest({ redLoyalty: 0, buildings: { mine: 3 } });
    blue.aid('a', 130, 100);
    run(2);
    expect(planet('a')).toMatchObject({ status: 'rebellion', loyalty: { redUnits: 40 } });
    expect(blue.materials().output).toBe(1000);
  });

  it.each([
    [50, { status: 'neutral', controller: null }],
    [0, { status: 'owned', controller: 'blue' }],
  ])('G24: with the occupier gone, loyalty alone decides (from %i%%)', (redLoyalty, tenure) => {
    const { red, run, planet } = conquest({ redLoyalty });
    const { loyalty } = planet('a');
    red.dispatch('f1', 'b');
    expect(planet('a').status).toBe('rebellion');
    run();
    expect(planet('a')).toMatchObject({ ...tenure, loyalty });
    expect(red.told('occupation.ended')).toEqual([
      { planetId: 'a', cause: 'withdrawal', to: tenure.controller },
    ]);
  });

  it('G24: a relief that arrives before the battle step keeps the occupation', () => {
    const { red, run, planet } = conquest({}, { b: { x: 110, red: { dart: 1 } } });
    red.dispatch('f1', 'b');
    red.dispatch('f2', 'a');
    run();
    expect(planet('a').status).toBe('rebellion');
  });

  const counterattack = (redLoyalty) => {
    const game = conquest({ redLoyalty }, { b: { x: 105, blue: { titan: 5 } } });
    game.blue.dispatch('f2', 'a');
    game.run();
    return game;
  };

  it('G24: defeating the occupier of a planet that is loyal to you returns it, and is no conquest', () => {
    const { red, blue, planet } = counterattack(0);
    expect(planet('a')).toMatchObject({
      status: 'owned',
      controller: 'blue',
      loyalty: { blue: 99 },
    });
    expect(blue.told('planet.gained')).toEqual([{ planetId: 'a', cause: 'liberation' }]);
    expect(blue.told('planet.conquered')).toEqual([]);
    expect(red.told('occupation.ended')).toEqual([{ planetId: 'a', cause: 'defeat', to: 'blue' }]);
  });

  it('G24, G31: at 75% or less it is a conquest like any other', () => {
    const { planet } = counterattack(49);
    expect(planet('a')).toMatchObject({
      status: 'rebellion',
      controller: 'blue',
      loyalty: { blue: 51 },
    });
  });
});
