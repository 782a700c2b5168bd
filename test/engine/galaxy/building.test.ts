import { buildOptions, RULES } from '../../../src/engine/galaxy/index.js';
import { scenario } from './scenario.js';

const withFactories = (factory) => ({ redHome: { buildings: { mine: 12, factory } } });

describe('building', () => {
  it('G3, G12: each building fills one slot, and the size is the number of slots', () => {
    const { red, run, planet, refuses } = scenario({
      a: { size: 3, deposits: 3, redLoyalty: 100 },
    });
    for (const item of ['factory', 'mine', 'defence']) red.queue('a', item);
    run(130);
    expect(planet('a').buildings).toEqual({ mine: 1, factory: 1, defence: 1 });
    refuses('no-free-slot', () => red.build('a', 'mine'));
    expect(red.build('a', 'dart')).toBe('b4');
  });

  it('G4: a planet holds no more mines than it has deposits', () => {
    const { red, refuses } = scenario(withFactories(0));
    refuses('no-free-deposit', () => red.build('redHome', 'mine'));
  });

  it('G13: a planet works on one project at a time', () => {
    const { red, refuses } = scenario(withFactories(1));
    red.build('redHome', 'dart');
    refuses('planet-busy', () => red.build('redHome', 'factory'));
  });

  it('G13: ships need a factory, or in the queue one that is ordered ahead of them', () => {
    const { red, run, refuses, fleetIds } = scenario();
    refuses('factory-required', () => red.build('redHome', 'dart'));
    refuses('factory-required', () => red.queue('redHome', 'dart'));
    red.build('redHome', 'factory');
    red.queue('redHome', 'dart');
    run(60);
    expect(fleetIds()).toEqual(['f1']);
  });

  it.each([
    [1, 200],
    [2, 100],
  ])('G14: with %i factories a ship of 1,000 takes %i cycles', (factories, cycles) => {
    const { red, run, planet, fleetIds } = scenario(withFactories(factories));
    red.build('redHome', 'titan');
    expect(planet('redHome').project).toMatchObject({ progress: 0, cyclesLeft: cycles });
    run(cycles - 1);
    expect(fleetIds()).toEqual([]);
    run();
    expect(fleetIds()).toEqual(['f1']);
  });

  it('G15: a planet with no factory works by hand, on buildings only', () => {
    const { red, run, planet } = scenario(withFactories(1));
    const buildId = red.build('redHome', 'dart');
    red.demolish('redHome', 'factory');
    run(5);
    expect(planet('redHome').project).toMatchObject({
      progress: 0,
      cyclesLeft: null,
      stalled: true,
    });
    red.cancel('redHome', buildId);
    red.build('redHome', 'factory');
    run(5);
    expect(planet('redHome').project).toMatchObject({ progress: 0.1, cyclesLeft: 45 });
  });

  it('G15: factories work during a battle', () => {
    const { red, run, planet } = scenario({
      redHome: { buildings: { mine: 10, factory: 2 }, blue: { corvette: 1 } },
    });
    red.build('redHome', 'mine');
    run(3);
    expect(planet('redHome')).toMatchObject({ inBattle: true, project: { progress: 0.3 } });
  });

  it('G15: surplus work is lost, and the next order starts and advances in the next cycle', () => {
    const { red, run, planet } = scenario(withFactories(3));
    red.build('redHome', 'dart');
    const next = red.queue('redHome', 'factory');
    run(4);
    expect(planet('redHome')).toMatchObject({
      project: null,
      queue: [{ id: next, item: 'factory' }],
    });
    run();
    expect(planet('redHome')).toMatchObject({ project: { id: next, progress: 0.15 }, queue: [] });
  });

  it('G15: queued orders count against slots and deposits', () => {
    const { red, refuses, planet } = scenario({ a: { size: 3, deposits: 2, redLoyalty: 100 } });
    red.build('a', 'mine');
    red.queue('a', 'mine');
    refuses('no-free-deposit', () => red.queue('a', 'mine'));
    red.queue('a', 'factory');
    refuses('no-free-slot', () => red.queue('a', 'defence'));
    expect(planet('a')).toMatchObject({ freeSlots: 0, freeDeposits: 0 });
  });

  it('G15: a head that cannot start blocks the queue, until it is cancelled', () => {
    const { red, run, planet } = scenario({ redHome: { buildings: { mine: 10, factory: 1 } } });
    const titan = red.queue('redHome', 'titan');
    red.queue('redHome', 'dart');
    run(5);
    expect(planet('redHome').project).toBeNull();
    red.cancel('redHome', titan);
    run();
    expect(planet('redHome').project.item).toBe('dart');
  });

  it('an order that must start now goes ahead of a blocked queue', () => {
    const { red, run, planet } = scenario({ redHome: { buildings: { mine: 10, factory: 1 } } });
    red.queue('redHome', 'titan');
    red.build('redHome', 'mine');
    run(21);
    expect(planet('redHome').project.item).toBe('titan');
  });

  it.each([
    ['a', 'b'],
    ['b', 'a'],
  ])('G37: the oldest queued order starts first (%s before %s)', (older, newer) => {
    const owned = { redLoyalty: 100 };
    const { red, run, planet } = scenario({ a: owned, b: owned });
    red.aid('c', 1000);
    red.queue(older, 'defence');
    red.queue(newer, 'defence');
    red.aid('c', 600);
    run();
    expect([planet(older).project?.item, planet(newer).project]).toEqual(['defence', null]);
  });

  it('G37: a mine that is finished pays for no queue until the next cycle, wherever it is', () => {
    const owned = { redLoyalty: 100 };
    const { red, run, planet } = scenario({
      redHome: { buildings: { mine: 1 } },
      a: owned,
      b: owned,
      c: owned,
    });
    red.build('b', 'mine');
    red.queue('a', 'mine');
    red.queue('c', 'mine');
    run(50);
    expect([planet('a').project, planet('c').project]).toEqual([null, null]);
    run();
    expect([planet('a').project?.item, planet('c').project?.item]).toEqual(['mine', 'mine']);
  });

  it('takes 100 queued builds and no more', () => {
    const { red, refuses, planet } = scenario(withFactories(1));
    for (let i = 0; i <= 100; i++) red.queue('redHome', 'dart');
    expect(planet('redHome').queue).toHaveLength(100);
    refuses('limit-reached', () => red.queue('redHome', 'dart'));
  });

  it('refuses what does not exist, and planets that are not one’s own', () => {
    const { red, refuses } = scenario();
    refuses('planet-not-found', () => red.build('nowhere', 'mine'));
    refuses('unknown-item', () => red.build('redHome', 'constructor'));
    refuses('planet-not-owned', () => red.build('a', 'mine'));
    refuses('planet-not-owned', () => red.queue('blueHome', 'mine'));
    refuses('build-not-found', () => red.cancel('redHome', 'b1'));
    refuses('planet-not-owned', () => red.cancel('blueHome', 'b1'));
  });

  it('lists what can be built, in how long, or why not', () => {
    const { galaxy } = scenario({ redHome: { buildings: { mine: 2 } } });
    const [mine, , defence, dart] = buildOptions(galaxy, 'redHome', 'red');
    expect(mine).toEqual({
      item: 'mine',
      materials: 100,
      cycles: 50,
      canStart: true,
      canQueue: true,
      refusal: null,
    });
    expect(defence).toMatchObject({
      canStart: false,
      canQueue: true,
      refusal: { code: 'insufficient-materials' },
    });
    expect(dart).toMatchObject({
      cycles: null,
      canQueue: false,
      refusal: { code: 'factory-required' },
    });
  });
});

