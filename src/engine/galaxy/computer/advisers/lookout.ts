import type { Fleet } from '../../fleet.js';
import type { Planet } from '../../planet.js';
import type { Council } from '../council.js';
import { Encounter } from '../navy/encounter.js';
import { nearestHaven } from '../navy/havens.js';
import { shipsIn } from '../navy/navy.js';

/** A battle lasts about this many cycles, so ships that come within them still take part. */
const BATTLE_CYCLES = 3;

/** Pulls ships out of a battle that they would lose, or turns them back before it begins. */
export function lookout(council: Council): void {
  const { galaxy, faction, enemy, navy, doctrine } = council;
  const soon = doctrine.interval + BATTLE_CYCLES;
  for (const planet of galaxy.planets) {
    if (planet === council.capital) continue;
    const ours = navy.expectedAt(planet, faction, soon);
    if (ours.length === 0) continue;
    const foes = navy.expectedAt(planet, enemy, soon);
    if (foes.length === 0 && planet.controller === faction) continue;
    if (isLonePicket(planet, ours) || new Encounter(planet, faction, foes).isWonBy(shipsIn(ours)))
      continue;
    const haven = nearestHaven(council, planet);
    for (const fleet of [...ours]) navy.send(fleet, haven);
  }
}

/** The one small ship that holds an occupation stays: the enemy may yet turn away. */
function isLonePicket(planet: Planet, fleets: readonly Fleet[]): boolean {
  const [fleet] = fleets;
  return (
    planet.occupied && fleets.length === 1 && fleet!.planet === planet && fleet!.materials <= 100
  );
}
