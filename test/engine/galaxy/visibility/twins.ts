import { Galaxy, observe, RULES } from '../../../../src/engine/galaxy/index.js';
import { Random } from '../../../../src/engine/random.js';
import { refusalOf } from '../scenario.js';

// Twins are two galaxies that get the same orders, except for those that blue gives in secret.
// Which orders are secret follows from this map alone, and not from the code under test: red's
// ships never go east of the middle system, from where the east is out of range.

const fleet = (faction, ships) => ({ faction, ships });
const planet = (id, x, y, more) => ({ id, x, y, size: 20, deposits: 12, ...more });
const works = (redLoyalty, factory, ...fleets) => {
  return { redLoyalty, buildings: { mine: 12, factory, defence: 1 }, fleets };
};

export const TWIN_MAP = {
  systems: [
    {
      id: 's1',
      x: 0,
      y: 0,
      planets: [
        planet('p1', 0, 0, {
          capitalOf: 'red',
          ...works(100, 4, fleet('red', { dart: 3 }), fleet('red', { scout: 2 })),
        }),
        planet('p2', 20, 30, works(100, 1, fleet('red', { cutter: 2 }))),
        planet('p3', 30, -20, { size: 4, deposits: 2 }),
      ],
    },
    {
      id: 's2',
      x: 140,
      y: 0,
      planets: [
        planet('p4', 140, 0, works(0, 1, fleet('blue', { picket: 2 }))),
        planet('p5', 120, 30, {
          fleets: [fleet('red', { bulwark: 1 }), fleet('blue', { monitor: 1 })],
        }),
        planet('p6', 130, -30, { size: 4, deposits: 2 }),
      ],
    },
    {
      id: 's3',
      x: 280,
      y: 0,
      planets: [
        planet('p7', 250, 0, works(0, 5)),
        planet('p8', 300, 0, { capitalOf: 'blue', ...works(0, 5, fleet('blue', { dart: 4 })) }),
        planet('p9', 290, 30, works(0, 5, fleet('blue', { scout: 3 }))),
        // With these mines, secret orders cannot use up the materials that the others need.
        ...['p10', 'p11', 'p12'].map((id, i) =>
          planet(id, 280 + 10 * i, -30, { deposits: 20, redLoyalty: 0, buildings: { mine: 20 } }),
        ),
      ],
    },
  ],
};

const WEST_AND_MIDDLE = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'];
/** Blue's planet in the middle. Red may see its project, but never its queue. */
const OUTPOST = 'p4';
/** Red never sees this planet, but it sees the ships that both twins build there. */
const DOCK = 'p7';
const HINTERLAND = ['p8', 'p9'];
const ITEMS = ['dart', 'dart', 'scout', 'picket', 'factory'];

/**
 * Makes the rounds of a pair of wars. In each round blue gives `secret[i]` in twin `i` and then
 * `blue` in both, red tries `red`, of which some are refused, and then `cycles` pass.
 * The last round has no cycles, so its secret orders can be of any kind.
 */
export function twinRounds(seed, visibility, count) {
  const random = new Random(seed, 'twins');
  const twins = [0, 1].map(() => newTwin(visibility));
  const accepted = (galaxy, faction, order) => !refusalOf(() => galaxy.give(faction, order));
  const draw = (times, galaxy, faction, makeOrder) => {
    const orders = [];
    for (let i = 0; i < times; i++) {
      const order = makeOrder(observe(galaxy, faction), random);
      if (order && accepted(galaxy, faction, order)) orders.push(order);
    }
    return orders;
  };

  return Array.from({ length: count }, (_, round) => {
    const isLast = round === count - 1;
    const hidden = visibility === 'fog' ? hiddenOrder : () => null;
    const secret = twins.map((twin) => draw(8, twin, 'blue', isLast ? anyBlueOrder : hidden));
    const blue = isLast ? [] : draw(4, twins[0], 'blue', publicOrder);
    for (const order of blue) twins[1].give('blue', order);

    const red = Array.from({ length: 5 }, () => {
      const order = redOrder(twins[0], random);
      for (const twin of twins) accepted(twin, 'red', order);
      return order;
    });
    const cycles = isLast ? 0 : random.between(2, 9);
    for (const twin of twins) for (let i = 0; i < cycles; i++) twin.runCycle();
    return { secret, blue, red, cycles };
  });
}

