import { viewGalaxy } from '../../../src/engine/galaxy/index.js';
import { scenario } from './scenario.js';

describe('materials', () => {
  it('G9: ten mines and three ships of 200 leave 400 free', () => {
    const { red } = scenario({ redHome: { red: { corvette: 3 } } });
    expect(red.materials()).toMatchObject({ output: 1000, used: 600, free: 400 });
  });

  it('G9: a ship of 500 needs five mines, besides the one that pays for the factory', () => {
    const short = scenario({ redHome: { buildings: { mine: 5, factory: 1 } } });
    const detail = short.refuses('insufficient-materials', () =>
      short.red.build('redHome', 'cruiser'),
    );
    expect(detail).toContain('needs 500 materials, 400 are free');

    const { red } = scenario({ redHome: { buildings: { mine: 6, factory: 1 } } });
    red.build('redHome', 'cruiser');
    expect(red.materials().free).toBe(0);
  });

  it('G9: are a capacity that does not pile up, shared across the galaxy', () => {
    const { red, run } = scenario({ d: { redLoyalty: 100, buildings: { mine: 2 } } });
    run(50);
    expect(red.materials().free).toBe(1200);
    red.build('d', 'defence');
    expect(red.materials().free).toBe(900);
  });

  it('G9: come free when a ship is destroyed', () => {
    const { red, run } = scenario({ a: { red: { dart: 1 }, blue: { titan: 1 } } });
    expect(red.materials().used).toBe(50);
    run();
    expect(red.materials().used).toBe(0);
  });

  it('G10: are used by ships, factories, defences, projects and aid, and not by the queue', () => {
    const { red } = scenario({
      redHome: { buildings: { mine: 10, factory: 2, defence: 1 } },
      a: { red: { dart: 1 }, buildings: { mine: 3, factory: 1, defence: 1 } },
    });
    red.build('redHome', 'corvette');
    red.queue('redHome', 'titan');
    red.aid('b', 30);
    expect(red.materials()).toEqual({
      output: 1000,
      used: 780,
      free: 220,
      usedBy: { ships: 50, factories: 200, defences: 300, projects: 200, aid: 30 },
    });
  });

  it('G10: a mine takes its materials only while it is being built', () => {
    const { red, run } = scenario();
    red.build('redHome', 'mine');
    expect(red.materials()).toMatchObject({ output: 1000, used: 100 });
    run(50);
    expect(red.materials()).toMatchObject({ output: 1100, used: 0 });
  });
});

describe('shortage', () => {
  /** Red owns `a` by a hair, so blue's first aid takes its two mines away in cycle 1. */
  const aboutToLoseMines = (redHome) => {
    const game = scenario({ redHome, a: { redLoyalty: 75.01, buildings: { mine: 2 } } });
    game.blue.aid('a', 1);
    return game;
  };

  it('G11, G37: cuts the newest aid first, no further than needed, and says so', () => {
    const { red, run, planet } = aboutToLoseMines({ buildings: { mine: 1 } });
    red.aid('c', 100);
    red.aid('d', 150);
    red.aid('b', 50);
    run(2);
    expect(['c', 'd', 'b'].map((id) => planet(id).aid.red)).toEqual([100, 0, 0]);
    expect(red.told('aid.ended')).toEqual([
      { planetId: 'b', cause: 'shortage', freed: 50 },
      { planetId: 'd', cause: 'shortage', freed: 150 },
    ]);
    expect(red.materials().free).toBe(0);
    expect(red.told('shortage.began')).toEqual([]);
  });

  it('G37: aid that is raised counts as new, and aid that is lowered keeps its age', () => {
    const { red, run } = aboutToLoseMines({ buildings: { mine: 3 } });
    red.aid('b', 100);
    red.aid('c', 200);
    red.aid('b', 300);
    red.aid('c', 150);
    run(2);
    expect(red.told('aid.cut')).toEqual([{ planetId: 'b', materials: 150, freed: 150 }]);
  });

  it('G11: stalls projects and queues until the faction has scrapped enough', () => {
    const game = aboutToLoseMines({ buildings: { mine: 2, factory: 1 }, red: { dart: 2 } });
    const { galaxy, red, run, planet } = game;
    red.build('redHome', 'mine');
    run(5);
    expect(planet('redHome').project).toMatchObject({ progress: 0.05, stalled: true });
    expect(viewGalaxy(galaxy).factions.red.shortage).toBe(true);
    expect(red.told('shortage.began')).toEqual([{ deficit: 100 }]);

    red.scrap('f1', game.shipIds('f1'));
    expect(red.materials().free).toBe(0);
    run();
    expect(planet('redHome').project).toMatchObject({ progress: 0.1, stalled: false });
    expect(red.told('shortage.ended')).toEqual([{}]);
  });

  it('G11: repairs nothing of the faction’s own', () => {
    const { red, run, planet, endurances } = scenario({
      redHome: { buildings: { mine: 3 } },
      a: { redLoyalty: 100, buildings: { defence: 1 }, blue: { cruiser: 1 } },
      b: { redLoyalty: 100, red: [{ titan: 1 }], blue: { dart: 1 } },
    });
    run(4);
    const damaged = [planet('a').defences.endurance, endurances('f2')];
    expect(damaged).toEqual([720, [993]]);
    run(5);
    expect([planet('a').defences.endurance, endurances('f2')]).toEqual(damaged);
    red.scrap('f2', ['sh2']);
    run();
    expect(planet('a').defences.endurance).toBe(740);
  });

  it('G11: can be ended by demolishing and by cancelling, at once', () => {
    const { red, run } = aboutToLoseMines({ buildings: { mine: 0, factory: 1 } });
    const buildId = red.build('redHome', 'mine');
    run(2);
    red.cancel('redHome', buildId);
    expect(red.materials().free).toBe(-100);
    red.demolish('redHome', 'factory');
    expect(red.materials().free).toBe(0);
  });
});

describe('demolishing', () => {
  it('G11: spares a capital’s mines and its last defence', () => {
    const { red, refuses, planet } = scenario({ redHome: { buildings: { mine: 10, defence: 2 } } });
    refuses('building-protected', () => red.demolish('redHome', 'mine'));
    red.demolish('redHome', 'defence');
    refuses('building-protected', () => red.demolish('redHome', 'defence'));
    expect(planet('redHome').buildings).toEqual({ mine: 10, factory: 0, defence: 1 });
  });

  it('G11: takes a mine only while free materials stay at zero or above', () => {
    const { red, refuses } = scenario({
      a: { redLoyalty: 100, buildings: { mine: 2 }, red: { titan: 1, dart: 2 } },
    });
    red.demolish('a', 'mine');
    expect(red.materials().free).toBe(0);
    refuses('insufficient-materials', () => red.demolish('a', 'mine'));
  });

  it('takes the damaged defence first', () => {
    const { red, run, planet } = scenario({
      a: { redLoyalty: 100, buildings: { defence: 2 }, blue: { dart: 1 } },
    });
    run();
    red.demolish('a', 'defence');
    expect(planet('a').defences).toEqual({ power: 140, endurance: 1000, maxEndurance: 1000 });
  });

  it('needs the building, on a planet of one’s own', () => {
    const { red, refuses } = scenario({ a: { buildings: { factory: 1 } } });
    refuses('no-such-building', () => red.demolish('redHome', 'factory'));
    refuses('planet-not-owned', () => red.demolish('a', 'factory'));
    refuses('unknown-item', () => red.demolish('redHome', 'dart'));
  });
});
