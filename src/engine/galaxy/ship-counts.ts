import { pointerTo } from '../input/json-limits.js';
import type { Fault } from '../refusal.js';
import { Catalogue } from './catalogue.js';
import type { Rules, ShipType } from './rules.js';
import type { Ship } from './squadron.js';

/** The most ships in a map, or in a simulated battle. */
export const MAX_SHIPS = 5000;

/** Ships by type, such as `{corvette: 3}`. */
export type ShipCounts = Readonly<Record<string, number>>;

type UncheckedCounts = Readonly<Record<string, unknown>>;

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_SHIPS;
}

/** Unknown types and bad counts, with pointers that begin with `at`. */
export function shipCountProblems(counts: UncheckedCounts, rules: Rules, at = ''): Fault[] {
  return Object.entries(counts).flatMap(([type, count]) => {
    const pointer = at + pointerTo([type]);
    if (!Catalogue.of(rules).ship(type)) return { pointer, detail: 'is not a ship type' };
    if (isCount(count)) return [];
    return { pointer, detail: `must be a whole number from 0 to ${MAX_SHIPS}` };
  });
}

/** Ignores bad counts, which `shipCountProblems` reports. */
export function totalShips(counts: UncheckedCounts): number {
  return Object.values(counts)
    .filter(isCount)
    .reduce((sum, count) => sum + count, 0);
}

/** Lists one type for each ship. It uses the catalogue's order, because storage may reorder JSON keys. */
export function shipTypesIn(counts: ShipCounts, rules: Rules): ShipType[] {
  return rules.ships.flatMap((type) => Array<ShipType>(counts[type.id] ?? 0).fill(type));
}

export function countShips(ships: readonly Ship[]): ShipCounts {
  const counts: Record<string, number> = {};
  for (const { type } of ships) counts[type.id] = (counts[type.id] ?? 0) + 1;
  return counts;
}
