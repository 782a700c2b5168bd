import {
  Galaxy,
  mapProblems,
  observe,
  reportsOf,
  viewFleet,
  viewGalaxy,
  viewPlanet,
} from '../../../src/engine/galaxy/index.js';
import { Refusal } from '../../../src/engine/refusal.js';

const ship = (id, materials, attack, defence, speed) => {
  return { id, name: id, materials, attack, defence, endurance: materials, speed };
};

/** Round numbers of the tests' own, so that tuning the game's does not touch them. */
export const TEST_RULES = {
  constants: {
    mineOutput: 100,
    factoryWork: 5,
    handWork: 2,
    defencePower: 140,
    defenceEndurance: 1000,
    defenceBonusPercent: 25,
    militiaPower: 1,
    militiaEndurance: 10,
    unitsPerPercentPerSize: 10,
    farAidPercent: 100,
    occupationUnits: 100,
    ownershipPercent: 75,
    conquestPercent: 25,
    repairPercent: 2,
    sightRange: 50,
  },
  outputDecides: true,
  buildings: [
    { id: 'mine', name: 'Mine', materials: 100 },
    { id: 'factory', name: 'Factory', materials: 100 },
    { id: 'defence', name: 'Defence', materials: 300 },
  ],
  ships: [
    ship('dart', 50, 7, 3, 20),
    ship('picket', 75, 5, 10, 20),
    ship('corvette', 200, 10, 30, 10),
    ship('cruiser', 500, 70, 30, 10),
    ship('titan', 1000, 200, 100, 5),
  ],
};

/**
 * Two systems on a line: `redHome`, `a` and `b`, then `c`, `d` and `blueHome`, 100 apart. The
 * capitals have twenty slots, twelve deposits and ten mines. The others have ten slots and five
 * deposits, so 100 units of loyalty make one percent. `changes` go by planet id, and may give
 * `red` and `blue` ships as a short way to list fleets.
 */
export function mapWith(changes = {}) {
  const planet = (id, x, capitalOf = undefined) => {
    const { red = [], blue = [], ...rest } = changes[id] ?? {};
    const fleets = [
      ...[red].flat().map((ships) => ({ faction: 'red', ships })),
      ...[blue].flat().map((ships) => ({ faction: 'blue', ships })),
    ];
    const kind = capitalOf
      ? { size: 20, deposits: 12, capitalOf, buildings: { mine: 10 } }
      : { size: 10, deposits: 5 };
    return { id, x, y: 0, ...kind, fleets, ...rest };
  };
  const west = [planet('redHome', 0, 'red'), planet('a', 100), planet('b', 200)];
  const east = [planet('c', 300), planet('d', 400), planet('blueHome', 500, 'blue')];
  return {
    systems: [
      { id: 'west', x: 100, y: 0, planets: west },
      { id: 'east', x: 400, y: 0, planets: east },
    ],
  };
}

/** A galaxy on that map, seen only through its views and reports. Fleets are f1, f2… from west to east. */
export function scenario(changes = {}, { maxCycles = 1000, visibility, ...constants } = {}) {
  const rules = { ...TEST_RULES, constants: { ...TEST_RULES.constants, ...constants } };
  const map = mapWith(changes);
  expect(mapProblems(map, rules)).toEqual([]);
  const galaxy = new Galaxy({ map, rules, maxCycles, visibility });
  const feed = [];
  const record = (events) => feed.push(...events.flatMap((event) => reportsOf(event, galaxy)));

  const side = (faction) => {
    const give = (order) => {
      const { result, events } = galaxy.give(faction, order);
      record(events);
      return result;
    };
    const told = (type) => feed.filter((report) => report.side === faction && report.type === type);
    return {
      give,
      build: (planetId, item) => give({ type: 'build', planetId, item }).buildId,
      queue: (planetId, item) => give({ type: 'build', planetId, item, queue: true }).buildId,
      cancel: (planetId, buildId) => give({ type: 'cancel', planetId, buildId }),
      demolish: (planetId, building) => give({ type: 'demolish', planetId, building }),
      aid: (planetId, materials, untilPercent = undefined) =>
        give({ type: 'aid', planetId, materials, untilPercent }),
      dispatch: (fleetId, planetId, more = {}) =>
        give({ type: 'dispatch', fleetId, planetId, ...more }).fleetId,
      conquer: (fleetId) => give({ type: 'conquer', fleetId }),
      transfer: (fleetId, shipIds, toFleetId = undefined) =>
        give({ type: 'transfer', fleetId, shipIds, toFleetId }).fleetId,
      scrap: (fleetId, shipIds) => give({ type: 'scrap', fleetId, shipIds }),
      concede: (reason) => record(galaxy.concede(faction, reason)),
      materials: () => viewGalaxy(galaxy).factions[faction].materials,
      known: () => observe(galaxy, faction),
      view: () => viewGalaxy(observe(galaxy, faction)),
      planet: (id) => viewPlanet(observe(galaxy, faction), id),
      fleetIds: () => Array.from(observe(galaxy, faction).fleets, (fleet) => fleet.id),
      told: (type) => told(type).map((report) => report.data),
      texts: (type) => told(type).map((report) => report.text),
    };
  };

  return {
    galaxy,
    red: side('red'),
    blue: side('blue'),
    run(cycles = 1) {
      for (let i = 0; i < cycles; i++) record(galaxy.runCycle());
    },
    planet: (id) => viewPlanet(galaxy, id),
    fleet: (id) => viewFleet(galaxy, id),
    fleetIds: () => viewGalaxy(galaxy).fleets.map((fleet) => fleet.id),
    shipIds: (id) => viewFleet(galaxy, id).ships.map((ship) => ship.id),
    endurances: (id) => viewFleet(galaxy, id).ships.map((ship) => ship.endurance),

    /** Expects `act` to be refused with `code` and to change nothing. Returns the detail. */
    refuses(code, act) {
      const before = JSON.stringify(galaxy.snapshot());
      const refusal = refusalOf(act);
      expect(refusal?.code).toBe(code);
      expect(JSON.stringify(galaxy.snapshot())).toBe(before);
      return refusal.message;
    },
  };
}

export function refusalOf(act) {
  try {
    act();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
