import fc from 'fast-check';
import { deepStrictEqual as same } from 'node:assert';
import {
  buildOptions,
  enemyOf,
  FACTIONS,
  Galaxy,
  reportsOf,
  viewGalaxy,
} from '../../../src/engine/galaxy/index.js';
import { GALAXY_REPORTS } from '../../../src/engine/galaxy/dto/report.dto.js';
import { playOut, smallGalaxy } from './random-war.js';
import { refusalOf } from './scenario.js';

const forAnySeed = (check, numRuns = 12) =>
  fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns, endOnFailure: true });
const json = (galaxy) => JSON.stringify(galaxy.snapshot());
const sum = (items, figure) => items.reduce((total, item) => total + figure(item), 0);
const ignore = () => undefined;

/** Gives each faction one random order, and returns the events of those that were taken. */
const giveBoth = (galaxy, orderFor) =>
  FACTIONS.flatMap((faction) => {
    const events = [];
    refusalOf(() => events.push(...galaxy.give(faction, orderFor(faction)).events));
    return events;
  });

describe('in any war', () => {
  it('every ship is accounted for in every cycle', () => {
    forAnySeed((seed) => {
      const galaxy = smallGalaxy(seed);
      let expected = 0;
      const giveOrders = (orderFor) => {
        for (const faction of FACTIONS) {
          const order = orderFor(faction);
          const taken = !refusalOf(() => galaxy.give(faction, order));
          if (taken && order.type === 'scrap') expected -= order.shipIds.length;
        }
      };
      playOut(galaxy, seed, giveOrders, (events) => {
        const lost = ({ shipsLost }) => shipsLost.red + shipsLost.blue;
        expected += events.filter(
          (event) => event.type === 'build-completed' && event.fleetId,
        ).length;
        expected -= sum(
          events.filter((event) => event.type === 'battle-ended'),
          lost,
        );
        const inBattles = sum(galaxy.planets, ({ battle }) => (battle ? lost(battle) : 0));

        const { fleets, planets } = viewGalaxy(galaxy);
        const ships = fleets.flatMap((fleet) => fleet.ships);
        same(
          [ships.length, new Set(ships.map((ship) => ship.id)).size],
          Array(2).fill(expected - inBattles),
        );
        same(
          ships.filter((ship) => ship.endurance < 1 || ship.endurance > ship.maxEndurance),
          [],
        );
        same(
          fleets.filter((fleet) => fleet.ships.length === 0),
          [],
        );
        const places = [
          ...planets.flatMap((planet) => planet.fleetIds.map((id) => `${id} ${planet.id}`)),
          ...galaxy.snapshot().travelling.map((id) => `${id} null`),
        ];
        same(places.sort(), fleets.map((fleet) => `${fleet.id} ${fleet.planetId}`).sort());
        same(
          planets.filter((planet) => planet.freeSlots < 0 || planet.freeDeposits < 0),
          [],
        );
        same(
          planets.filter((p) => p.status !== 'owned' && (p.project || p.queue.length > 0)),
          [],
        );
      });
    });
  });

  it('a refused order changes nothing, and a planet’s build options foretell it', () => {
    forAnySeed((seed) => {
      const galaxy = smallGalaxy(seed);
      const giveOrders = (orderFor) => {
        for (const faction of FACTIONS) {
          const order = orderFor(faction);
          const before = json(galaxy);
          const option =
            order.type === 'build' &&
            buildOptions(galaxy, order.planetId, faction).find(({ item }) => item === order.item);
          const refusal = refusalOf(() => galaxy.give(faction, order));
          if (refusal) same(json(galaxy), before);
          if (option) same(!refusal, order.queue ? option.canQueue : option.canStart);
          if (option && !order.queue) same(refusal?.message, option.refusal?.detail);
        }
      };
      playOut(galaxy, seed, giveOrders, ignore);
    });
  });

  it('a galaxy that is restored or cloned at every turn plays exactly like the live one', () => {
    forAnySeed((seed) => {
      const live = smallGalaxy(seed);
      let saved = json(live);
      let copy;
      const giveOrders = (orderFor) => {
        copy = Galaxy.restore(live.setup, JSON.parse(saved));
        for (const faction of FACTIONS) {
          const order = orderFor(faction);
          const outcomes = [live, copy].map((galaxy) => {
            let outcome;
            return refusalOf(() => (outcome = galaxy.give(faction, order)))?.message ?? outcome;
          });
          same(outcomes[1], outcomes[0]);
          copy = copy.clone();
        }
      };
      playOut(live, seed, giveOrders, (events) => {
        same(copy.runCycle(), events);
        same((saved = json(copy)), json(live));
        same(viewGalaxy(copy), viewGalaxy(live));
      });
    }, 6);
  });

  it('playing on leaves earlier clones, snapshots and views as they were', () => {
    const galaxy = smallGalaxy(3);
    const kept = [];
    playOut(
      galaxy,
      3,
      (orderFor) => giveBoth(galaxy, orderFor),
      (events) => {
        const taken = [galaxy.snapshot(), viewGalaxy(galaxy), events];
        kept.push({ taken, clone: galaxy.clone(), text: JSON.stringify(taken) });
      },
    );
    for (const { taken, clone, text } of kept) {
      expect(JSON.stringify(taken)).toBe(text);
      expect(json(clone)).toBe(JSON.stringify(taken[0]));
    }
  });

  it.each([
    ['open', 12],
    ['fog', 4],
  ])('G37: mirrored orders give a mirrored result (%s)', (visibility, runs) => {
    forAnySeed((seed) => {
      const galaxy = smallGalaxy(seed, visibility);
      const giveOrders = (orderFor) => {
        const order = orderFor('red');
        const orders = [
          ['red', order],
          ['blue', mirrorOrder(galaxy, order)],
        ];
        const allowed = orders.map((each) => !refusalOf(() => galaxy.clone().give(...each)));
        same(allowed[1], allowed[0]);
        if (allowed[0]) for (const each of orders) galaxy.give(...each);
      };
      playOut(galaxy, seed, giveOrders, () => same(seenBy(galaxy, 'blue'), seenBy(galaxy, 'red')));
      expect(galaxy.winner).toBe('draw');
    }, runs);
  });

  it('G38: what happens is reported in sentences, and between them the wars use every type', () => {
    const types = new Set();
    forAnySeed((seed) => {
      const galaxy = smallGalaxy(seed);
      const check = (events) => {
        for (const event of events) {
          const reports = reportsOf(event, galaxy);
          expect(reports).not.toHaveLength(0);
          for (const { type, text, data } of reports) {
            types.add(type);
            expect(text).toMatch(/^[A-Z](?!.*(undefined|null|NaN)).*\.$/);
            if (event.planetId) expect(text).toContain(galaxy.planet(data.planetId).name);
          }
        }
      };
      playOut(galaxy, seed, (orderFor) => check(giveBoth(galaxy, orderFor)), check);
    }, 20);
    expect([...types].sort()).toEqual(Object.keys(GALAXY_REPORTS).sort());
  });
});

