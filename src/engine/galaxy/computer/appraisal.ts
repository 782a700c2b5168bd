import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';

/** What owning the planet is worth, in mines. A mine that is not built yet counts for less. */
export function worthOf(planet: Planet): number {
  return planet.mines + 0.7 * (planet.deposits - planet.mines);
}

/** The units of loyalty that `faction` lacks to own the planet. */
export function unitsToOwn({ loyalty }: Planet, faction: Faction): number {
  return loyalty.ownershipUnits + 1 - loyalty.unitsOf(faction);
}

/** The units of loyalty between `faction` and losing the planet. A capital is lost only at 25% (G21). */
export function unitsToLose({ loyalty, capitalOf }: Planet, faction: Faction): number {
  const lostAt = capitalOf ? loyalty.totalUnits - loyalty.ownershipUnits : loyalty.ownershipUnits;
  return loyalty.unitsOf(faction) - lostAt;
}

/** How many cycles the planet would rebel if `faction` conquered it (G22 to G24). */
export function rebellionAfterConquest(
  { rules }: Galaxy,
  planet: Planet,
  faction: Faction,
): number {
  if (planet.rightfulOwner === faction) return 0;
  const { conquestPercent, occupationUnits } = rules.constants;
  const { loyalty } = planet;
  const loss = Math.min(conquestPercent * loyalty.unitsPerPercent, loyalty.unitsOf(faction));
  return (unitsToOwn(planet, faction) + loss) / occupationUnits;
}

/** Whether the planet is more than half way from neutral to being owned, as one that has just lapsed is. */
export function isNearlyOwned({ loyalty }: Planet, faction: Faction): boolean {
  return loyalty.unitsOf(faction) > (loyalty.totalUnits / 2 + loyalty.ownershipUnits) / 2;
}

export function sum<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** The first of the items with the highest score. */
export function best<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [winner, highest] = [item, score];
  }
  return winner;
}
