// Scripts that build just enough large ships to take a capital, and let them hover in space near it until it is open.
import { RULES } from '../../../../src/engine/galaxy/index.js';
import { type Family, type Numbers, PACE, scriptsOf } from './family.js';
import { apart, type FleetView, type PlanetView, total, type Turn } from './turn.js';

const RANGES = {
  pace: PACE,
  /** It buys this many colonies, with this loyalty in percent. */
  colonies: { min: 1, max: 7, step: 1 },
  loyalty: { min: 76, max: 90, step: 1 },
  /** A planet's appeal is its deposits to this power, divided by its price. */
  greed: { min: 0.5, max: 4, step: 0.25 },
  /** It keeps this many factories at its capital, and on a colony with mines to build. */
  factories: { min: 1, max: 4, step: 1 },
  colonyFactories: { min: 1, max: 3, step: 1 },
  /** A colony with this many mines gets a defence, until the last ship needs its materials. */
  fortifyAt: { min: 0, max: 14, step: 1 },
  /** From this cycle it builds the largest ship that it can pay for, within these materials. */
  armFrom: { min: 0, max: 300, step: 10 },
  smallest: { min: 50, max: 650, step: 50 },
  largest: { min: 250, max: 850, step: 100 },
  /** Its first ship has no more materials than this. */
  first: { min: 150, max: 650, step: 50 },
  /** Its ships stay at home until they have this many materials, and then hover this far from the target. */
  leaveAt: { min: 1200, max: 2400, step: 50 },
  hover: { min: 20, max: 400, step: 20 },
  /** It reckons with the enemy ships that could be back within this many cycles of the strike. */
  caution: { min: -20, max: 10, step: 2 },
  /** A fleet that is bound for the target, and this near to it, never turns back. */
  resolve: { min: 0, max: 300, step: 50 },
};

type Script = Numbers<keyof typeof RANGES>;

const ATTACKERS = RULES.ships.filter(({ attack, defence }) => attack > 2 * defence);

const LURKER: Family<keyof typeof RANGES> = {
  ranges: RANGES,
  begin: (script) => (turn) => {
    develop(turn, script);
    if (turn.cycle >= script.armFrom) arm(turn, script);
    grow(turn, script);
    if (total(turn.fleets, (fleet) => fleet.materials) >= script.leaveAt) lurk(turn, script);
    else guard(turn);
  },
};

function develop(turn: Turn, script: Script): void {
  for (const planet of turn.owned.filter((it) => turn.isIdle(it))) {
    const { buildings, freeDeposits, freeSlots, capitalOf } = planet;
    const wanted = capitalOf
      ? script.factories
      : Math.min(script.colonyFactories, Math.ceil(freeDeposits / 3));
    const isFort = !capitalOf && buildings.mine >= script.fortifyAt;
    if (!capitalOf && !isFort) turn.demolish(planet, 'defence');
    if (isFort && buildings.defence === 0 && freeSlots > 0 && turn.build(planet, 'defence'))
      continue;
    if (freeDeposits === 0 || freeSlots === 0) {
      if (buildings.factory > (capitalOf ? wanted : +(freeDeposits === 0)))
        turn.demolish(planet, 'factory');
    } else
      turn.build(
        planet,
        !capitalOf && buildings.factory < wanted && freeSlots > 2 ? 'factory' : 'mine',
      );
  }
}

/** Builds ships wherever no mine is left to build. The last one may take the materials of other buildings. */
function arm(turn: Turn, script: Script): void {
  const { capital, owned } = turn;
  const underWay = ATTACKERS.flatMap((type) =>
    owned.filter(({ project }) => project?.item === type.id).map(() => type),
  );
  let built = total([...turn.fleets, ...underWay], ({ materials }) => materials);
  for (const yard of [capital, ...owned.filter((planet) => planet !== capital)]) {
    if (!turn.isIdle(yard) || yard.freeDeposits > 0 || yard.buildings.factory === 0) continue;
    if (yard === capital && yard.buildings.factory < script.factories && built === 0) {
      turn.build(yard, 'factory');
      continue;
    }
    const last = ATTACKERS.find(({ materials }) => built + materials >= script.leaveAt);
    if (last && built < script.leaveAt && last.materials <= script.largest)
      payFor(turn, last.materials, yard);
    const most = Math.min(turn.spare, built === 0 ? script.first : script.largest);
    const ship =
      last && built < script.leaveAt && last.materials <= most
        ? last
        : ATTACKERS.findLast(({ materials }) => materials <= most && materials >= script.smallest);
    if (ship && turn.build(yard, ship.id)) built += ship.materials;
  }
}

/** Demolishes idle factories and colonies' defences, if that frees enough `materials`. */
function payFor(turn: Turn, materials: number, yard: PlanetView): void {
  const sites = turn.owned.filter((planet) => turn.isIdle(planet));
  const times = (count: number, planet: PlanetView, building: 'factory' | 'defence') =>
    Array.from({ length: count }, () => ({ planet, building }));
  const spares = [
    ...sites.flatMap((it) => times(it.buildings.factory - +(it === yard), it, 'factory')),
    ...sites.flatMap((it) => times(it.capitalOf ? 0 : it.buildings.defence, it, 'defence')),
  ];
  if (turn.spare + total(spares, ({ building }) => turn.priceOf(building)) < materials) return;
  for (const { planet, building } of spares)
    if (turn.spare < materials) turn.demolish(planet, building);
}

