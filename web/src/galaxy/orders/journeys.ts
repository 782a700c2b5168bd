import type { Fleet, Galaxy, Planet } from '../../api/types.js';
import { distance, fleetsAt, fleetsOf } from '../facts.js';
import type { Draft } from '../useBridge.js';

/** G28, worked out here so that every destination in a list can show its time. */
export const cyclesTo = (planet: Planet, fleet: Fleet, now: number): number =>
  fleet.journey?.toPlanetId === planet.id
    ? fleet.journey.arrivesAt - now
    : Math.max(1, Math.ceil(distance(fleet, planet) / fleet.speed));

/** Sends off the fleet at the open planet. With none there, it calls the strongest one to it. */
export function dispatchDraft(galaxy: Galaxy, planet: Planet | undefined): Draft | undefined {
  const [here] = planet ? fleetsAt(galaxy, planet, galaxy.you) : [];
  if (here) return { type: 'dispatch', fleetId: here.id };
  const [strongest] = fleetsOf(galaxy, galaxy.you).toSorted((a, b) => b.attack - a.attack);
  return strongest && { type: 'dispatch', fleetId: strongest.id, planetId: planet?.id };
}
