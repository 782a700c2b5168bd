import { scenario } from './scenario.js';

describe('a snapshot', () => {
  it('keeps the format that saved games are stored and hashed in', () => {
    const { galaxy, red, blue, run } = scenario({
      redHome: { buildings: { mine: 12, factory: 1 } },
      a: { redLoyalty: 0, red: { titan: 1 } },
      b: { buildings: { defence: 1 }, blue: { cruiser: 1 } },
      c: { blue: { dart: 1 } },
    });
    red.build('redHome', 'dart');
    red.queue('redHome', 'factory');
    blue.aid('d', 20, 80);
    blue.conquer('f2');
    blue.dispatch('f3', 'a');
    run();

    const basics = (redUnits, mines) => ({ redUnits, buildings: [mines, 0, 0] });
    const expected = {
      cycle: 1,
      outcome: null,
      shortage: { red: false, blue: false },
      serials: { fleet: 3, ship: 3, build: 2, aid: 1 },
      planets: [
        {
          controller: 'red',
          redUnits: 20_000,
          buildings: [12, 1, 0],
          project: [1, 'dart', 5],
          queue: [[2, 'factory']],
        },
        {
          controller: 'red',
          occupied: true,
          ...basics(100, 0),
          damage: [0, 100],
          orbit: { red: [0, ['f1']], blue: null },
        },
        {
          redUnits: 5000,
          buildings: [0, 0, 1],
          damage: [70, 0],
          orbit: { red: null, blue: [0, ['f2']] },
          battle: {
            roles: { red: null, blue: 'attacker' },
            rounds: 1,
            shipsLost: { red: 0, blue: 0 },
            defencesLost: 0,
          },
        },
        basics(5000, 0),
        { ...basics(4980, 0), aid: { red: null, blue: [20, 80, 1] } },
        { controller: 'blue', ...basics(0, 10) },
      ],
      fleets: [
        { id: 'f1', faction: 'red', ships: [['sh1', 'titan', 990]] },
        { id: 'f2', faction: 'blue', conquering: true, ships: [['sh2', 'cruiser', 350]] },
        { id: 'f3', faction: 'blue', journey: [300, 0, 'a', 0, 10], ships: [['sh3', 'dart', 50]] },
      ],
      travelling: ['f3'],
      outputLead: 1 / 11,
    };
    expect(galaxy.snapshot()).toStrictEqual(expected);
    expect(JSON.stringify(galaxy.snapshot())).toBe(JSON.stringify(expected));
  });
});
