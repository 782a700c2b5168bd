// Scripts that score every planet by weights, and send their aid and each ship to the best.
import { RULES, type ShipType } from '../../../../src/engine/galaxy/index.js';
import { type Family, type Numbers, PACE, scriptsOf } from './family.js';
import { apart, type FleetView, type PlanetView, total, type Turn } from './turn.js';
import { buildMines, guardCapital } from './upkeep.js';

const WEIGHT = { min: 0, max: 8, step: 0.2 };

const RANGES = {
  pace: PACE,
  /** The weights of aid to a neutral planet, its own colony, its occupied one, and an enemy colony. */
  aidNeutral: WEIGHT,
  aidOwn: WEIGHT,
  aidOccupied: WEIGHT,
  aidEnemy: WEIGHT,
  /** What it adds to those for the first planet of a system. */
  aidFoothold: WEIGHT,
  /** The loyalty, in percent, at which its aid ends. */
  loyalty: { min: 76, max: 100, step: 1 },
  /** The weights of conquering a neutral planet, an enemy colony, and a planet that the enemy occupies. */
  takeNeutral: WEIGHT,
  takeEnemy: WEIGHT,
  takeOccupied: WEIGHT,
  /** A target at this distance is worth half. */
  reach: { min: 25, max: 1000, step: 25 },
  /** It builds a ship for a target that is worth this many mines for each 100 materials. */
  minScore: { min: 0, max: 10, step: 0.25 },
  /** The share of its output that ships may take. */
  shipShare: { min: 0, max: 1, step: 0.05 },
  /** Each ship can take this many times the damage that it is expected to. */
  odds: { min: 1, max: 4, step: 0.1 },
  /** The factories that it keeps at its capital, and on each colony with at least `yardSize` slots. */
  capitalFactories: { min: 0, max: 4, step: 1 },
  yardSize: { min: 4, max: 20, step: 1 },
};

type Script = Numbers<keyof typeof RANGES>;

const ATTACKERS = RULES.ships.filter(({ attack, defence }) => attack >= defence);

const SCORING: Family<keyof typeof RANGES> = {
  ranges: RANGES,
  begin: (script) => (turn) => {
    guardCapital(turn);
    buildMines(turn);
    const targets = new Set(turn.view.planets.filter((planet) => isOpen(turn, planet)));
    for (const fleet of turn.fleets) moveFleet(turn, script, fleet, targets);
    buildShips(turn, script, targets);
    sendAid(turn, script);
  },
};

function isOpen(turn: Turn, planet: PlanetView): boolean {
  const { me } = turn;
  if (planet.controller === me || turn.fleetsFor(planet, me).length > 0) return false;
  return planet.controller !== null || planet.loyalty[me] < 55;
}

function scoreOf(script: Script, from: { x: number; y: number }, planet: PlanetView): number {
  const { status, capitalOf, deposits, buildings, size } = planet;
  const { takeNeutral, takeEnemy, takeOccupied, reach } = script;
  const weight = { neutral: takeNeutral, owned: takeEnemy, rebellion: takeOccupied }[status];
  const worth = capitalOf ? 1000 : (weight * 10 * (deposits + buildings.mine)) / (10 + size);
  return worth / (1 + apart(from, planet) / reach);
}

function beats(
  turn: Turn,
  { odds }: Script,
  ship: Pick<ShipType, 'attack' | 'endurance'>,
  planet: PlanetView,
): boolean {
  const foes = turn.fleetsFor(planet, turn.enemy);
  const { defences, militia, status } = planet;
  const garrison = status === 'rebellion' ? [defences] : [defences, militia];
  const power = total(foes, (foe) => foe.defence) + total(garrison, (part) => part.power);
  const endurance = total([...foes, ...garrison], (part) => part.endurance);
  return Math.ceil(endurance / ship.attack) * power * odds < ship.endurance;
}

