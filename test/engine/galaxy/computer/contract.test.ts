import fc from 'fast-check';
import { LEVELS } from '../../../../src/engine/galaxy/computer/index.js';
import {
  DEFAULT_PARAMETERS,
  FACTIONS,
  Galaxy,
  generateMap,
  RULES,
  VISIBILITIES,
} from '../../../../src/engine/galaxy/index.js';
import { mapWith } from '../scenario.js';
import { galaxyOn, turnOf } from './war.js';

const generated = (seed, systems, visibility) =>
  galaxyOn(generateMap({ ...DEFAULT_PARAMETERS, seed, systems }), 5000, visibility);

/** Returns how many orders were given. */
function fight(galaxy, levels, cycles = Infinity) {
  let orders = 0;
  while (!galaxy.outcome && galaxy.cycle < cycles) {
    for (const faction of FACTIONS) {
      if (levels[faction]) orders += turnOf(galaxy, faction, levels[faction]).length;
    }
    galaxy.runCycle();
  }
  return orders;
}

describe('the computer', () => {
  it.each(LEVELS)('beats an idle player on %s, with under one order a cycle', (level) => {
    const galaxy = generated(3, 3);
    const orders = fight(galaxy, { blue: level }, 4000);
    expect(galaxy.winner).toBe('blue');
    expect(orders).toBeLessThan(galaxy.cycle);
  });

  it.each([
    ['master', 'hard'],
    ['hard', 'normal'],
    ['normal', 'easy'],
  ])('on %s beats itself on %s', (red, blue) => {
    const galaxy = generated(2, 4);
    fight(galaxy, { red, blue });
    expect(galaxy.winner).toBe('red');
  });

  it('does not mirror itself in a mirrored galaxy', () => {
    const galaxy = generated(1, 2);
    fight(galaxy, { red: 'normal', blue: 'normal' });
    expect(FACTIONS).toContain(galaxy.winner);
  });

  it.each([
    ['open', { red: 'normal', blue: 'hard' }],
    ['open', { red: 'master', blue: 'master' }],
    ['fog', { red: 'hard', blue: 'master' }],
  ])(
    'gives a restored galaxy the same orders, and changes nothing but by them: %s, %j',
    (visibility, levels) => {
      const galaxy = generated(5, 3, visibility);
      while (galaxy.cycle < 700 && !galaxy.outcome) {
        for (const faction of galaxy.cycle % 10 === 0 ? FACTIONS : []) {
          const saved = JSON.stringify(galaxy.snapshot());
          const [restored, replayed] = [0, 1].map(() =>
            Galaxy.restore(galaxy.setup, JSON.parse(saved)),
          );
          const orders = turnOf(galaxy, faction, levels[faction]);
          expect(turnOf(restored, faction, levels[faction])).toEqual(orders);
          for (const order of orders) replayed.give(faction, order);
          expect(JSON.stringify(replayed.snapshot())).toBe(JSON.stringify(galaxy.snapshot()));
        }
        galaxy.runCycle();
      }
    },
  );

  it('gives no order in a finished galaxy', () => {
    const galaxy = generated(1, 2);
    galaxy.concede('red', 'resigned');
    expect(turnOf(galaxy, 'blue', 'hard')).toEqual([]);
  });
});

describe('the computer on a hand-made map', () => {
  const IDS = ['redHome', 'a', 'b', 'c', 'd', 'blueHome'];
  const everywhere = (change) => mapWith(Object.fromEntries(IDS.map((id) => [id, change])));

  it.each([
    ['no mines and no factories', everywhere({ buildings: {} })],
    [
      'everything at one point',
      everywhere({ x: 0, red: { dart: 3 }, blue: { dart: 2, cutter: 1 } }),
    ],
    ['5,000 ships in battle', mapWith({ b: { red: { citadel: 2500 }, blue: { dart: 2500 } } })],
    ['hundreds of fleets', everywhere({ blue: Array(100).fill({ scout: 1 }) })],
  ])('copes with %s', (_, map) => {
    for (const levels of [
      { red: 'normal', blue: 'hard' },
      { red: 'master', blue: 'master' },
    ]) {
      expect(fight(galaxyOn(map, 100), levels)).toBeLessThanOrEqual(2 * 6 * 100);
    }
  });

  it('never gives an order that is refused', () => {
    const few = (max) => fc.integer({ min: 0, max });
    const type = fc.constantFrom(...RULES.ships.map(({ id }) => id));
    const fleets = fc.array(
      fc.dictionary(type, fc.integer({ min: 1, max: 3 }), { minKeys: 1, maxKeys: 2 }),
      { maxLength: 2 },
    );
    const planet = (mines, redLoyalty) =>
      fc.record(
        {
          x: few(300),
          redLoyalty,
          buildings: fc.record({ mine: few(mines), factory: few(3), defence: few(2) }),
          red: fleets,
          blue: fleets,
        },
        { requiredKeys: [] },
      );
    const colony = planet(5, few(100));
    const changes = fc.record({
      redHome: planet(12, fc.integer({ min: 26, max: 100 })),
      ...{ a: colony, b: colony, c: colony, d: colony },
      blueHome: planet(12, few(74)),
    });
    const level = fc.constantFrom(...LEVELS);
    const visibilities = fc.constantFrom(...VISIBILITIES);

    fc.assert(
      fc.property(changes, level, level, visibilities, (change, red, blue, visibility) => {
        expect(() =>
          fight(galaxyOn(mapWith(change), 200, visibility), { red, blue }),
        ).not.toThrow();
      }),
      { seed: 4, numRuns: 100 },
    );
  });
});
