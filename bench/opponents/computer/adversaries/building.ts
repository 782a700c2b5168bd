import { RULES } from '../../../../src/engine/galaxy/index.js';
import { total, type Turn } from './turn.js';

const COST = { mine: 100, factory: 100, defence: 300 };
/** About this many materials of attacking ships beat one defence. */
const SHIPS_PER_DEFENCE = 1100;

/** Scraps ships, and then demolishes factories, until `wanted` materials are spare. */
export function makeRoom(turn: Turn, wanted: number): void {
  for (const { id, faction, ships, materials } of turn.view.fleets) {
    if (turn.spare >= wanted) return;
    if (faction !== turn.me) continue;
    const shipIds = ships.map((ship) => ship.id);
    if (turn.give({ type: 'scrap', fleetId: id, shipIds })) turn.spare += materials;
  }
  for (const { id: planetId, buildings, project } of turn.owned) {
    if (turn.spare >= wanted) return;
    if (project || buildings.factory === 0) continue;
    if (turn.give({ type: 'demolish', planetId, building: 'factory' })) turn.spare += COST.factory;
  }
}

export function buildDefences(turn: Turn): void {
  const { capital, script } = turn;
  const attackers = total(turn.fleetsFor(capital, turn.enemy), (fleet) => fleet.materials);
  if (attackers > capital.buildings.defence * SHIPS_PER_DEFENCE && capital.freeSlots > 0) {
    if (turn.isIdle(capital)) makeRoom(turn, COST.defence);
    turn.build(capital, 'defence', COST.defence);
  }
  for (const planet of turn.owned) {
    if (planet.capitalOf) continue;
    const { mine, defence } = planet.buildings;
    if (planet.deposits < script.minesPerDefence && defence > 0) {
      turn.give({ type: 'demolish', planetId: planet.id, building: 'defence' });
    } else if (mine >= script.minesPerDefence && defence === 0 && planet.freeSlots > 0) {
      turn.build(planet, 'defence', COST.defence);
    }
  }
}

export function buildMines(turn: Turn): void {
  for (const planet of turn.owned) {
    const { freeDeposits, freeSlots, buildings } = planet;
    if (freeDeposits === 0 || freeSlots === 0) continue;
    const wantsFactory = freeSlots > freeDeposits && freeDeposits >= 4 + 2 * buildings.factory;
    const item = wantsFactory && buildings.factory < 2 ? 'factory' : 'mine';
    turn.build(planet, item, COST[item]);
  }
}

export function keepFactories(turn: Turn): void {
  const { script, cycle, view, me } = turn;
  const finished = turn.owned.filter(
    (p) => (p.freeDeposits === 0 || p.freeSlots === 0) && !turn.reserved.has(p),
  );
  const share = cycle + 100 >= script.shipsFrom ? script.factories : 0;
  const wanted = (share * view.factions[me].materials.output) / 1000;
  const factories = total(finished, (p) => p.buildings.factory + +(p.project?.item === 'factory'));
  const idle = finished.filter((planet) => turn.isIdle(planet));
  if (factories + 1 <= wanted) {
    const site = idle.find((planet) => planet.freeSlots > 2 && planet.buildings.factory < 4);
    if (site) turn.build(site, 'factory', COST.factory);
  } else if (factories >= wanted + 1) {
    const site = idle.findLast((planet) => planet.buildings.factory > 0);
    if (site) turn.give({ type: 'demolish', planetId: site.id, building: 'factory' });
  }
}

export function buildShips(turn: Turn): void {
  const { script, cycle, view, me } = turn;
  if (cycle < script.shipsFrom) return;
  const { id, materials } = RULES.ships[script.ship]!;
  const { output, usedBy } = view.factions[me].materials;
  const underWay = turn.owned.filter(({ project }) => project?.item === id).length;
  let room = script.shipShare * output - usedBy.ships - underWay * materials;
  for (const planet of turn.owned) {
    if (room < materials) return;
    if (planet.buildings.factory > 0 && turn.build(planet, id, materials)) room -= materials;
  }
}
