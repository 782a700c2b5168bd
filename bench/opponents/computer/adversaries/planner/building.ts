import { RULES } from '../../../../../src/engine/galaxy/index.js';
import { total, type Turn } from '../turn.js';
import type { Script } from './parameters.js';

export function fortifyColonies(turn: Turn, script: Script): void {
  for (const planet of turn.owned) {
    if (planet.capitalOf) continue;
    const { mine, defence } = planet.buildings;
    if (planet.deposits < script.minesPerDefence) turn.demolish(planet, 'defence');
    else if (mine >= script.minesPerDefence && defence === 0 && planet.freeSlots > 0) {
      turn.build(planet, 'defence');
    }
  }
}

export function keepFactories(turn: Turn, script: Script): void {
  const { cycle, view, me } = turn;
  const finished = turn.owned.filter((p) => p.freeDeposits === 0 || p.freeSlots === 0);
  const share = cycle + 100 >= script.shipsFrom ? script.factories : 0;
  const wanted = (share * view.factions[me].materials.output) / 1000;
  const factories = total(finished, (p) => p.buildings.factory + +(p.project?.item === 'factory'));
  const idle = finished.filter((planet) => turn.isIdle(planet));
  if (factories + 1 <= wanted) {
    const site = idle.find((planet) => planet.freeSlots > 2 && planet.buildings.factory < 4);
    if (site) turn.build(site, 'factory');
  } else if (factories >= wanted + 1) {
    const site = idle.findLast((planet) => planet.buildings.factory > 0);
    if (site) turn.demolish(site, 'factory');
  }
}

export function buildShips(turn: Turn, script: Script): void {
  const { cycle, view, me } = turn;
  if (cycle < script.shipsFrom) return;
  const { id, materials } = RULES.ships[script.ship]!;
  const { output, usedBy } = view.factions[me].materials;
  const underWay = turn.owned.filter(({ project }) => project?.item === id).length;
  let room = script.shipShare * output - usedBy.ships - underWay * materials;
  for (const planet of turn.owned) {
    if (room < materials) return;
    if (planet.buildings.factory > 0 && turn.build(planet, id)) room -= materials;
  }
}