/** Sends each idle ship to the best target that it beats, and scraps it if there is none. */
function moveFleet(turn: Turn, script: Script, fleet: FleetView, targets: Set<PlanetView>): void {
  const at = turn.view.planets.find(({ id }) => id === fleet.planetId);
  if (!at || at.inBattle || fleet.conquering) return;
  const holds = at.status === 'rebellion' && at.fleetIds[0] === fleet.id;
  for (const { id, type, endurance } of fleet.ships.slice(+holds)) {
    const { attack } = RULES.ships.find((each) => each.id === type)!;
    const [target] = [...targets]
      .filter((planet) => beats(turn, script, { attack, endurance }, planet))
      .sort((a, b) => scoreOf(script, at, b) - scoreOf(script, at, a));
    const ship = { fleetId: fleet.id, shipIds: [id] };
    if (target && scoreOf(script, at, target) > 0) {
      targets.delete(target);
      turn.give({ type: 'dispatch', ...ship, planetId: target.id, conquer: true });
    } else turn.give({ type: 'scrap', ...ship });
  }
}

/** Each yard builds the smallest ship that beats its best target. */
function buildShips(turn: Turn, script: Script, targets: Set<PlanetView>): void {
  const { output, usedBy } = turn.view.factions[turn.me].materials;
  let room = script.shipShare * output - usedBy.ships;
  for (const yard of turn.owned) {
    if (!yard.capitalOf) turn.demolish(yard, 'defence');
    if (!turn.isIdle(yard) || yard.freeDeposits > 0) continue;
    const wanted = yard.capitalOf ? script.capitalFactories : +(yard.size >= script.yardSize);
    if (yard.buildings.factory > wanted) turn.demolish(yard, 'factory');
    if (yard.buildings.factory < wanted && yard.freeSlots > 0) turn.build(yard, 'factory');
    if (wanted === 0 || yard.buildings.factory === 0) continue;
    const [job] = [...targets]
      .flatMap((planet) => {
        const type = ATTACKERS.find((each) => beats(turn, script, each, planet));
        const score = type ? (100 * scoreOf(script, yard, planet)) / type.materials : 0;
        return type && score > script.minScore && type.materials <= room
          ? [{ planet, type, score }]
          : [];
      })
      .sort((a, b) => b.score - a.score);
    if (!job || !turn.build(yard, job.type.id)) continue;
    targets.delete(job.planet);
    room -= job.type.materials;
  }
}

function sendAid(turn: Turn, script: Script): void {
  const { me, enemy } = turn;
  const goals = turn.view.planets.flatMap((planet) => {
    const { status, controller, aidPercent, deposits } = planet;
    const until = controller === enemy ? 28 : script.loyalty;
    const units = turn.unitsUpTo(until, planet) + planet.aidUnits[enemy] * turn.pace;
    const isLost = status === 'rebellion' && controller === enemy;
    if (planet.capitalOf || units <= 0 || isLost) return [];
    const ofOurs = status === 'owned' ? script.aidOwn : script.aidOccupied;
    const ofNeutral = script.aidNeutral + (aidPercent[me] < 100 ? script.aidFoothold : 0);
    const weight = controller === me ? ofOurs : controller ? script.aidEnemy : ofNeutral;
    const score = (weight * deposits * aidPercent[me]) / (units + 2000);
    return score > 0 ? [{ planet, units, until, score }] : [];
  });
  for (const { planet, units, until } of goals.sort((a, b) => b.score - a.score)) {
    turn.aid(planet, units / turn.pace, until);
  }
  turn.aid(turn.enemyCapital, Infinity);
}

const COLONIST: Script = {
  pace: 2,
  aidNeutral: 1,
  aidOwn: 1,
  aidOccupied: 0.6,
  aidEnemy: 1,
  aidFoothold: 0.4,
  loyalty: 82,
  takeNeutral: 1,
  takeEnemy: 2,
  takeOccupied: 3,
  reach: 400,
  minScore: 1,
  shipShare: 0.5,
  odds: 1,
  capitalFactories: 2,
  yardSize: 10,
};

export const SCORING_SCRIPTS = scriptsOf(SCORING, {
  colonist: COLONIST,
  pirate: { ...COLONIST, takeNeutral: 0, takeEnemy: 4, odds: 1.3 },
});
