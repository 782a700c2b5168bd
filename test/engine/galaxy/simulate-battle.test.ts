import fc from 'fast-check';
import { shipCountProblems, simulateBattle } from '../../../src/engine/galaxy/index.js';
import { scenario, TEST_RULES } from './scenario.js';

const simulate = (ships, defender) => simulateBattle(TEST_RULES, { attacker: { ships }, defender });

describe('simulateBattle', () => {
  it('gives the winner, the rounds and the survivors', () => {
    expect(simulate({ titan: 1, dart: 2 }, { ships: { corvette: 2 } })).toEqual({
      winner: 'attacker',
      rounds: 2,
      attacker: { ships: { dart: 1, titan: 1 }, endurance: 1010 },
      defender: { ships: {}, endurance: 0, defences: 0, militiaEndurance: 0 },
    });
  });

  it('knows a draw, and a battle with nobody to fight', () => {
    expect(simulate({ corvette: 3 }, { ships: { corvette: 0 } })).toMatchObject({
      winner: 'attacker',
      rounds: 0,
    });
    expect(simulate({}, { planetSize: 3 })).toMatchObject({ winner: 'defender', rounds: 0 });
    expect(simulate({ picket: 10 }, { ships: { picket: 10 } }).winner).toBe('defender');
    expect(simulate({}, {}).winner).toBe('draw');
  });

  it('ends a battle in which neither side can do harm', () => {
    const ships = [{ ...TEST_RULES.ships[0], attack: 0, defence: 0 }];
    const side = { ships: { dart: 1 } };
    expect(
      simulateBattle({ ...TEST_RULES, ships }, { attacker: side, defender: side }).winner,
    ).toBe('draw');
  });

  it('takes few rounds with 5,000 ships', () => {
    expect(
      simulate({ corvette: 2500 }, { ships: { dart: 2500 }, defences: 20 }).rounds,
    ).toBeLessThan(100);
  });

  it('agrees with the battle in a galaxy', () => {
    const count = fc.integer({ min: 0, max: 4 });
    const ships = fc.record({
      titan: count,
      dart: fc.integer({ min: 1, max: 9 }),
      corvette: count,
    });
    const battle = (red, blue, defences, planetSize) => {
      const forecast = simulate(red, { ships: blue, defences, planetSize });
      const a = {
        redLoyalty: 0,
        size: planetSize,
        deposits: 1,
        buildings: { defence: defences },
        red,
        blue,
      };
      const game = scenario({ a });
      game.run(forecast.rounds);
      const outcome = { attacker: 'won', defender: 'lost', draw: 'draw' }[forecast.winner];
      expect(game.red.told('battle.ended')).toMatchObject([{ outcome, rounds: forecast.rounds }]);
      expect(game.fleetIds().includes('f1') ? game.fleet('f1').endurance : 0).toBe(
        forecast.attacker.endurance,
      );
      expect(game.planet('a').buildings.defence).toBe(forecast.defender.defences);
    };
    const sizes = fc.integer({ min: 4, max: 20 });
    fc.assert(fc.property(ships, ships, count, sizes, battle), { seed: 1, numRuns: 60 });
  });
});

describe('shipCountProblems', () => {
  it('points at each unknown type and bad count', () => {
    const ships = JSON.parse(
      '{"dart": 2, "__proto__": 1, "a/b~": 1, "titan": "2", "picket": 1.5, "cruiser": -1, "corvette": 5001}',
    );
    expect(
      shipCountProblems(ships, TEST_RULES, '/ships').map((problem) => problem.pointer),
    ).toEqual(
      ['__proto__', 'a~1b~0', 'titan', 'picket', 'cruiser', 'corvette'].map(
        (key) => `/ships/${key}`,
      ),
    );
  });
});
