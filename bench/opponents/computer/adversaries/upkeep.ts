// What every script does in much the same way: grow, stay out of a shortage, and keep its capital.
import { type PlanetView, total, type Turn } from './turn.js';

/** About this many materials of attacking ships beat one defence. */
const SHIPS_PER_DEFENCE = 1100;
/** It answers aid to its capital once the capital would defect within this many cycles. */
const CAPITAL_ALARM = 40;

/** Scraps ships, and then demolishes factories, until `wanted` materials are spare. */
function makeRoom(turn: Turn, wanted: number): void {
  for (const { id, ships, materials } of turn.fleets) {
    if (turn.spare >= wanted) return;
    const shipIds = ships.map((ship) => ship.id);
    if (turn.give({ type: 'scrap', fleetId: id, shipIds })) turn.spare += materials;
  }
  for (const planet of turn.owned) {
    if (turn.spare >= wanted) return;
    if (!planet.project) turn.demolish(planet, 'factory');
  }
}

export function guardCapital(turn: Turn): void {
  const { capital, enemy } = turn;
  makeRoom(turn, 0);
  const theirs = capital.aidUnits[enemy];
  if (-turn.unitsUpTo(25, capital) < theirs * CAPITAL_ALARM) {
    makeRoom(turn, theirs);
    turn.aid(capital, theirs);
  }
  const attackers = total(turn.fleetsFor(capital, enemy), (fleet) => fleet.materials);
  if (attackers > capital.buildings.defence * SHIPS_PER_DEFENCE && capital.freeSlots > 0) {
    if (turn.isIdle(capital)) makeRoom(turn, turn.priceOf('defence'));
    turn.build(capital, 'defence');
  }
}

/** Mines every deposit, with factories first where many are left. */
export function buildMines(turn: Turn): void {
  for (const planet of turn.owned) {
    const { freeDeposits, freeSlots, buildings } = planet;
    if (freeDeposits === 0 || freeSlots === 0) continue;
    const wantsFactory = freeSlots > freeDeposits && freeDeposits >= 4 + 2 * buildings.factory;
    turn.build(planet, wantsFactory && buildings.factory < 2 ? 'factory' : 'mine');
  }
}

/** Buys `loyalty` percent on every planet that is not the enemy's, the most deposits for the price first. */
export function growByAid(turn: Turn, loyalty: number): void {
  const { me, enemy, pace } = turn;
  const cost = (planet: PlanetView) =>
    turn.unitsUpTo(loyalty, planet) / planet.aidPercent[me] / planet.deposits;
  const planets = turn.view.planets.filter(
    ({ controller, status, capitalOf }) =>
      controller !== enemy && status !== 'rebellion' && !capitalOf,
  );
  for (const planet of planets.sort((a, b) => cost(a) - cost(b))) {
    turn.aid(planet, planet.aidUnits[enemy] + turn.unitsUpTo(loyalty, planet) / pace, loyalty);
  }
}

/** Frees the materials of colonies' defences, and of factories that have no mine left to build. */
export function dropIdleBuildings(turn: Turn, capitalFactories: number): void {
  for (const planet of turn.owned) {
    if (!planet.capitalOf) turn.demolish(planet, 'defence');
    const kept = planet.capitalOf ? capitalFactories : 0;
    if (turn.isIdle(planet) && planet.freeDeposits === 0 && planet.buildings.factory > kept) {
      turn.demolish(planet, 'factory');
    }
  }
}
