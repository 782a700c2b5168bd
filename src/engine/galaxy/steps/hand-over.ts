import type { GalaxyEvent, HandoverCause, Tenure } from '../events.js';
import type { Faction } from '../faction.js';
import type { Planet } from '../planet.js';

/** Gives the planet to `controller`: as its occupier after a conquest, and otherwise as its owner. */
export function handOver(
  planet: Planet,
  controller: Faction | null,
  cause: HandoverCause,
): GalaxyEvent {
  const from = tenureOf(planet);
  const buildsLost = planet.passTo(controller, cause === 'conquest');
  const to = tenureOf(planet);
  return { type: 'planet-passed', planetId: planet.id, cause, from, to, buildsLost };
}

function tenureOf({ status, controller }: Planet): Tenure {
  return { status, controller };
}
