import type { Fleet, Galaxy, Planet, Rules } from '../../api/types.js';
import { fleetsAt, fleetsOf, nearest, planetOf } from '../selectors.js';
import type { OrderDraft } from '../GalaxyContext.js';

/** Proposes a destination: the one wanted, else the fleet's present one, else the nearest to win. */
export function dispatchOf(galaxy: Galaxy, fleet: Fleet, wantedId?: string): OrderDraft {
  const elsewhere = galaxy.planets.filter(({ id }) => id !== fleet.planetId);
  const foreign = elsewhere.filter(({ controller }) => controller !== fleet.faction);
  const goalId = wantedId ?? fleet.journey?.toPlanetId;
  const goal = elsewhere.find(({ id }) => id === goalId) ?? nearest(foreign, fleet) ?? elsewhere[0];
  return { type: 'dispatch', fleetId: fleet.id, planetId: goal?.id ?? '' };
}

/** Proposes to dispatch the fleet at this planet or, if it has none, to send the strongest one here. */
export function dispatchDraft(galaxy: Galaxy, planet: Planet | undefined): OrderDraft | undefined {
  const [here] = planet ? fleetsAt(galaxy, planet, galaxy.you) : [];
  if (here) return dispatchOf(galaxy, here);
  const [strongest] = fleetsOf(galaxy, galaxy.you).toSorted((a, b) => b.attack - a.attack);
  return strongest && dispatchOf(galaxy, strongest, planet?.id);
}

/** Proposes to conquer the planet that a fleet is at, if it is neutral and the order is yet to be given. */
export function conquestOf(galaxy: Galaxy, fleet: Fleet): OrderDraft | undefined {
  const planet = planetOf(galaxy, fleet.planetId);
  if (planet?.status !== 'neutral' || fleet.conquering) return undefined;
  return { type: 'conquer', fleetId: fleet.id, planetId: planet.id };
}

/** The cheapest ship, to leave behind on an occupied planet. A fleet of one has none to spare. */
export function guardOf({ ships }: Fleet, rules: Rules): Fleet['ships'][number] | undefined {
  const cost = ({ type }: Fleet['ships'][number]) =>
    rules.ships.find(({ id }) => id === type)?.materials ?? 0;
  return ships.length > 1 ? ships.toSorted((a, b) => cost(a) - cost(b))[0] : undefined;
}
