import { enemyOf, type Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Materials } from '../materials.js';
import type { Planet } from '../planet.js';
import { Budget } from './budget.js';
import { Command, type Give } from './command.js';
import type { Doctrine } from './doctrine.js';
import { Navy } from './navy/navy.js';

/** One sitting of a faction's advisers: what they all see, and the means by which they act. */
export class Council {
  readonly enemy: Faction;
  readonly capital: Planet;
  readonly owned: readonly Planet[];
  /** Both economies, as they stood when the council opened. */
  readonly ours: Materials;
  readonly theirs: Materials;
  readonly command: Command;
  readonly budget: Budget;
  readonly navy: Navy;

  constructor(
    readonly galaxy: Galaxy,
    readonly faction: Faction,
    readonly doctrine: Doctrine,
    give: Give,
  ) {
    this.enemy = enemyOf(faction);
    this.capital = galaxy.capitals[faction];
    this.owned = galaxy.planets.filter((planet) => planet.owner === faction);
    this.ours = galaxy.materials(faction);
    this.theirs = galaxy.materials(this.enemy);
    this.command = new Command(give, galaxy.cycle, doctrine.interval);
    this.budget = new Budget(galaxy, faction, this.command);
    this.navy = new Navy(galaxy, faction, this.command);
  }

  /** Whether the truce keeps us away from the planet. */
  spares(planet: Planet): boolean {
    if (this.galaxy.cycle >= this.doctrine.truceUntil) return false;
    const { enemy } = this;
    if (planet.controller)
      return planet.controller === enemy && planet.rightfulOwner !== this.faction;
    return planet.aidFrom(enemy) > 0 || planet.orbit[enemy].hasShips;
  }
}
