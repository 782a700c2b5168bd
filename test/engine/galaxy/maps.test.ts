import fc from 'fast-check';
import {
  DEFAULT_PARAMETERS,
  Galaxy,
  generateMap,
  mapProblems,
  PARAMETER_RANGES,
  RULES,
  viewGalaxy,
} from '../../../src/engine/galaxy/index.js';
import { GalaxyMap } from '../../../src/engine/galaxy/dto/map.dto.js';
import { validate } from '../../../src/engine/input/validate.js';
import { mapWith, TEST_RULES } from './scenario.js';

/** Checks a map as a user's is checked: each field, and then the whole. */
function faultsOf(map, rules) {
  try {
    return mapProblems(validate(GalaxyMap, map), rules);
  } catch (error) {
    if (!error.errors) throw error;
    return error.errors;
  }
}

const generate = (changes = {}) => generateMap({ ...DEFAULT_PARAMETERS, ...changes });
const planetsOf = (map) => map.systems.flatMap((system) => system.planets);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const gaps = (places) => places.flatMap((a, i) => places.slice(i + 1).map((b) => distance(a, b)));

const within = (name) => fc.integer(PARAMETER_RANGES[name]);
const range = (name) =>
  fc
    .tuple(within(name), within(name))
    .map((ends) => ({ min: Math.min(...ends), max: Math.max(...ends) }));
const anyParameters = fc.record({
  seed: within('seed'),
  systems: within('systems'),
  planetsPerSystem: range('planetsPerSystem'),
  planetSizes: range('planetSizes'),
  richness: within('richness'),
  neutralDefences: within('neutralDefences'),
  spread: within('spread'),
  mirrored: fc.boolean(),
});
const forAnyParameters = (check) =>
  fc.assert(fc.property(anyParameters, check), { seed: 1, numRuns: 150 });

describe('a generated galaxy', () => {
  it('G1, G3, G4: is valid, and keeps to its parameters', () => {
    forAnyParameters((parameters) => {
      const map = generateMap(parameters);
      const outside = (values, { min, max }) =>
        values.filter((value) => value < min || value > max);
      const sizes = planetsOf(map).flatMap((planet) => (planet.capitalOf ? [] : planet.size));
      expect(faultsOf(map, RULES)).toEqual([]);
      expect(map.systems).toHaveLength(parameters.systems);
      expect(
        outside(
          map.systems.map((system) => system.planets.length),
          parameters.planetsPerSystem,
        ),
      ).toEqual([]);
      expect(outside(sizes, parameters.planetSizes)).toEqual([]);
    });
  });

  it('has systems 200 to 800 apart, planets 25 to 50 from their star, and no name twice', () => {
    forAnyParameters((parameters) => {
      const { systems } = generateMap(parameters);
      const orbits = systems.flatMap((star) =>
        star.planets.map((planet) => distance(star, planet)),
      );
      const names = [...systems, ...planetsOf({ systems })].map((place) => place.name);
      expect(gaps(systems).filter((gap) => gap < 200 || gap > 800)).toEqual([]);
      expect(orbits.filter((orbit) => orbit < 25 || orbit > 50)).toEqual([]);
      expect(Math.min(...gaps(planetsOf({ systems })))).toBeGreaterThan(12);
      expect(new Set(names.filter(Boolean)).size).toBe(names.length);
    });
  });

  it('G4: is its own mirror image when mirrored, an odd system on the axis', () => {
    forAnyParameters((parameters) => {
      const map = generateMap({ ...parameters, mirrored: true });
      const seenFrom = (faction, sign) =>
        map.systems
          .flatMap((star) =>
            star.planets.map(({ x, y, size, deposits, buildings, capitalOf }) =>
              JSON.stringify([
                star.x * sign,
                star.y,
                x * sign,
                y,
                size,
                deposits,
                buildings,
                capitalOf && capitalOf === faction,
              ]),
            ),
          )
          .sort();
      expect(seenFrom('blue', -1)).toEqual(seenFrom('red', 1));
    });
  });

  it('G2, G4: starts with two large, loyal capitals, red’s at p1 in s1, and the rest neutral at 50%', () => {
    const { constants } = RULES;
    const { planets } = viewGalaxy(new Galaxy({ map: generate(), rules: RULES, maxCycles: 1 }));
    const capital = {
      size: 20,
      deposits: constants.capitalDeposits,
      status: 'owned',
      buildings: {
        mine: constants.capitalMines,
        factory: constants.capitalFactories,
        defence: constants.capitalDefences,
      },
    };
    expect(
      planets.filter((planet) => planet.status !== 'neutral' || planet.loyalty.red !== 50),
    ).toMatchObject([
      {
        ...capital,
        id: 'p1',
        systemId: 's1',
        capitalOf: 'red',
        controller: 'red',
        loyalty: { red: 100 },
      },
      { ...capital, systemId: 's2', capitalOf: 'blue', controller: 'blue', loyalty: { blue: 100 } },
    ]);
  });

  it('G1: is the same for the same seed, and another for another', () => {
    expect(generate({ seed: 0 })).toEqual(JSON.parse(JSON.stringify(generate({ seed: 0 }))));
    expect(generate({ seed: 1 })).not.toEqual(generate({ seed: 0 }));
  });

  it('G4: follows richness, neutral defences and spread', () => {
    const neutrals = (changes) =>
      planetsOf(generate(changes)).filter((planet) => !planet.capitalOf);
    const defended = (changes) => neutrals(changes).filter((planet) => planet.buildings?.defence);
    const width = (spread) => Math.max(...gaps(generate({ spread }).systems));
    expect(neutrals({ richness: 0 }).every((planet) => planet.deposits === 1)).toBe(true);
    expect(neutrals({ richness: 100 }).every((planet) => planet.deposits === planet.size)).toBe(
      true,
    );
    expect(defended({ neutralDefences: 0 })).toEqual([]);
    expect(defended({ neutralDefences: 100 })).toEqual(
      neutrals({ neutralDefences: 100 }).filter(({ size }) => size >= 12),
    );
    expect(width(100)).toBeGreaterThan(2 * width(0));
  });
});

