import type { Fleet } from '../../fleet.js';
import type { Planet } from '../../planet.js';
import type { PlanningContext } from '../planning-context.js';
import { BattleForecast } from '../fleets/battle-forecast.js';
import { nearestSafePlanet } from '../fleets/safe-planets.js';
import { shipsIn } from '../fleets/fleet-control.js';

/** A battle lasts about this many cycles, so ships that come within them still take part. */
const BATTLE_CYCLES = 3;

/** Pulls ships out of a battle that they would lose, or turns them back before it begins. */
export function retreat(context: PlanningContext): void {
  const { galaxy, faction, enemy, fleetControl, config } = context;
  const soon = config.interval + BATTLE_CYCLES;
  for (const planet of galaxy.planets) {
    if (planet === context.capital) continue;
    const ours = fleetControl.expectedAt(planet, faction, soon);
    if (ours.length === 0) continue;
    const foes = fleetControl.expectedAt(planet, enemy, soon);
    if (foes.length === 0 && planet.controller === faction) continue;
    if (
      isLoneOccupier(planet, ours) ||
      new BattleForecast(planet, faction, foes).isWonBy(shipsIn(ours))
    )
      continue;
    const refuge = nearestSafePlanet(context, planet);
    for (const fleet of [...ours]) fleetControl.send(fleet, refuge);
  }
}

/** The one small ship that holds an occupation stays: the enemy may yet turn away. */
function isLoneOccupier(planet: Planet, fleets: readonly Fleet[]): boolean {
  const [fleet] = fleets;
  return (
    planet.occupied && fleets.length === 1 && fleet!.planet === planet && fleet!.materials <= 100
  );
}
