import { journeyCycles } from '../../geometry.js';
import type { Ship } from '../../squadron.js';
import { sum } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { type Mission, missionsOf } from '../fleets/missions.js';
import { needsRepair, type Reserve, reservesOf, without } from '../fleets/reserves.js';

interface Assignment {
  readonly reserve: Reserve;
  readonly mission: Mission;
  readonly score: number;
}

/** A fixed cost that is added to every assignment, so that tiny ones are not overrated. */
const OVERHEAD = { cycles: 10, strength: 60 };
/** An attack on a capital needs better odds, because the enemy reinforces it during the journey. */
const CAPITAL_ODDS = 1.15;

/** Sends idle ships on the missions with most value per cycle, each with just enough ships to win. */
export function assignMissions(context: PlanningContext): void {
  const reserves = reservesOf(context)
    .map(({ planet, ships }) => ({
      planet,
      ships: ships.filter((ship) => !needsRepair(context, ship)),
    }))
    .filter(({ ships }) => ships.length > 0);
  if (reserves.length === 0) return;
  const taken = new Set<Mission>();
  for (const { reserve, mission } of assignmentsOf(context, reserves)) {
    if (context.orders.isExhausted) return;
    if (taken.has(mission) || reserve.ships.length === 0) continue;
    const force = forceFor(context, mission, reserve.ships);
    if (!force) continue;
    taken.add(mission);
    reserve.ships = launch(context, reserve, force, mission);
  }
}

/** Every pair of a reserve and a mission that it might win, best first. */
function assignmentsOf(context: PlanningContext, reserves: Reserve[]): Assignment[] {
  const missions = missionsOf(context).filter((mission) => isWorthShips(context, mission));
  const assignments: Assignment[] = [];
  for (const reserve of reserves) {
    const { planet, ships } = reserve;
    const speed = ships[0]!.type.speed;
    const strength = Math.sqrt(
      sum(ships, (ship) => ship.type.attack) * sum(ships, (ship) => ship.endurance),
    );
    for (const mission of missions) {
      const { resistance } = mission.forecast;
      const isRescue = mission.deadline < Infinity;
      if (isRescue ? mission.planet === planet : resistance > strength) continue;
      const cycles = journeyCycles(planet, mission.planet, speed);
      if (cycles > mission.deadline) continue;
      const effort = (cycles + OVERHEAD.cycles) * (resistance + OVERHEAD.strength);
      assignments.push({ reserve, mission, score: mission.value / effort });
    }
  }
  return assignments.sort((a, b) => b.score - a.score);
}

/**
 * A conquered planet ends up barely loyal, so a poor one is not worth a ship while the enemy has
 * materials with which to turn it. That matters less as the economy outgrows the capital.
 */
function isWorthShips(context: PlanningContext, { value }: Mission): boolean {
  const { galaxy, enemy, capital, config, ours, theirs } = context;
  const { capitalDeposits, mineOutput } = galaxy.rules.constants;
  if (theirs.free + theirs.usedBy.aid - capital.aidFrom(enemy) < mineOutput) return true;
  const growth = Math.max(1, ours.output / (capitalDeposits * mineOutput));
  return value * growth >= config.minMissionValue;
}

function forceFor(
  { config }: PlanningContext,
  { planet, forecast }: Mission,
  ships: Ship[],
): Ship[] | null {
  if (planet.capitalOf) return forecast.forceFrom(ships, config.odds * CAPITAL_ODDS) && ships;
  const force = forecast.forceFrom(ships, config.odds);
  if (!force?.length) return null;
  // A small ship goes along to hold the planet, so that the large ones are free again afterwards.
  const escort = ships.at(-1)!;
  const needsEscort =
    force.at(-1)!.type.materials > 2 * escort.type.materials && !force.includes(escort);
  return needsEscort ? [...force, escort] : force;
}

/** Returns the ships that stay in reserve. */
function launch(
  context: PlanningContext,
  reserve: Reserve,
  force: Ship[],
  { planet }: Mission,
): Ship[] {
  if (planet !== reserve.planet) {
    context.fleetControl.detach(reserve.planet, force, planet);
    return without(reserve.ships, force);
  }
  const stays = planet.orbit[context.faction].fleets[0];
  if (stays) context.orders.give({ type: 'conquer', fleetId: stays.id });
  return [];
}
