import { Galaxy, rulesOf, viewPlanet } from '../../../src/engine/galaxy/index.js';
import { mapWith, scenario } from './scenario.js';

// Red's capital is in the west, with `a` and `b`. Blue's is in the east, with `c` and `d`.
const war = (changes = {}, settings = {}) => scenario(changes, { farAidPercent: 50, ...settings });

/** How far each of the next cycles moves the planet's loyalty toward red. */
function moves({ run, planet }, id, cycles) {
  return Array.from({ length: cycles }, () => {
    const before = planet(id).loyalty.redUnits;
    run();
    return planet(id).loyalty.redUnits - before;
  });
}

describe('G20: aid to a system in which the sender owns no planet', () => {
  it('moves half as much loyalty as aid at home, and takes all its materials', () => {
    const game = war();
    game.red.aid('a', 100);
    game.red.aid('c', 100);
    expect(game.planet('c')).toMatchObject({
      aid: { red: 100, blue: 0 },
      aidPercent: { red: 50, blue: 100 },
      aidUnits: { red: 50, blue: 0 },
    });
    expect(game.red.materials().usedBy.aid).toBe(200);
    expect([moves(game, 'a', 1), moves(game, 'c', 1)]).toEqual([[100], [50]]);
  });

  it.each([
    [1, 0],
    [2, 1],
    [101, 50],
  ])('is rounded down for either faction, so %i moves %i', (materials, units) => {
    const { red, blue, run, planet } = war();
    red.aid('c', materials);
    blue.aid('a', materials);
    run(3);
    expect(planet('c').loyalty.redUnits).toBe(5000 + 3 * units);
    expect(planet('a').loyalty.redUnits).toBe(5000 - 3 * units);
  });

  it('is cancelled by half as much from the faction that owns a planet there', () => {
    const game = war();
    game.red.aid('c', 201);
    game.blue.aid('c', 100);
    expect(moves(game, 'c', 2)).toEqual([0, 0]);
  });

  it('counts in full from the cycle after a planet there is won by loyalty', () => {
    const game = war({ c: { redLoyalty: 74.5 } });
    game.red.aid('c', 100);
    game.red.aid('d', 100);
    expect(moves(game, 'd', 4)).toEqual([50, 50, 100, 100]);
  });

  it('is halved from the cycle after the last planet there is lost by loyalty', () => {
    const game = war({ c: { redLoyalty: 77 } });
    game.blue.aid('c', 100);
    game.red.aid('d', 100);
    expect(moves(game, 'd', 4)).toEqual([100, 100, 50, 50]);
  });

  it('is halved in the very cycle in which the last planet there is conquered', () => {
    const game = war({ c: { redLoyalty: 100, blue: { titan: 1 } } });
    game.red.aid('d', 100);
    expect(game.planet('d').aidPercent.red).toBe(100);
    expect(moves(game, 'd', 1)).toEqual([50]);
  });

  it('stays halved while the sender only occupies a planet there', () => {
    const game = war({ c: { red: { cruiser: 1, dart: 5 } } }, { occupationUnits: 2000 });
    game.red.conquer('f1');
    game.red.aid('d', 100);
    expect(moves(game, 'd', 4)).toEqual([50, 50, 50, 100]);
    expect(game.red.told('planet.gained')).toMatchObject([{ planetId: 'c', cause: 'occupation' }]);
  });

  it('counts in full in the very cycle in which a planet there is freed of its occupier', () => {
    const game = war({ c: { redLoyalty: 100, blue: { titan: 1 } } }, { conquestPercent: 0 });
    game.red.aid('d', 100);
    expect(moves(game, 'd', 1)).toEqual([50]);
    game.blue.dispatch('f1', 'blueHome');
    expect(moves(game, 'd', 1)).toEqual([100]);
  });

  it.each(['sealed', 'fog'])(
    'shows its sender the rate at once, and the enemy later (%s)',
    (visibility) => {
      const { red, blue, run } = war({}, { visibility });
      red.aid('d', 101);
      expect([red, blue].map((side) => side.planet('d').aidUnits.red)).toEqual([50, 0]);
      run();
      expect([red, blue].map((side) => side.planet('d').aidUnits.red)).toEqual([50, 50]);
    },
  );

  it('counts in full in version 1 of the rules', () => {
    const loyaltyUnder = (version) => {
      const galaxy = new Galaxy({ map: mapWith(), rules: rulesOf(version), maxCycles: 10 });
      galaxy.give('red', { type: 'aid', planetId: 'c', materials: 101 });
      galaxy.runCycle();
      const { loyalty, aidPercent } = viewPlanet(galaxy, 'c');
      return [loyalty.redUnits - loyalty.totalUnits / 2, aidPercent.red];
    };
    expect([loyaltyUnder(1), loyaltyUnder(2)]).toEqual([
      [101, 100],
      [50, 50],
    ]);
  });
});

describe('a report of enemy aid', () => {
  it('says how much of it counts, where that is not all', () => {
    const { red, blue } = war({ c: { redLoyalty: 100 } });
    blue.aid('redHome', 100);
    blue.aid('c', 100);
    blue.aid('redHome', 300);
    expect(red.told('planet.courted')).toEqual([
      { planetId: 'redHome', materials: 100, farAidPercent: 50 },
      { planetId: 'c', materials: 100 },
    ]);
    expect([...red.texts('planet.courted'), ...red.texts('enemy-aid.raised')]).toEqual([
      'The enemy is courting your capital redHome with 100 materials of aid, of which 50% counts.',
      'The enemy is courting your planet c with 100 materials of aid.',
      'The enemy has raised its aid to your capital redHome from 100 to 300, of which 50% counts.',
    ]);
  });

  it.each(['open', 'sealed'])(
    'comes when it moves more than yours, not when it is more (%s)',
    (visibility) => {
      const { red, blue, run } = war({}, { visibility });
      red.aid('redHome', 100);
      for (const materials of [1, 101, 201, 202, 203]) {
        blue.aid('redHome', materials);
        run();
      }
      expect(red.told('enemy-aid.raised')).toMatchObject([{ previous: 201, materials: 202 }]);
    },
  );

  it('to a capital comes once for each tenth of loyalty, although the rate changes', () => {
    // Blue wins `a` in cycle 2. The capital passes 90% in that cycle, and 80% in the next.
    const { red, blue, run, galaxy } = war({
      redHome: { redLoyalty: 97 },
      a: { redLoyalty: 25.5 },
      blueHome: { deposits: 20, buildings: { mine: 20 } },
    });
    blue.aid('a', 100);
    blue.aid('redHome', 1900);
    while (!galaxy.winner) run();
    const warnings = red.told('capital.loyalty-fell');
    expect(warnings.map(({ loyalty }) => loyalty)).toEqual([87.5, 78, 68.5, 59, 49.5, 40]);
    expect(new Set(warnings.map(({ fallsAt }) => fallsAt))).toEqual(new Set([galaxy.cycle]));
  });

  it('to a capital does not come again for a tenth that was passed before the rate doubled', () => {
    const { red, blue, run } = war({ redHome: { redLoyalty: 92 }, a: { redLoyalty: 25.5 } });
    blue.aid('a', 100);
    blue.aid('redHome', 800);
    run(3);
    expect(red.told('capital.loyalty-fell').map(({ loyalty }) => loyalty)).toEqual([90]);
  });
});
