// Ideas that a script's other numbers cannot express. They have the first claim on materials, after the mines.
import { RULES } from '../../../../../src/engine/galaxy/index.js';
import { total, type Turn, valueOf } from '../turn.js';
import type { Script } from './parameters.js';

/** Turns every colony that it can before the enemy's next orders. */
export function snipe(turn: Turn): void {
  const { me, enemy, pace } = turn;
  for (const planet of turn.enemyColonies.toSorted((a, b) => valueOf(b) - valueOf(a))) {
    const needed = planet.aidUnits[enemy] + turn.unitsUpTo(26, planet) / pace;
    if (100 * needed <= turn.spare * planet.aidPercent[me]) turn.aid(planet, needed);
  }
}

/** It keeps at most one squatter per this much output. */
const OUTPUT_PER_SQUATTER = 600;

/** Conquers the neutral planets that the enemy has paid most for, each with one cheap ship, before it owns them. */
export function squat(turn: Turn, script: Script): void {
  const { view, me, enemy, capital, fleets } = turn;
  const type = RULES.ships[script.ship]!;
  const targets = view.planets
    .filter((p) => !p.controller && p.buildings.defence === 0 && p.loyalty[enemy] > 52)
    .filter((p) => turn.fleetsFor(p, me).length + turn.fleetsFor(p, enemy).length === 0)
    .sort((a, b) => b.loyalty[enemy] * valueOf(b) - a.loyalty[enemy] * valueOf(a));
  for (const planet of turn.owned) {
    for (const { id: fleetId, journey, ships } of turn.fleetsFor(planet, me)) {
      const target = journey ? undefined : targets.shift();
      if (!target) continue;
      const shipIds = [ships[0]!.id];
      turn.give({ type: 'dispatch', fleetId, planetId: target.id, shipIds, conquer: true });
    }
  }
  const ships = total(fleets, (fleet) => fleet.ships.length);
  const hasRoom = ships + 1 <= view.factions[me].materials.output / OUTPUT_PER_SQUATTER;
  if (targets.length > 0 && hasRoom && capital.buildings.factory > 0) turn.build(capital, type.id);
}
