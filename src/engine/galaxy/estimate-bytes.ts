import type { Position, Start } from '../definition.js';
import type { GalaxyTypes } from './types.js';

// The figures come from the benchmark's `cache` part, which compares this estimate with the heap.

/** A galaxy that hides something also keeps a copy of what each faction knows. */
const COPIES = { open: 1, sealed: 2.3, fog: 2.7 };

const startBytes = new WeakMap<Start<GalaxyTypes>, number>();

/** Roughly how much memory a loaded galaxy takes, with its map and its state. */
export function estimateBytes({ start, state }: Position<GalaxyTypes>): number {
  const fixed = startBytes.get(start) ?? 3 * JSON.stringify(start).length;
  startBytes.set(start, fixed);

  let bytes = 0;
  for (const planet of state.planets) bytes += 700 + 100 * planet.yard.queue.length;
  for (const fleet of state.fleets) bytes += 500 + 100 * fleet.ships.length;
  for (const orders of Object.values(state.sealed?.pending ?? {})) {
    for (const order of orders)
      bytes += 100 + 30 * ('shipIds' in order ? (order.shipIds?.length ?? 0) : 0);
  }
  return Math.ceil(4000 + fixed + COPIES[state.visibility] * bytes);
}
