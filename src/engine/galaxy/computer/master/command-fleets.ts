import type { Planet } from '../../planet.js';
import type { Item } from '../../rules.js';
import { type Ship, Squadron } from '../../squadron.js';
import type { PlanningContext } from '../planning-context.js';
import { largestShip } from '../ship-choice.js';
import { type Assignment, bestAssignment, jointRescuers } from './assignment.js';
import { keepReserve } from './reserve.js';
import { Survey } from './survey.js';

/**
 * First sends the rescues that need ships from several sources. Then sends and builds ships for each job
 * that repays them, the best return first, and keeps the rest in reserve.
 */
export function commandFleets(context: PlanningContext): void {
  const { open, sources } = new Survey(context);
  const ranked = open
    .flatMap((objective) => bestAssignment(context, objective, sources) ?? [])
    .sort((a, b) => b.value / b.cost - a.value / a.cost);
  const served = new Set<Planet>();
  for (const objective of open.toSorted((a, b) => b.terms.value - a.terms.value)) {
    if (context.orders.isHalfUsed) return;
    for (const source of jointRescuers(objective, sources)) {
      launch(context, { objective, source }, [...source.idle.ships]);
      served.add(objective.planet);
    }
  }
  for (const { objective } of ranked) {
    if (context.orders.isHalfUsed) return;
    if (served.has(objective.planet)) continue;
    // An earlier objective may have taken the ships that this one was ranked by.
    const assignment = bestAssignment(context, objective, sources);
    if (!assignment) continue;
    const force = forceFor(assignment);
    if (force) launch(context, assignment, force);
    if (force ?? prepare(context, assignment)) served.add(objective.planet);
  }
  keepReserve(context, sources);
}

/** A fleet that cannot be split goes whole, and so does all that there is for a capital. */
function forceFor({ objective, source: { idle, fleet }, isReady }: Assignment): Ship[] | null {
  if (!isReady) return null;
  if (!fleet && !objective.planet.capitalOf) return objective.forceFrom(idle.ships);
  return objective.isWonBy(idle.ships) ? [...idle.ships] : null;
}

/** Sends the force, unless it is already there, on its way, or would arrive too early. */
function launch(
  { fleetControl }: PlanningContext,
  { objective, source }: Pick<Assignment, 'objective' | 'source'>,
  force: Ship[],
): void {
  const { planet, terms } = objective;
  source.idle.remove(force);
  if (source.fleet) {
    if (source.fleet.journey?.to !== planet) fleetControl.send(source.fleet, planet);
  } else if (source.cyclesTo(planet) >= (terms.earliest ?? 1)) {
    fleetControl.detach(source.planet!, force, planet);
  }
}

/** Holds the source's ships and yard for the objective, and starts what they lack. Returns whether it could. */
function prepare(context: PlanningContext, assignment: Assignment): boolean {
  const { source } = assignment;
  const { yard, idle } = source;
  if (!yard) return false;
  const held = [...idle.ships];
  if (context.budget.isIdle(yard)) {
    const item = nextItem(context, assignment, yard, held);
    if (!item || !context.budget.build(yard, item)) return false;
  }
  idle.remove(held);
  source.yard = null;
  return true;
}

/** A first factory, else the cheapest ship that completes the force, else a ship toward a force of several. */
function nextItem(
  { galaxy, faction, config }: PlanningContext,
  { objective, source }: Assignment,
  yard: Planet,
  held: Ship[],
): Item | undefined {
  if (yard.factories === 0) return galaxy.catalogue.buildings.factory;
  const defends = objective.planet.controller === faction && !objective.terms.earliest;
  return (
    objective.shipToComplete(new Squadron(held), galaxy.rules.ships) ??
    largestShip(galaxy.rules, defends ? 'defence' : 'attack', source.work * config.shipCycles)
  );
}