const twinOf = (galaxy, { x, y }) =>
  galaxy.planets.find((planet) => planet.x === -x && planet.y === y);
const buildsOf = ({ yard }) => [yard.project, ...yard.queue].filter(Boolean);

/** A faction's fleets in an order that owes nothing to ids. */
function fleetsOf(galaxy, faction) {
  const planets = galaxy.planets.map((planet) =>
    faction === 'red' ? planet : twinOf(galaxy, planet),
  );
  return [
    ...planets.flatMap((planet) => planet.orbit[faction].fleets),
    ...galaxy.fleets.travelling.filter((fleet) => fleet.faction === faction),
  ];
}

function mirrorOrder(galaxy, order) {
  const twins = new Map();
  const pair = (reds, blues) => reds.forEach(({ id }, i) => twins.set(id, blues[i].id));
  const [red, blue] = FACTIONS.map((faction) => fleetsOf(galaxy, faction));
  const mirroredPlanets = galaxy.planets.map((planet) => twinOf(galaxy, planet));
  pair(galaxy.planets, mirroredPlanets);
  pair(galaxy.planets.flatMap(buildsOf), mirroredPlanets.flatMap(buildsOf));
  pair(red, blue);
  pair(
    red.flatMap((fleet) => fleet.ships),
    blue.flatMap((fleet) => fleet.ships),
  );
  return JSON.parse(JSON.stringify(order), (_key, value) => twins.get(value) ?? value);
}

/** The galaxy with no ids, as it looks to a faction that calls itself `us` and its own half the left. */
function seenBy(galaxy, faction) {
  const sign = faction === 'red' ? 1 : -1;
  const view = viewGalaxy(galaxy);
  const planetView = (planet) => view.planets.find(({ id }) => id === planet.id);
  const planets = galaxy.planets.map((planet) => {
    const p = planetView(faction === 'red' ? planet : twinOf(galaxy, planet));
    const side = p.controller && (p.controller === faction ? 'us' : 'them');
    const builds = [p.project?.item, p.project?.progress, p.queue.map(({ item }) => item)];
    const loyalty = [p.loyalty[faction], p.aid[faction], p.aid[enemyOf(faction)]];
    return [p.status, side, p.inBattle, loyalty, p.buildings, p.defences, p.militia, builds];
  });
  const fleets = fleetsOf(galaxy, faction).map((fleet) => {
    const { x, y } = fleet.positionAt(galaxy.cycle);
    const ships = fleet.ships.map((ship) => [ship.type.id, ship.endurance]);
    return [x * sign, y, fleet.journey?.arrivesAt, fleet.conquering, ships];
  });
  return JSON.stringify([view.factions[faction].materials, planets, fleets]);
}
