import type { Galaxy, Planet } from '../api/types.js';
import { count } from '../ui/words.js';

/** How many cycles old the player's knowledge of a planet is. It is 0 in sight, and without fog. */
const ageOf = ({ seenAt }: Planet, { cycle }: Galaxy): number => cycle - (seenAt ?? cycle);

export const isOutOfSight = (planet: Planet, galaxy: Galaxy): boolean => ageOf(planet, galaxy) > 0;

/** Says when the newest of these planets was seen, or returns undefined if one is in sight. */
export function lastSeenText(planets: Planet[], galaxy: Galaxy): string | undefined {
  const age = Math.min(...planets.map((planet) => ageOf(planet, galaxy)));
  return age > 0 ? `seen ${count(age, 'cycle')} ago` : undefined;
}
