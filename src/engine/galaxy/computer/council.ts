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
  private readonly isSated: boolean;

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
    const colonies = galaxy.planets.filter((planet) => planet.controller === faction).length - 1;
    this.isSated = colonies * doctrine.cyclesPerPlanet > galaxy.cycle;
  }

  /** Whether the doctrine's restraint keeps us from a planet. What is ours by right is never spared. */
  spares(planet: Planet): boolean {
    const { faction, enemy, doctrine } = this;
    if (planet.controller === faction || planet.rightfulOwner === faction) return false;
    const isTruce = this.galaxy.cycle < doctrine.truceUntil;
    if (planet.controller === enemy) return isTruce;
    if (this.isSated || !isTruce) return this.isSated;
    const isNeighbour = planet.systemId === this.galaxy.capitals[enemy].systemId;
    return isNeighbour || planet.aidFrom(enemy) > 0 || planet.orbit[enemy].hasShips;
  }
}
