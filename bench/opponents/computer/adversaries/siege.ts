// Scripts that keep their ships together, and go from planet to planet, leaving one ship on each.
import { RULES } from '../../../../src/engine/galaxy/index.js';
import { type Family, type Numbers, PACE, scriptsOf } from './family.js';
import { apart, type FleetView, type PlanetView, total, type Turn, valueOf } from './turn.js';
import { buildMines, growByAid, guardCapital } from './upkeep.js';

const RANGES = {
  pace: PACE,
  /** The loyalty, in percent, that it buys on its colonies. */
  loyalty: { min: 76, max: 100, step: 1 },
  /** It keeps this many materials in ships, and this share of its output beyond its capital's. */
  fleet: { min: 0, max: 800, step: 50 },
  shipShare: { min: 0, max: 1.2, step: 0.05 },
  /** Its ship, as an index into the types from smallest to largest. */
  ship: { min: 0, max: 15, step: 1 },
  /** The factories that it keeps at its capital, and on each colony with at least `yardSize` slots. */
  capitalFactories: { min: 1, max: 4, step: 1 },
  yardSize: { min: 4, max: 20, step: 1 },
  /** It attacks with this many times the enemy's power × endurance. */
  odds: { min: 1, max: 6, step: 0.25 },
  /** The weight of freeing or guarding its own planets, against 1 for taking the enemy's. */
  defence: { min: 0, max: 12, step: 0.5 },
  /** At 1, it sends only the ships that a target needs. */
  split: { min: 0, max: 1, step: 1 },
  /** At 1, idle ships wait on its planet nearest to the enemy, and at 0 on its best colony. */
  forward: { min: 0, max: 1, step: 1 },
};

type Script = Numbers<keyof typeof RANGES>;

const SIEGE: Family<keyof typeof RANGES> = {
  ranges: RANGES,
  begin: (script) => (turn) => {
    guardCapital(turn);
    buildMines(turn);
    buildShips(turn, script);
    moveShips(turn, script);
    growByAid(turn, script.loyalty);
    turn.aid(turn.enemyCapital, Infinity);
  },
};

function buildShips(turn: Turn, script: Script): void {
  const { output, usedBy } = turn.view.factions[turn.me].materials;
  const { id, materials } = RULES.ships[script.ship]!;
  const underWay = turn.owned.filter(({ project }) => project?.item === id).length * materials;
  let room = script.fleet + script.shipShare * (output - 1200) - usedBy.ships - underWay;
  for (const yard of turn.owned) {
    if (!yard.capitalOf) turn.demolish(yard, 'defence');
    if (!turn.isIdle(yard) || yard.freeDeposits > 0) continue;
    const wanted = yard.capitalOf ? script.capitalFactories : +(yard.size >= script.yardSize);
    const { factory } = yard.buildings;
    if (factory > wanted) turn.demolish(yard, 'factory');
    if (factory < wanted && yard.freeSlots > 0) turn.build(yard, 'factory');
    if (Math.min(factory, wanted) > 0 && room > 0 && turn.build(yard, id)) room -= materials;
  }
}

/** How many of its ships it takes to beat what the enemy has at the planet or bound for it. */
function shipsNeeded(turn: Turn, script: Script, planet: PlanetView): number {
  const { attack, defence, endurance } = RULES.ships[script.ship]!;
  const isOurs = planet.controller === turn.me;
  const foes = turn.fleetsFor(planet, turn.enemy);
  const garrison = isOurs ? [] : [planet.defences, planet.militia];
  const power =
    total(foes, (foe) => (isOurs ? foe.attack : foe.defence)) + total(garrison, (it) => it.power);
  const strength = power * total([...foes, ...garrison], (it) => it.endurance);
  const ofOne = (isOurs ? defence : attack) * endurance;
  return Math.max(1, Math.ceil(Math.sqrt((script.odds * strength) / ofOne)));
}

function moveShips(turn: Turn, script: Script): void {
  const { me, enemy, view, enemyCapital } = turn;
  const held = view.planets.filter(({ controller }) => controller === me);
  const appeal = (p: PlanetView) =>
    script.forward ? -apart(p, enemyCapital) : p.capitalOf ? 0 : valueOf(p);
  const base = held.reduce((a, b) => (appeal(b) > appeal(a) ? b : a));
  const isOpen = (p: PlanetView) =>
    p.controller === enemy
      ? turn.fleetsFor(p, me).length === 0
      : p.controller === me && turn.fleetsFor(p, enemy).length > 0;
  const targets = new Set(view.planets.filter(isOpen));

  for (const at of view.planets) {
    const [fleet, ...others] = turn.fleets.filter(({ planetId }) => planetId === at.id);
    if (!fleet || at.inBattle) continue;
    for (const { id, ships } of others) {
      turn.give({ type: 'transfer', fleetId: id, shipIds: idsOf({ ships }), toFleetId: fleet.id });
    }
    const idle = [fleet, ...others].flatMap(idsOf).slice(at.status === 'rebellion' ? 1 : 0);
    const send = ({ id }: PlanetView, count: number) =>
      turn.give({
        type: 'dispatch',
        fleetId: fleet.id,
        planetId: id,
        shipIds: idle.splice(-count),
      });
    const scoreOf = (p: PlanetView) =>
      (valueOf(p) * (p.capitalOf ? 100 : p.loyalty[me] > 50 ? script.defence : 1)) /
      (100 + apart(at, p));
    for (const target of [...targets].sort((a, b) => scoreOf(b) - scoreOf(a))) {
      const needed = shipsNeeded(turn, script, target);
      if (needed > idle.length || scoreOf(target) === 0) continue;
      targets.delete(target);
      send(target, script.split && !target.capitalOf ? needed : idle.length);
    }
    if (idle.length > 0) send(base, idle.length);
  }
}

function idsOf({ ships }: Pick<FleetView, 'ships'>): string[] {
  return ships.map(({ id }) => id);
}

const BESIEGER: Script = {
  pace: 2,
  loyalty: 81,
  fleet: 100,
  shipShare: 0.6,
  ship: 3,
  capitalFactories: 1,
  yardSize: 9,
  odds: 1.5,
  defence: 4,
  split: 1,
  forward: 1,
};

export const SIEGE_SCRIPTS = scriptsOf(SIEGE, {
  besieger: BESIEGER,
  // Searches against earlier tunings of `master` found these two.
  'dart rush': {
    ...BESIEGER,
    pace: 1,
    loyalty: 76,
    fleet: 800,
    ship: 0,
    yardSize: 7,
    odds: 1.75,
    defence: 3,
    split: 0,
  },
  'dart siege': {
    ...BESIEGER,
    fleet: 650,
    shipShare: 1.1,
    ship: 0,
    yardSize: 4,
    odds: 3.25,
    defence: 1,
    split: 0,
  },
});