describe('a hand-made map', () => {
  const pointers = (map) => faultsOf(map, TEST_RULES).map((problem) => problem.pointer);
  const A = '/systems/0/planets/1';

  it.each([
    [{ a: { size: 2 } }, `${A}/size`],
    [{ a: { size: 21 } }, `${A}/size`],
    [{ redHome: { size: 19 } }, '/systems/0/planets/0/size'],
    [{ a: { deposits: 0 } }, `${A}/deposits`],
    [{ a: { deposits: 11 } }, `${A}/deposits`],
    [{ a: { x: 1_000_001 } }, `${A}/x`],
    [{ a: { y: 0.5 } }, `${A}/y`],
    [{ a: { id: 'redHome' } }, `${A}/id`],
    [{ a: { id: '..' } }, `${A}/id`],
    [{ a: { buildings: { mine: 6 } } }, `${A}/buildings/mine`],
    [{ a: { buildings: { factory: -1 } } }, `${A}/buildings/factory`],
    [{ a: { buildings: { mine: 5, factory: 5, defence: 1 } } }, `${A}/buildings`],
    [{ a: { redLoyalty: 101 } }, `${A}/redLoyalty`],
    [{ redHome: { redLoyalty: 24.9 } }, '/systems/0/planets/0/redLoyalty'],
    [{ blueHome: { redLoyalty: 76 } }, '/systems/1/planets/2/redLoyalty'],
    [{ blueHome: { capitalOf: null } }, '/systems'],
    [{ a: { size: 20, capitalOf: 'red' } }, `${A}/capitalOf`],
    [{ a: { size: 20, capitalOf: 'blue' }, blueHome: { capitalOf: null } }, `${A}/capitalOf`],
    [{ a: { red: { barge: 1 } } }, `${A}/fleets/0/ships/barge`],
    [{ a: { red: { dart: [1] } } }, `${A}/fleets/0/ships`],
    [{ a: { red: { dart: 5001 } } }, `${A}/fleets/0/ships/dart`],
    [{ a: { red: { dart: 0 } } }, `${A}/fleets/0/ships`],
    [{ a: { red: { dart: 5000 } }, b: { blue: { dart: 1 } } }, '/systems'],
  ])('G1 to G4: %j is faulted at %s', (changes, pointer) => {
    expect(pointers(mapWith(changes))).toEqual([pointer]);
  });

  it('G1: has 2 to 8 systems, each with an id of its own and 3 to 10 planets', () => {
    const [west, east] = mapWith().systems;
    const planets = (count, prefix) =>
      Array.from({ length: count }, (_, i) => ({ ...west.planets[1], id: `${prefix}${i}` }));
    const extra = (id, count = 3) => ({ ...west, id, planets: planets(count, id) });
    const withExtra = (...more) => pointers({ systems: [west, east, ...more] });
    expect(withExtra(...[...'efghij'].map((id) => extra(id, 10)))).toEqual([]);
    expect(withExtra(...[...'efghijk'].map((id) => extra(id)))).toEqual(['/systems']);
    expect(withExtra(extra('e', 2), extra('f', 11))).toEqual([
      '/systems/2/planets',
      '/systems/3/planets',
    ]);
    expect(withExtra(extra('west'))).toEqual(['/systems/2/id']);
    expect(pointers({ systems: [] })).toContain('/systems');
  });

  it('keeps its ids, whatever they look like', () => {
    const map = mapWith({
      a: { id: '__proto__', red: { titan: 1 } },
      b: { id: 'f1' },
      c: { id: 'west' },
    });
    expect(pointers(map)).toEqual([]);
    const galaxy = new Galaxy({ map, rules: TEST_RULES, maxCycles: 100 });
    galaxy.give('red', { type: 'aid', planetId: '__proto__', materials: 0 });
    galaxy.give('red', { type: 'dispatch', fleetId: 'f1', planetId: 'f1', conquer: true });
    const copy = galaxy.clone();
    for (let i = 0; i < 20; i++) copy.runCycle();
    expect(viewGalaxy(copy).planets.slice(1, 3)).toMatchObject([
      { id: '__proto__', name: '__proto__', status: 'neutral' },
      { id: 'f1', status: 'rebellion' },
    ]);
  });

  it('crosses the widest galaxy exactly', () => {
    const map = mapWith({
      a: { x: -600_000, y: -800_000, red: { titan: 1 } },
      b: { x: 600_000, y: 800_000 },
    });
    const galaxy = new Galaxy({ map, rules: TEST_RULES, maxCycles: 100 });
    galaxy.give('red', { type: 'dispatch', fleetId: 'f1', planetId: 'b' });
    galaxy.runCycle();
    expect(viewGalaxy(galaxy).fleets).toMatchObject([
      { x: -599_997, y: -799_996, journey: { arrivesAt: 400_000 } },
    ]);
  });
});
