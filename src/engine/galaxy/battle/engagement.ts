import type { PerFaction } from '../faction.js';
import type { Planet } from '../planet.js';

export type Role = 'attacker' | 'defender';

/** Each faction's role in a battle. If one has none, the other is fighting a neutral planet. */
export type Engagement = Readonly<PerFaction<Role | null>>;

const RED_ATTACKS: Engagement = { red: 'attacker', blue: 'defender' };
const BLUE_ATTACKS: Engagement = { red: 'defender', blue: 'attacker' };
const BOTH_ATTACK: Engagement = { red: 'attacker', blue: 'attacker' };
const RED_INVADES: Engagement = { red: 'attacker', blue: null };
const BLUE_INVADES: Engagement = { red: null, blue: 'attacker' };

/** G27, G33: who would fight whom at the planet as things stand, if anyone. */
export function engagementAt(planet: Planet): Engagement | null {
  const { red, blue } = planet.orbit;
  if (planet.controller === 'red') return blue.hasShips ? BLUE_ATTACKS : null;
  if (planet.controller === 'blue') return red.hasShips ? RED_ATTACKS : null;
  if (red.hasShips && blue.hasShips) {
    if (red.since === blue.since) return BOTH_ATTACK;
    return red.since < blue.since ? BLUE_ATTACKS : RED_ATTACKS;
  }
  if (red.conquering) return RED_INVADES;
  return blue.conquering ? BLUE_INVADES : null;
}