export const newTwin = (visibility) =>
  new Galaxy({ map: TWIN_MAP, rules: RULES, maxCycles: 1000, visibility });

const fleetsOf = (galaxy, faction) => [...galaxy.fleets].filter((each) => each.faction === faction);
const placeOf = (each) => (each.planet ?? each.journey.to).id;

function fleetOrder(fleets, destinations, random) {
  if (fleets.length === 0) return null;
  const { id: fleetId, ships } = random.pick(fleets);
  const shipIds = [random.pick(ships).id];
  const planetId = random.pick(destinations);
  return random.pick([
    { type: 'dispatch', fleetId, planetId, conquer: random.chance(50) },
    { type: 'dispatch', fleetId, planetId, shipIds },
    { type: 'transfer', fleetId, shipIds },
    { type: 'transfer', fleetId, shipIds, toFleetId: random.pick(fleets).id },
    random.chance(50) ? { type: 'scrap', fleetId, shipIds } : { type: 'conquer', fleetId },
  ]);
}

function planetOrder(galaxy, planetIds, random) {
  const { id: planetId, yard } = galaxy.planet(random.pick(planetIds));
  const build = { type: 'build', planetId, item: random.pick(ITEMS), queue: true };
  const cancel = { type: 'cancel', planetId, buildId: yard.project?.id ?? 'b2' };
  return random.pick([
    build,
    build,
    build,
    cancel,
    { type: 'demolish', planetId, building: 'factory' },
  ]);
}

const aidOrder = (galaxy, random) => {
  return {
    type: 'aid',
    planetId: random.pick(galaxy.planets).id,
    materials: random.pick([0, 50, 300]),
  };
};

/** An order whose effects stay out of red's sight. */
function hiddenOrder(galaxy, random) {
  if (random.chance(20) && galaxy.planet(OUTPOST).yard.project) {
    return { type: 'build', planetId: OUTPOST, item: random.pick(ITEMS), queue: true };
  }
  if (random.chance(50)) return planetOrder(galaxy, HINTERLAND, random);
  const fleets = fleetsOf(galaxy, 'blue').filter((each) => HINTERLAND.includes(placeOf(each)));
  return fleetOrder(fleets, HINTERLAND, random);
}

/** An order that red may come to see the effects of. The outpost's project outlasts the war. */
function publicOrder(galaxy, random) {
  if (!galaxy.planet(OUTPOST).yard.project)
    return { type: 'build', planetId: OUTPOST, item: 'citadel' };
  if (random.chance(20)) return aidOrder(galaxy, random);
  if (random.chance(40)) return { type: 'build', planetId: DOCK, item: 'dart', queue: true };
  const fleets = fleetsOf(galaxy, 'blue').filter((each) => !HINTERLAND.includes(placeOf(each)));
  return fleetOrder(fleets, WEST_AND_MIDDLE, random);
}

function anyBlueOrder(galaxy, random) {
  if (random.chance(25)) return aidOrder(galaxy, random);
  if (random.chance(30)) return planetOrder(galaxy, [OUTPOST, DOCK, ...HINTERLAND], random);
  return fleetOrder(fleetsOf(galaxy, 'blue'), WEST_AND_MIDDLE, random);
}

/** It takes the true galaxy, so that some of red's orders name what red cannot know of. */
function redOrder(galaxy, random) {
  if (random.chance(15)) return aidOrder(galaxy, random);
  const isProbe = random.chance(25);
  const fleets = fleetsOf(galaxy, isProbe ? 'blue' : 'red');
  return (
    (random.chance(70) && fleetOrder(fleets, WEST_AND_MIDDLE, random)) ||
    planetOrder(galaxy, isProbe ? [OUTPOST, ...HINTERLAND] : ['p1', 'p2'], random)
  );
}
