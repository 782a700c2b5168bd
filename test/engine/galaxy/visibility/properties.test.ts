import { deepStrictEqual as same } from 'node:assert';
import { enemyOf, FACTIONS, observe, viewGalaxy } from '../../../../src/engine/galaxy/index.js';
import { playOut, smallGalaxy } from '../random-war.js';
import { refusalOf } from '../scenario.js';

const SEEDS = [1, 2, 3, 4];
const json = (galaxy) => JSON.stringify(galaxy.snapshot());
const outcomeOf = (galaxy, faction, order) => {
  let outcome;
  return refusalOf(() => (outcome = galaxy.give(faction, order)))?.message ?? outcome;
};

describe.each(['sealed', 'fog'])('in random wars with visibility %s', (visibility) => {
  it.each(SEEDS)(
    'orders show nothing to the enemy, and who gave them first is of no account (seed %i)',
    (seed) => {
      const galaxy = smallGalaxy(seed, visibility);
      let other;
      const giveOrders = (orderFor) => {
        // The copy is restored from a snapshot, so this also shows that snapshots keep everything.
        other = galaxy.clone();
        const given = { red: [], blue: [] };
        for (const faction of FACTIONS) {
          const before = json(observe(galaxy, enemyOf(faction)));
          for (let i = 0; i < 3; i++) {
            const order = orderFor(faction);
            given[faction].push([order, outcomeOf(galaxy, faction, order)]);
          }
          same(json(observe(galaxy.clone(), enemyOf(faction))), before);
        }
        for (const faction of ['blue', 'red']) {
          for (const [order, outcome] of given[faction])
            same(outcomeOf(other, faction, order), outcome);
        }
      };
      playOut(galaxy, seed, giveOrders, (events) => {
        same(other.runCycle(), events);
        same(json(other), json(galaxy));
      });
      expect(galaxy.cycle).toBeGreaterThan(50);
    },
  );
});

it.each(SEEDS)(
  'a sealed galaxy goes on just as its forecast does, if the enemy gives no order (seed %i)',
  (seed) => {
    const galaxy = smallGalaxy(seed, 'sealed');
    let forecast;
    const giveOrders = (orderFor) => {
      const faction = FACTIONS[galaxy.cycle % 2];
      for (let i = 0; i < 3; i++) outcomeOf(galaxy, faction, orderFor(faction));
      forecast = observe(galaxy, faction).clone();
      forecast.runCycle();
    };
    playOut(galaxy, seed, giveOrders, () => same(viewGalaxy(forecast), viewGalaxy(galaxy)));
    expect(galaxy.cycle).toBeGreaterThan(50);
  },
);

it.each(SEEDS)('under fog, a faction sees just what the rules say (seed %i)', (seed) => {
  const galaxy = smallGalaxy(seed, 'fog');
  const memory = { red: viewGalaxy(galaxy).planets, blue: viewGalaxy(galaxy).planets };
  const counts = { remembered: 0, hiddenFleets: 0, spottedInSpace: 0 };
  const giveOrders = (orderFor) => FACTIONS.forEach((f) => outcomeOf(galaxy, f, orderFor(f)));

  playOut(galaxy, seed, giveOrders, () => {
    if (galaxy.outcome) return;
    const truth = viewGalaxy(galaxy);
    for (const faction of FACTIONS) {
      const seen = viewGalaxy(observe(galaxy, faction));
      const { seesPlanet, seesFleet } = sightOf(truth, faction, galaxy.rules.constants.sightRange);
      same(seen.fleets, truth.fleets.filter(seesFleet));
      same(seen.factions[faction], truth.factions[faction]);

      truth.planets.forEach((planet, i) => {
        const shown = seen.planets[i];
        if (planet.controller === faction) same(shown, planet);
        if (seesPlanet(planet)) memory[faction][i] = planet;
        else counts.remembered += Number(memory[faction][i].seenAt > 0);
        same(politicsOf(shown), politicsOf(planet));
        same(industryOf(shown), industryOf(memory[faction][i]));
        same(
          [shown.fleetIds, shown.inBattle],
          seesPlanet(planet) ? [planet.fleetIds, planet.inBattle] : [[], false],
        );
        if (planet.controller !== faction) same(shown.queue, []);
      });
      counts.hiddenFleets += truth.fleets.length - seen.fleets.length;
      counts.spottedInSpace += seen.fleets.filter((f) => f.journey && f.faction !== faction).length;
    }
  });
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
});

const politicsOf = ({ status, controller, loyalty, aid }) => ({ status, controller, loyalty, aid });
const industryOf = ({ buildings, defences, militia, seenAt }) => ({
  buildings,
  defences,
  militia,
  seenAt,
});

/** G44, worked out from a view of the true galaxy in the most direct way. */
function sightOf({ planets, fleets }, faction, range) {
  const own = fleets.filter((fleet) => fleet.faction === faction);
  const held = planets.filter(
    ({ id, controller }) => controller === faction || own.some((fleet) => fleet.planetId === id),
  );
  const isNear = (thing) =>
    [...held, ...own].some(({ x, y }) => (x - thing.x) ** 2 + (y - thing.y) ** 2 <= range ** 2);
  const seesPlanet = (planet) =>
    held.some(({ systemId }) => systemId === planet.systemId) || isNear(planet);
  const seesFleet = (fleet) =>
    fleet.planetId ? seesPlanet(planets.find(({ id }) => id === fleet.planetId)) : isNear(fleet);
  return { seesPlanet, seesFleet };
}
