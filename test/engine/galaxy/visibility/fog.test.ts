import { viewPlanet } from '../../../../src/engine/galaxy/index.js';
import { scenario } from '../scenario.js';

// The planets lie 100 apart: redHome, a and b in the west, then c, d and blueHome in the east.
// `sightRange` is 50, and a dart flies 20 in a cycle.
const fog = (changes, constants) => scenario(changes, { visibility: 'fog', ...constants });
const seenAt = (side) => side.view().planets.map((planet) => planet.seenAt);

describe('G44: a faction sees', () => {
  it('the systems in which it controls a planet or has a ship', () => {
    const { red, blue, run } = fog({ c: { red: { dart: 1 } } });
    run(3);
    expect(seenAt(red)).toEqual([3, 3, 3, 3, 3, 3]);
    expect(seenAt(blue)).toEqual([0, 0, 0, 3, 3, 3]);
  });

  it('what is within range of its planets, the range itself included', () => {
    const { red, run } = fog({ b: { redLoyalty: 100 } }, { sightRange: 100 });
    run();
    expect(seenAt(red)).toEqual([1, 1, 1, 1, 0, 0]);
  });

  it('what a travelling fleet passes', () => {
    const { red, run } = fog({ b: { red: { dart: 1 } } });
    red.dispatch('f1', 'blueHome');
    run(9);
    expect(seenAt(red)).toEqual([9, 9, 9, 7, 9, 0]);
  });

  it('as much as before, until the cycle after it sends its only ship away', () => {
    const { red, run } = fog({ c: { red: { dart: 1 } } });
    run();
    red.dispatch('f1', 'b');
    expect(red.planet('blueHome').seenAt).toBe(1);
    run();
    expect(seenAt(red)).toEqual([2, 2, 2, 2, 1, 1]);
  });

  it('loyalty, aid and control everywhere', () => {
    const { red, blue, run } = fog();
    blue.aid('d', 1000);
    run(3);
    expect(red.planet('d')).toMatchObject({
      controller: 'blue',
      loyalty: { blue: 80 },
      aid: { blue: 1000 },
      seenAt: 0,
    });
    expect(red.told('planet.changed')).toHaveLength(1);
  });

  it('an enemy project in sight, but neither its number nor the queue behind it', () => {
    const { red, blue, run } = fog({ c: { red: { dart: 1 } } });
    blue.build('blueHome', 'factory');
    blue.queue('blueHome', 'mine');
    run();
    expect(blue.planet('blueHome')).toMatchObject({ freeSlots: 8, freeDeposits: 1 });
    expect(red.planet('blueHome')).toMatchObject({
      project: { id: 'b0', item: 'factory', progress: 0.02 },
      queue: [],
      freeSlots: 9,
      freeDeposits: 2,
    });
  });

  it('no shortage of the enemy’s', () => {
    const { red, blue, run } = fog({
      c: { red: { dart: 1 } },
      d: { redLoyalty: 24, buildings: { mine: 5 } },
      blueHome: { blue: { titan: 1, corvette: 1 } },
    });
    blue.build('blueHome', 'factory');
    red.aid('d', 200);
    run(2);
    expect([blue.view().factions.blue.shortage, blue.planet('blueHome').project.stalled]).toEqual([
      true,
      true,
    ]);
    expect([red.view().factions.blue.shortage, red.planet('blueHome').project.stalled]).toEqual([
      false,
      false,
    ]);
  });

  it('everything once the game is over', () => {
    const { red, blue, run } = fog({ blueHome: { blue: { dart: 1 } } });
    run(2);
    blue.concede('resigned');
    expect(red.view()).toEqual(blue.view());
    expect([red.fleetIds(), seenAt(red)]).toEqual([['f1'], [2, 2, 2, 2, 2, 2]]);
  });
});

describe('G45: out of sight', () => {
  it('a planet shows what was last seen, and nothing of the cycle in which sight was lost', () => {
    const { red, blue, run } = fog({ c: { red: { dart: 1 } } });
    const buildId = blue.build('blueHome', 'factory');
    run(10);
    const lastSeen = red.planet('blueHome');
    red.dispatch('f1', 'b');
    blue.cancel('blueHome', buildId);
    blue.build('blueHome', 'mine');
    run(60);
    expect(blue.planet('blueHome').buildings.mine).toBe(11);
    expect(red.planet('blueHome')).toEqual(lastSeen);
    expect(red.view().factions.blue.materials).toMatchObject({ output: 1000, used: 100 });
  });

  it('an enemy fleet is refused just like one that does not exist', () => {
    const { red, refuses } = fog({ a: { blue: { dart: 1 } }, d: { blue: { dart: 1 } } });
    expect(red.fleetIds()).toEqual(['f1']);
    refuses('fleet-not-yours', () => red.conquer('f1'));
    expect(refuses('fleet-not-found', () => red.conquer('f2'))).toBe('There is no fleet "f2".');
  });

  it('a forecast assumes that an occupation holds', () => {
    const { red, blue, run } = fog({ c: { blue: { titan: 1 } } });
    blue.conquer('f1');
    run();
    const forecast = red.known().clone();
    forecast.runCycle();
    expect(viewPlanet(forecast, 'c')).toMatchObject({
      status: 'rebellion',
      fleetIds: [],
      seenAt: 0,
    });
  });

  it('a forecast assumes that the enemy can afford its aid', () => {
    const { red, blue, run } = fog({}, { handWork: 100 });
    blue.build('blueHome', 'mine');
    run();
    blue.aid('d', 1100);
    run();
    expect(red.view().factions.blue.materials.free).toBe(-100);
    const forecast = red.known().clone();
    forecast.runCycle();
    expect(viewPlanet(forecast, 'd').aid.blue).toBe(1100);
  });
});

describe('G46: under fog', () => {
  it('an approaching fleet is reported once, when it is first seen', () => {
    const { red, blue, run } = fog({ b: { blue: { dart: 2 } } });
    blue.dispatch('f1', 'redHome');
    run(7);
    expect([red.fleetIds(), red.told('fleet.approaching')]).toEqual([[], []]);
    run(1);
    expect(red.fleetIds()).toEqual(['f1']);
    run(1);
    expect(red.told('fleet.approaching')).toEqual([
      { planetId: 'redHome', fleetId: 'f1', ships: 2, arrivesAt: 10 },
    ]);
  });

  it('a battle is reported to a faction that loses its only ship there', () => {
    const { red, run } = fog({ b: { red: { dart: 1 } }, c: { blue: { titan: 1 } } });
    red.dispatch('f1', 'c');
    run(5);
    expect(red.told('battle.ended')).toMatchObject([{ outcome: 'lost', shipsLost: 1 }]);
    expect([red.planet('c').seenAt, red.fleetIds()]).toEqual([4, []]);
  });
});
