import type { GalaxyEvent } from '../events.js';
import type { Galaxy } from '../galaxy.js';
import { handOver } from './hand-over.js';

/** G18, G21, G23: loyalty decides who owns a planet. An occupied one can only pass to its occupier. */
export function ownership(galaxy: Pick<Galaxy, 'planets'>, events: GalaxyEvent[]): void {
  for (const planet of galaxy.planets) {
    const { controller, rightfulOwner } = planet;
    const passes = planet.occupied ? rightfulOwner === controller : rightfulOwner !== controller;
    if (passes) events.push(handOver(planet, rightfulOwner, 'loyalty'));
  }
}
