import { scenario } from './scenario.js';

const BLUES = { redLoyalty: 0 };

describe('a battle', () => {
  it('G29, G33, G34: attackers fire with attack and defenders with defence, both at once', () => {
    const { run, endurances } = scenario({
      a: { ...BLUES, red: { cruiser: 1 }, blue: { corvette: 1 } },
    });
    run();
    expect(endurances('f1')).toEqual([500 - 30 - 10]);
    expect(endurances('f2')).toEqual([200 - 70]);
  });

  it('G29, G34: a ship fires in the round in which it is destroyed', () => {
    const { run, endurances, fleetIds } = scenario({ a: { red: { titan: 1 }, blue: { dart: 1 } } });
    run();
    expect([fleetIds(), endurances('f1')]).toEqual([['f1'], [993]]);
  });

  it('G30, G34: each defence adds a quarter to its ships’ power, rounded down, and fires itself', () => {
    const { run, endurances } = scenario({
      a: { ...BLUES, buildings: { defence: 3 }, red: { titan: 1 }, blue: { dart: 3 } },
    });
    run();
    expect(endurances('f1')).toEqual([1000 - Math.floor((9 * 7) / 4) - 3 * 140 - 10]);
  });

  it('G34: hits fall on fleets in order of arrival, then defences, then the militia', () => {
    const { run, planet, endurances, fleetIds } = scenario({
      a: {
        ...BLUES,
        buildings: { defence: 2 },
        red: { titan: 4 },
        blue: [{ corvette: 2 }, { dart: 1, cruiser: 1 }],
      },
    });
    run();
    expect([fleetIds(), endurances('f3')]).toEqual([['f1', 'f3'], [150]]);
    run();
    expect(planet('a')).toMatchObject({ buildings: { defence: 2 }, defences: { endurance: 1350 } });
    run();
    expect(planet('a')).toMatchObject({
      buildings: { defence: 1 },
      defences: { power: 140, endurance: 550 },
    });
    run();
    expect(planet('a')).toMatchObject({
      buildings: { defence: 0 },
      militia: { endurance: 50 },
      controller: 'blue',
    });
  });

  it('G27, G31, G34: winning at an enemy planet conquers it, with its mines and factories', () => {
    const { red, run, planet } = scenario({
      a: { red: { titan: 6 } },
      b: { ...BLUES, buildings: { mine: 2, factory: 1, defence: 1 } },
    });
    red.dispatch('f1', 'b');
    run(20);
    expect(planet('b')).toMatchObject({
      status: 'rebellion',
      controller: 'red',
      inBattle: false,
      buildings: { mine: 2, factory: 1, defence: 0 },
    });
    expect(red.told('planet.conquered')).toEqual([{ planetId: 'b', from: 'blue' }]);
  });

  it('G34: an attacker with no ship left conquers nothing', () => {
    const { red, run, planet } = scenario(
      { a: { ...BLUES, size: 5, red: { dart: 1 } } },
      { militiaPower: 10, militiaEndurance: 1 },
    );
    run();
    expect(planet('a')).toMatchObject({ controller: 'blue', militia: { endurance: 0 } });
    expect(red.told('battle.ended')).toMatchObject([{ outcome: 'draw' }]);
  });

  it('G33: the occupier defends, with no militia', () => {
    const { blue, run, endurances } = scenario({
      a: { ...BLUES, red: { titan: 1 } },
      b: { x: 105, blue: { cruiser: 1 } },
    });
    run();
    blue.dispatch('f2', 'a');
    run();
    expect([endurances('f1'), endurances('f2')]).toEqual([[990 - 70], [500 - 100]]);
  });

  it('a second fleet does not attack the planet that the first has just taken', () => {
    const { red, run, planet, fleet, endurances } = scenario({
      a: { red: { titan: 1 } },
      b: { x: 110, red: { titan: 1 } },
    });
    red.conquer('f1');
    red.dispatch('f2', 'a', { conquer: true });
    run(3);
    expect(red.told('planet.conquered')).toHaveLength(1);
    expect(planet('a')).toMatchObject({ loyalty: { red: 28 }, inBattle: false });
    expect([fleet('f2').conquering, endurances('f2')]).toEqual([false, [1000]]);
  });

  it('starts when loyalty hands the planet under a stationed fleet to the enemy', () => {
    const { red, blue, run } = scenario({ a: { redLoyalty: 25, red: { corvette: 1 } } });
    blue.aid('a', 1);
    run(2);
    expect(red.told('battle.started')).toEqual([
      { planetId: 'a', role: 'attacker', opponent: 'blue' },
    ]);
  });

  it.each([
    [false, ['blue']],
    [true, ['blue', 'neutral']],
  ])(
    'G27: at a planet that turns neutral it goes on only by an order to conquer (%s)',
    (conquer, opponents) => {
      const { red, run } = scenario({ a: { red: { corvette: 1 } }, b: { x: 110, redLoyalty: 23 } });
      red.dispatch('f1', 'b', { conquer });
      red.aid('b', 100);
      run(4);
      expect(red.told('battle.started').map((data) => data.opponent)).toEqual(opponents);
    },
  );
});

