import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { objectionToStarting } from '../orders/build.js';
import type { Order } from '../orders/order.js';
import type { Planet } from '../planet.js';
import type { Item } from '../rules.js';
import type { OrderLimiter } from './order-limiter.js';

interface PlannedAid {
  readonly materials: number;
  readonly untilPercent: number;
}

/**
 * The materials that one plan can spend: the free ones, and all standing aid, which can be withdrawn
 * at once. Tasks reserve materials here, and `commit` gives only the orders that change something.
 */
export class Budget {
  left: number;
  private readonly projects = new Map<Planet, Item>();
  private readonly aid = new Map<Planet, PlannedAid>();

  constructor(
    private readonly galaxy: Galaxy,
    private readonly faction: Faction,
    private readonly orders: OrderLimiter,
  ) {
    const { free, usedBy } = galaxy.materials(faction);
    this.left = free + usedBy.aid;
  }

  /** What the planet is building, or is about to. */
  projectOf(planet: Planet): Item | undefined {
    return planet.yard.project?.item ?? this.projects.get(planet);
  }

  isIdle(planet: Planet): boolean {
    return !this.projectOf(planet);
  }

  /** The units of loyalty that the aid planned so far would move at the planet in a cycle. */
  plannedUnits(planet: Planet): number {
    return planet.aidUnits(this.faction, this.plannedAid(planet));
  }

  /** The units that the rest of the budget would move there. */
  unitsLeftAt(planet: Planet): number {
    return planet.aidUnits(this.faction, this.left);
  }

  /** Returns whether the planet can start the item. */
  build(planet: Planet, item: Item): boolean {
    if (item.materials > this.left || !this.isIdle(planet)) return false;
    if (objectionToStarting(planet, this.faction, item, this.left)) return false;
    this.projects.set(planet, item);
    this.left -= item.materials;
    return true;
  }

  /**
   * Adds the aid that moves `units` more at the planet in each cycle, as far as `limit` materials go.
   * Returns how many materials were added.
   */
  addAid(planet: Planet, units: number, untilPercent: number, limit = this.left): number {
    const wanted = Math.ceil((units * 100) / planet.aidPercent(this.faction));
    const more = Math.min(wanted, limit, this.left);
    if (more <= 0) return 0;
    this.aid.set(planet, { materials: this.plannedAid(planet) + more, untilPercent });
    this.left -= more;
    return more;
  }

  /** Gives an order that frees `materials`. */
  release(order: Order, materials: number): void {
    this.orders.give(order);
    this.left += materials;
  }

  /** Aid is lowered first, to make room for the projects and for the aid that rises. */
  commit(minAidRise: number): void {
    for (const planet of this.galaxy.planets) {
      if (this.plannedAid(planet) < planet.aidFrom(this.faction)) this.setAid(planet);
    }
    for (const [planet, item] of this.projects) {
      this.orders.give({ type: 'build', planetId: planet.id, item: item.id });
    }
    for (const [planet, { materials }] of this.aid) {
      const standing = planet.aidFrom(this.faction);
      const worthIt = planet.capitalOf === this.faction ? standing : standing * (1 + minAidRise);
      if (materials > worthIt) this.setAid(planet);
    }
  }

  private plannedAid(planet: Planet): number {
    return this.aid.get(planet)?.materials ?? 0;
  }

  private setAid(planet: Planet): void {
    const planned = this.aid.get(planet) ?? { materials: 0 };
    this.orders.give({ type: 'aid', planetId: planet.id, ...planned });
  }
}