function grow(turn: Turn, { colonies, loyalty, greed }: Script): void {
  const { me, enemy, owned, view, pace } = turn;
  const cost = (planet: PlanetView) =>
    turn.unitsUpTo(loyalty, planet) / planet.aidPercent[me] / planet.deposits ** greed;
  const neutral = view.planets.filter(({ controller }) => !controller);
  const wanted = neutral.sort((a, b) => cost(a) - cost(b));
  for (const planet of [...owned, ...wanted].slice(0, colonies + 1))
    turn.aid(planet, planet.aidUnits[enemy] + turn.unitsUpTo(loyalty, planet) / pace, loyalty);
}

/** Its ships wait on its best colony, or go to one that is occupied or about to be attacked. */
function guard(turn: Turn): void {
  const { me, enemy, view } = turn;
  const need = (planet: PlanetView) =>
    (planet.deposits + 2 * planet.buildings.mine) *
    (turn.fleetsFor(planet, enemy).some((foe) => apart(foe, planet) < 150) ? 3 : 1);
  const [post] = view.planets
    .filter((planet) => !planet.capitalOf && planet.controller && planet.loyalty[me] > 60)
    .sort((a, b) => need(b) - need(a));
  for (const fleet of turn.fleets)
    if (post && fleet.planetId !== turn.enemyCapital.id) send(turn, fleet, post);
}

function send(turn: Turn, fleet: FleetView, { id }: PlanetView): void {
  if (id !== (fleet.planetId ?? fleet.journey!.toPlanetId))
    turn.give({ type: 'dispatch', fleetId: fleet.id, planetId: id });
}

function lurk(turn: Turn, script: Script): void {
  const { enemyCapital: target, pace } = turn;
  // The largest goes first, and so takes the first hits.
  const fleets = turn.fleets.toSorted((a, b) => b.materials - a.materials);
  const cyclesOf = (fleet: FleetView) => Math.ceil(apart(fleet, target) / fleet.speed);
  const near = fleets.filter((fleet) => apart(fleet, target) <= script.hover + fleet.speed * pace);
  const strikeIn = Math.max(0, ...near.map(cyclesOf));
  const guards = turn.view.fleets.filter(
    (fleet) =>
      fleet.faction === turn.enemy && cyclesOf(fleet) <= Math.max(0, strikeIn + script.caution),
  );
  const strikes = wins(near, guards, target);
  for (const fleet of fleets) {
    const isBound = (fleet.planetId ?? fleet.journey!.toPlanetId) === target.id;
    if (isBound && apart(fleet, target) <= script.resolve) continue;
    const joins = strikes && near.includes(fleet);
    const range = joins ? (strikeIn - pace) * fleet.speed : script.hover;
    const isDue = joins && cyclesOf(fleet) >= strikeIn - pace / 2;
    send(turn, fleet, isDue ? target : heading(turn, fleet, range));
  }
}

/** The planet to head for, so as to be `range` from the enemy's capital by the next turn. It shuns the enemy's. */
function heading(turn: Turn, fleet: FleetView, range: number): PlanetView {
  const step = fleet.speed * turn.pace;
  const miss = (planet: PlanetView) => {
    const share = Math.min(1, step / (apart(fleet, planet) || 1));
    const x = fleet.x + (planet.x - fleet.x) * share;
    const y = fleet.y + (planet.y - fleet.y) * share;
    const risk = planet.controller !== turn.enemy ? 0 : share === 1 ? 1000 : step / 3;
    return Math.abs(apart({ x, y }, turn.enemyCapital) - range) + risk;
  };
  const planets = turn.view.planets.filter((planet) => planet !== turn.enemyCapital);
  return planets.reduce((a, b) => (miss(b) < miss(a) ? b : a));
}

/** A rough battle, in which each fleet and the planet's garrison are single units. */
function wins(ours: FleetView[], guards: FleetView[], { defences, militia }: PlanetView): boolean {
  const attackers = ours.map(({ attack, endurance }) => ({ power: attack, endurance }));
  const defenders = [
    ...guards.map(({ defence, endurance }) => ({ power: defence, endurance })),
    { ...defences },
    { ...militia },
  ];
  const hit = (units: typeof attackers, damage: number) => {
    while (units[0] && damage >= units[0].endurance) damage -= units.shift()!.endurance;
    if (units[0]) units[0].endurance -= damage;
  };
  while (attackers.length > 0 && defenders.length > 0) {
    const back = total(defenders, ({ power }) => power);
    hit(
      defenders,
      total(attackers, ({ power }) => power),
    );
    hit(attackers, back);
  }
  return attackers.length > 0;
}

const ONE_COLONY: Script = {
  pace: 5,
  colonies: 1,
  loyalty: 81,
  greed: 2,
  armFrom: 150,
  factories: 3,
  colonyFactories: 2,
  fortifyAt: 14,
  smallest: 450,
  largest: 550,
  first: 650,
  leaveAt: 1300,
  hover: 40,
  caution: 2,
  resolve: 300,
};

// Searches against an earlier tuning of `master` found these.
export const LURKER_SCRIPTS = scriptsOf(LURKER, {
  lurker: ONE_COLONY,
  'heavy lurker': {
    ...ONE_COLONY,
    armFrom: 140,
    smallest: 500,
    largest: 650,
    hover: 60,
    caution: 4,
  },
  'wide lurker': {
    ...ONE_COLONY,
    colonies: 4,
    loyalty: 78,
    greed: 3,
    armFrom: 90,
    factories: 1,
    fortifyAt: 13,
    smallest: 500,
    first: 600,
    leaveAt: 1400,
    hover: 100,
    caution: 4,
    resolve: 0,
  },
});
