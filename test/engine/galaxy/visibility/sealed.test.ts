import { MAX_SEALED_ORDERS } from '../../../../src/engine/galaxy/index.js';
import { scenario } from '../scenario.js';

const sealed = (changes) => scenario(changes, { visibility: 'sealed' });
const SHIPYARD = { buildings: { mine: 10, factory: 10 } };

describe('G42: a sealed order', () => {
  it('shows to its giver at once, and to the enemy after the next cycle', () => {
    const { red, blue, run } = sealed({ redHome: { red: { dart: 2 } } });
    const before = blue.view();
    red.build('redHome', 'factory');
    red.aid('blueHome', 100);
    red.dispatch('f1', 'blueHome');

    expect(red.planet('redHome')).toMatchObject({ project: { item: 'factory' }, fleetIds: [] });
    expect(blue.view()).toEqual(before);
    expect([blue.told('planet.courted'), blue.told('fleet.approaching')]).toEqual([[], []]);

    run();
    expect(blue.view()).toEqual(red.view());
    expect(blue.told('planet.courted')).toEqual([{ planetId: 'blueHome', materials: 100 }]);
    expect(blue.told('fleet.approaching')).toEqual([
      { planetId: 'blueHome', fleetId: 'f1', ships: 2, arrivesAt: 25 },
    ]);
  });

  it('is checked against its giver’s earlier orders', () => {
    const { red, refuses } = sealed();
    red.aid('a', 1000);
    refuses('insufficient-materials', () => red.build('redHome', 'factory'));
  });

  it('is not let through by the enemy’s withdrawal in the same cycle', () => {
    const { red, blue, refuses, run } = sealed({ b: { red: { titan: 2 }, blue: { titan: 1 } } });
    blue.dispatch('f2', 'c');
    refuses('planet-in-battle', () => red.transfer('f1', ['sh1']));
    run();
    expect(red.transfer('f1', ['sh1'])).toBe('f1-1');
  });

  it('is never reported if it is undone within the cycle', () => {
    const { red, blue, run } = sealed({ redHome: { red: { dart: 1 } } });
    red.aid('blueHome', 100);
    red.aid('blueHome', 0);
    red.dispatch('f1', 'blueHome');
    red.dispatch('f1', 'a');
    run();
    expect([blue.told('planet.courted'), blue.told('fleet.approaching')]).toEqual([[], []]);
  });

  it('is not changed by what the caller does with it afterwards', () => {
    const { red, run, shipIds } = sealed({ a: { red: { dart: 2 } } });
    const order = { type: 'scrap', fleetId: 'f1', shipIds: ['sh1'] };
    red.give(order);
    order.shipIds[0] = 'sh2';
    run();
    expect(shipIds('f1')).toEqual(['sh2']);
  });

  it('shows in the last position of a game that is resigned', () => {
    const { red, blue } = sealed();
    red.aid('a', 100);
    blue.concede('resigned');
    expect(blue.planet('a').aid.red).toBe(100);
  });

  it('is refused once too many wait, and taken again after the cycle', () => {
    const { red, blue, refuses, run } = sealed();
    for (let i = 0; i < MAX_SEALED_ORDERS; i++) red.aid('a', 1);
    refuses('limit-reached', () => red.aid('a', 2));
    blue.aid('d', 1);
    run();
    red.aid('a', 2);
  });

  it('is refused once those that wait name too many ships', () => {
    const { red, refuses, shipIds } = sealed({ a: { red: { dart: 2000 } } });
    const all = shipIds('f1');
    for (let i = 0; i < 10; i++) red.transfer('f1', all, 'f1');
    refuses('limit-reached', () => red.scrap('f1', ['sh1']));
    red.dispatch('f1', 'b');
  });
});

describe('G43: where orders are sealed', () => {
  it('ships and fleets are named by where and when they were built', () => {
    const { red, blue, run, shipIds } = sealed({
      redHome: SHIPYARD,
      blueHome: { ...SHIPYARD, buildings: { mine: 12, factory: 8 } },
    });
    red.demolish('redHome', 'factory');
    expect([blue.build('blueHome', 'dart'), red.build('redHome', 'dart')]).toEqual(['b2', 'b1']);
    red.queue('redHome', 'dart');
    run(4);
    expect(red.fleetIds()).toEqual(['f2p1', 'f2p6']);
    expect(shipIds('f2p1')).toEqual(['sh2p1', 'sh4p1']);
    expect(red.transfer('f2p1', ['sh2p1'])).toBe('f4-2p1');
  });

  it('a ship that is split off twice in a cycle gives two fleets different ids', () => {
    const { red, run, fleetIds } = sealed({ a: { red: { dart: 3 } } });
    const first = red.transfer('f1', ['sh1', 'sh2']);
    const second = red.transfer(first, ['sh1']);
    run();
    expect(fleetIds()).toEqual(['f1', first, second]);
    expect([first, second]).toEqual(['f0-1', 'f0-1-2']);
  });
});

it('an open galaxy’s snapshot has only the fields that release 1.0 hashed', () => {
  const { galaxy, red, run } = scenario({ a: { red: { dart: 1 } } });
  red.dispatch('f1', 'blueHome');
  run();
  const snapshot = galaxy.snapshot();
  expect(Object.keys(snapshot).join()).toBe(
    'cycle,outcome,shortage,serials,planets,fleets,travelling',
  );
  expect(Object.keys(snapshot.serials).join()).toBe('fleet,ship,build,aid');
  expect(Object.keys(snapshot.fleets[0]).join()).toBe('id,faction,journey,ships');
});