describe('a battle at a neutral planet', () => {
  it('G32, G33: leaves the planet out, and both attack if they came together', () => {
    const { run, planet, endurances } = scenario({
      a: { buildings: { defence: 1 }, red: { cruiser: 1 }, blue: { corvette: 1 } },
    });
    run(3);
    expect(endurances('f1')).toEqual([470]);
    expect(planet('a')).toMatchObject({
      status: 'neutral',
      defences: { endurance: 1000 },
      militia: { endurance: 100 },
    });
  });

  it('G27, G33: the faction with the longer presence defends, though its first fleet has gone', () => {
    const { red, blue, run, endurances } = scenario({
      redHome: { x: 80, red: { corvette: 1 } },
      a: { red: { dart: 1 } },
      b: { x: 120, blue: { corvette: 1 } },
    });
    red.dispatch('f1', 'a');
    blue.dispatch('f3', 'a');
    run(2);
    red.dispatch('f2', 'd');
    run();
    expect([endurances('f1'), endurances('f3')]).toEqual([[190], [200 - 33 - 30]]);
  });

  it('G33: a presence is broken when its last ship leaves', () => {
    const { red, blue, run } = scenario({
      a: { red: { corvette: 1 } },
      b: { x: 110, blue: { corvette: 1 } },
    });
    red.dispatch('f1', 'b');
    red.dispatch('f1', 'a');
    blue.dispatch('f2', 'a');
    run();
    expect([...red.told('battle.started'), ...blue.told('battle.started')]).toMatchObject([
      { role: 'attacker' },
      { role: 'attacker' },
    ]);
  });

  it('G33: is not broken by moving all ships into a new fleet', () => {
    const { red, blue, run } = scenario({
      a: { red: { dart: 1 } },
      b: { x: 110, blue: { dart: 1 } },
    });
    run(3);
    red.transfer('f1', ['sh1']);
    blue.dispatch('f2', 'a');
    run();
    expect(red.told('battle.started')).toMatchObject([{ role: 'defender' }]);
  });

  it('G33: an order to conquer waits for the enemy to be gone, and for the next cycle', () => {
    const { red, run, planet } = scenario({ a: { red: { titan: 1 }, blue: { dart: 1 } } });
    red.conquer('f1');
    run();
    expect(planet('a')).toMatchObject({ fleetIds: ['f1'], militia: { endurance: 100 } });
    run();
    expect(planet('a').status).toBe('rebellion');
  });

  it('G32, G33: the planet fights its attacker, and all the faction’s ships there attack', () => {
    const { red, run, planet, fleetIds } = scenario({
      a: { buildings: { defence: 1 }, red: [{ dart: 1 }, { titan: 2 }] },
    });
    red.conquer('f1');
    run();
    expect([planet('a').defences.endurance, fleetIds()]).toEqual([1000 - 407, ['f2']]);
    run(2);
    expect(planet('a').status).toBe('rebellion');
    expect(red.told('battle.ended')).toEqual([
      {
        planetId: 'a',
        role: 'attacker',
        opponent: 'neutral',
        outcome: 'won',
        rounds: 3,
        shipsLost: 1,
        enemyShipsLost: 0,
        defencesLost: 1,
      },
    ]);
  });

  it('G27, G33: an enemy that arrives interrupts the conquest, and attacks', () => {
    const { red, blue, run, planet } = scenario({
      a: { red: { corvette: 1 } },
      b: { x: 140, blue: { dart: 1 } },
    });
    red.conquer('f1');
    blue.dispatch('f2', 'a');
    run(3);
    expect(planet('a').militia.endurance).toBe(90);
    run();
    expect(red.told('battle.started').map(({ role, opponent }) => `${role} ${opponent}`)).toEqual([
      'attacker neutral',
      'defender blue',
      'attacker neutral',
    ]);
  });

  it('an order to conquer goes with ships that change fleets', () => {
    const { red, run, planet } = scenario({ a: { red: [{ titan: 1 }, { dart: 1 }] } });
    red.conquer('f1');
    red.transfer('f1', ['sh1'], 'f2');
    run();
    expect(planet('a').status).toBe('rebellion');
  });
});

describe('repair', () => {
  it('G35, G36: mends each ship at its own planet by 2%, rounded up, from the cycle after a battle', () => {
    const { red, run, endurances } = scenario({
      redHome: { red: { picket: 5 }, blue: { dart: 1 } },
    });
    run();
    expect(endurances('f1')[0]).toBe(68);
    run();
    expect(endurances('f1')[0]).toBe(70);
    run(10);
    expect(endurances('f1')).toEqual([75, 75, 75, 75, 75]);
    expect(red.told('fleet.repaired')).toEqual([{ planetId: 'redHome', fleetId: 'f1' }]);
  });

  it('G35: mends no ship at a neutral planet, at an occupied one or on a journey', () => {
    const { red, run, endurances } = scenario(
      {
        redHome: { red: { cruiser: 2 }, blue: { dart: 1 } },
        a: { red: { titan: 1 }, blue: { dart: 1 } },
        b: { ...BLUES, red: { titan: 1 } },
      },
      { mineOutput: 1000 },
    );
    run();
    red.dispatch('f1', 'd');
    run(10);
    expect(['f1', 'f3', 'f5'].map((id) => endurances(id)[0])).toEqual([493, 993, 990]);
  });

  it('G36: mends defences and militia alike, on neutral planets too', () => {
    const { red, run, planet } = scenario({
      a: { buildings: { defence: 1 }, red: { titan: 1 } },
      b: { red: { cruiser: 1 } },
    });
    red.conquer('f1');
    red.conquer('f2');
    run();
    red.dispatch('f1', 'redHome');
    red.dispatch('f2', 'redHome');
    run(2);
    expect([planet('a').defences.endurance, planet('b').militia.endurance]).toEqual([840, 34]);
  });

  it('G36: a militia at zero does not fire, and grows back once the planet is not occupied', () => {
    const { run, planet } = scenario({ a: { ...BLUES, red: { titan: 1 } } });
    run(75);
    expect(planet('a')).toMatchObject({ status: 'rebellion', militia: { power: 0, endurance: 0 } });
    run();
    expect(planet('a')).toMatchObject({ status: 'owned', militia: { power: 10, endurance: 2 } });
  });
});
