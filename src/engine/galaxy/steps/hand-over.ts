import type { GalaxyEvent, HandoverCause, Control } from '../events.js';
import type { Faction } from '../faction.js';
import type { Planet } from '../planet.js';

/** Gives the planet to `controller`: as its occupier after a conquest, and otherwise as its owner. */
export function handOver(
  planet: Planet,
  controller: Faction | null,
  cause: HandoverCause,
): GalaxyEvent {
  const from = controlOf(planet);
  const buildsLost = planet.passTo(controller, cause === 'conquest');
  const to = controlOf(planet);
  return { type: 'planet-passed', planetId: planet.id, cause, from, to, buildsLost };
}

function controlOf({ status, controller }: Planet): Control {
  return { status, controller };
}
