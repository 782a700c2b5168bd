import { sendAid } from '../../../src/engine/galaxy/computer/tasks/send-aid.js';
import { regroupFleets } from '../../../src/engine/galaxy/computer/tasks/regroup-fleets.js';
import { best, unitsToOwn, worthOf } from '../../../src/engine/galaxy/computer/appraisal.js';
import type { PlanningContext } from '../../../src/engine/galaxy/computer/planning-context.js';
import type { Task } from '../../../src/engine/galaxy/computer/strategy-config.js';
import { BattleForecast } from '../../../src/engine/galaxy/computer/fleets/battle-forecast.js';
import { reservesOf } from '../../../src/engine/galaxy/computer/fleets/reserves.js';
import { largestShip } from '../../../src/engine/galaxy/computer/ship-choice.js';

/** By this cycle, or this output, an economy is taken to be grown. */
const GROWN = { cycle: 600, output: 5000 };

export function aidTheCapital({ galaxy, enemy, budget }: PlanningContext): void {
  budget.addAid(galaxy.capitals[enemy], Infinity, 100);
}

export function untilGrown(before: Task, after: Task): Task {
  return (context) => {
    const { galaxy, ours } = context;
    const isGrown = galaxy.cycle >= GROWN.cycle || ours.output >= GROWN.output;
    (isGrown ? after : before)(context);
  };
}

/** Turns all materials into large ships, masses them, and strikes at the capital once they would win. */
export function bigAttack(context: PlanningContext): void {
  const { galaxy, faction, enemy, owned, budget, fleetControl, config } = context;
  for (const planet of owned) {
    const ship = largestShip(galaxy.rules, 'attack', Math.min(budget.left, planet.factories * 250));
    if (ship) budget.build(planet, ship);
  }
  const capital = galaxy.capitals[enemy];
  const defenders = new BattleForecast(capital, faction, fleetControl.expectedAt(capital, enemy));
  for (const { planet, ships } of reservesOf(context)) {
    if (defenders.forceFrom(ships, config.odds)) fleetControl.detach(planet, ships, capital);
  }
  regroupFleets(context);
}

/** Fills the capital with defences, as far as a third of the output pays for them. */
export function fortress({ galaxy, capital, budget, ours }: PlanningContext): void {
  const { defence } = galaxy.catalogue.buildings;
  const cost = (capital.garrison.defences + 1) * defence.materials;
  if (cost <= ours.output / 3) budget.build(capital, defence);
}

/** Wins the home system by aid, and only then looks further. */
export function aidHomeSystem(context: PlanningContext): void {
  const { galaxy, faction, capital, budget } = context;
  const neighbours = galaxy.planets.filter(
    (planet) => planet.systemId === capital.systemId && planet.status === 'neutral',
  );
  const next = best(neighbours, (planet) => worthOf(planet) / unitsToOwn(planet, faction));
  if (next) budget.addAid(next, Infinity, 95);
  else sendAid(context);
}
