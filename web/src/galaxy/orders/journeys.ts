import type { Fleet, Galaxy, Planet, Rules } from '../../api/types.js';
import { fleetsAt, fleetsOf } from '../selectors.js';
import type { OrderDraft } from '../GalaxyContext.js';

/** Proposes to dispatch the fleet at this planet or, if it has none, to send the strongest one here. */
export function dispatchDraft(galaxy: Galaxy, planet: Planet | undefined): OrderDraft | undefined {
  const [here] = planet ? fleetsAt(galaxy, planet, galaxy.you) : [];
  if (here) return { type: 'dispatch', fleetId: here.id };
  const [strongest] = fleetsOf(galaxy, galaxy.you).toSorted((a, b) => b.attack - a.attack);
  return strongest && { type: 'dispatch', fleetId: strongest.id, planetId: planet?.id };
}

/** The cheapest ship, to leave behind on an occupied planet. A fleet of one has none to spare. */
export function guardOf({ ships }: Fleet, rules: Rules): Fleet['ships'][number] | undefined {
  const cost = ({ type }: Fleet['ships'][number]) =>
    rules.ships.find(({ id }) => id === type)?.materials ?? 0;
  return ships.length > 1 ? ships.toSorted((a, b) => cost(a) - cost(b))[0] : undefined;
}
