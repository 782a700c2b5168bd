import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';

/**
 * The galaxy as one faction knows it. Every view, forecast and bot works on this result, and never
 * on the true state. An open or finished galaxy hides nothing, so it is returned as it is.
 *
 * The result is shared, and lasts until the next cycle: the faction's orders show in it as they are
 * given. Do not change it yourself. To play ahead, `clone()` it.
 */
export function observe(galaxy: Galaxy, faction: Faction): Galaxy {
  return galaxy.sealed && !galaxy.outcome ? galaxy.sealed.knownTo(faction) : galaxy;
}
