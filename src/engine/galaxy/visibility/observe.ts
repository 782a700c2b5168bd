import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';

declare const OBSERVED: unique symbol;

/** A galaxy that may be shown. Views take only this type, so the true state cannot be sent by mistake. */
export type Observed = Galaxy & { readonly [OBSERVED]: true };

/** The true state, for a viewer who may know all of it because the war has ended since. */
export const reveal = (galaxy: Galaxy): Observed => galaxy as Observed;

/**
 * The galaxy as one faction knows it. Every view, forecast and bot works on this result, and never
 * on the true state. An open or finished galaxy hides nothing, so it is returned as it is.
 *
 * The result is shared, and lasts until the next cycle: the faction's orders show in it as they are
 * given. Do not change it yourself. To play ahead, `clone()` it.
 */
export function observe(galaxy: Galaxy, faction: Faction): Observed {
  return (galaxy.sealed && !galaxy.outcome ? galaxy.sealed.knownTo(faction) : galaxy) as Observed;
}
