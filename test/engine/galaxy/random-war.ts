import {
  DEFAULT_PARAMETERS,
  Galaxy,
  generateMap,
  observe,
} from '../../../src/engine/galaxy/index.js';
import { Random } from '../../../src/engine/random.js';
import { TEST_RULES } from './scenario.js';

/** Quick building and fickle planets, so that a few hundred cycles see all that can happen. */
const RULES = {
  ...TEST_RULES,
  constants: {
    ...TEST_RULES.constants,
    factoryWork: 20,
    handWork: 15,
    mineOutput: 150,
    farAidPercent: 50,
  },
};
const BUILDINGS = ['mine', 'mine', 'factory', 'defence'];
const ITEMS = [...BUILDINGS, ...RULES.ships.map((ship) => ship.id)];

/** A small mirrored galaxy, whose capitals are hard to take. */
export function smallGalaxy(seed, visibility = 'open') {
  const map = generateMap({
    ...DEFAULT_PARAMETERS,
    seed,
    systems: 2 + (seed % 2),
    planetsPerSystem: { min: 3, max: 4 },
    spread: 0,
  });
  return new Galaxy({ map, rules: RULES, maxCycles: 300, visibility });
}

/** Plays to the end. Before each cycle `giveOrders` is called with a source of random orders. */
export function playOut(galaxy, seed, giveOrders, afterCycle) {
  const random = new Random(seed, 'orders');
  while (!galaxy.winner) {
    giveOrders((faction) => randomOrder(observe(galaxy, faction), faction, random));
    afterCycle(galaxy.runCycle());
  }
}

/** An order that is often legal, and often not. */
export function randomOrder(galaxy, faction, random) {
  const own = galaxy.planets.filter((planet) => planet.controller === faction);
  const home = random.pick(random.chance(90) ? own : galaxy.planets);
  const target = random.pick(galaxy.planets);
  const planetId = home.id;
  const fleets = [...galaxy.fleets].filter((fleet) => fleet.faction === faction);
  const kind = random.below(fleets.length > 0 ? 100 : 60);

  if (kind < 35)
    return { type: 'build', planetId, item: random.pick(ITEMS), queue: random.chance(30) };
  if (kind < 41)
    return {
      type: 'cancel',
      planetId,
      buildId: (home.yard.queue[0] ?? home.yard.project)?.id ?? 'b0',
    };
  if (kind < 45) return { type: 'demolish', planetId, building: random.pick(BUILDINGS) };
  if (kind < 60) {
    const materials = random.pick([0, 0, 30, 100, target.capitalOf ? 10 : 300]);
    return {
      type: 'aid',
      planetId: target.id,
      materials,
      untilPercent: random.pick([60, 80, 100]),
    };
  }

  const fleet = random.pick(fleets);
  const fleetId = fleet.id;
  const shipIds = fleet.ships.filter(() => random.chance(60)).map((ship) => ship.id);
  if (kind < 80 && (!fleet.journey || random.chance(15))) {
    const some = random.chance(20) ? shipIds : undefined;
    return {
      type: 'dispatch',
      fleetId,
      planetId: target.id,
      conquer: random.chance(60),
      shipIds: some,
    };
  }
  if (kind < 88) return { type: 'conquer', fleetId };
  if (kind < 98)
    return {
      type: 'transfer',
      fleetId,
      shipIds,
      toFleetId: random.chance(70) ? random.pick(fleets).id : undefined,
    };
  return { type: 'scrap', fleetId, shipIds };
}