describe('a planet that stops being owned', () => {
  const building = (a, constants = {}) => {
    const game = scenario({ a: { buildings: { mine: 1 }, ...a } }, constants);
    game.red.build('a', 'mine');
    game.red.queue('a', 'factory');
    return game;
  };
  const expectBuildsLost = ({ planet, red }, status, controller) => {
    expect(planet('a')).toMatchObject({ status, controller, project: null, queue: [] });
    expect(red.told('planet.lost')).toMatchObject([{ planetId: 'a', buildsLost: 2 }]);
    expect(red.materials().used).toBe(0);
  };

  it('G15: loses its project and queue when it turns neutral', () => {
    const game = building({ redLoyalty: 76 });
    game.blue.aid('a', 100);
    game.run();
    expectBuildsLost(game, 'neutral', null);
  });

  it('G15: loses them when loyalty takes it straight to the enemy', () => {
    const game = building({ redLoyalty: 76 }, { unitsPerPercentPerSize: 1 });
    game.blue.aid('a', 600);
    game.run();
    expectBuildsLost(game, 'owned', 'blue');
  });

  it('G15: loses them when it is conquered', () => {
    const game = building({ redLoyalty: 100, blue: { titan: 1 } });
    game.run();
    expectBuildsLost(game, 'rebellion', 'blue');
  });

  it('G15: loses them when it is conquered and won over in the same cycle', () => {
    const game = building({ redLoyalty: 100, blue: { titan: 1 } }, { occupationUnits: 10_000 });
    game.run();
    expectBuildsLost(game, 'owned', 'blue');
  });
});

describe('the ship types', () => {
  it('G16: are at least 20, and no two cost the same', () => {
    expect(RULES.ships.length).toBeGreaterThanOrEqual(20);
    expect(new Set(RULES.ships.map((ship) => ship.materials)).size).toBe(RULES.ships.length);
    expect(new Set(RULES.ships.map((ship) => ship.id)).size).toBe(RULES.ships.length);
  });

  it('G16: have power and endurance in proportion to their materials', () => {
    const [first] = RULES.ships;
    const power = (ship) => (ship.attack + ship.defence) / ship.materials;
    for (const ship of RULES.ships) {
      expect(power(ship)).toBeCloseTo(power(first), 1);
      expect(ship.endurance / ship.materials).toBeCloseTo(first.endurance / first.materials, 1);
    }
  });

  it('have whole, positive figures', () => {
    const figures = RULES.ships.flatMap(({ id, name, ...numbers }) => Object.values(numbers));
    expect(figures.filter((figure) => !Number.isInteger(figure) || figure <= 0)).toEqual([]);
  });
});
