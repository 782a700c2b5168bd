import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { objectionToStarting } from '../orders/build.js';
import type { Order } from '../orders/order.js';
import type { Planet } from '../planet.js';
import type { Item } from '../rules.js';
import type { Command } from './command.js';

interface Pledge {
  readonly materials: number;
  readonly untilPercent: number;
}

/** Standing aid is raised only if it grows by this share, since every order is saved for ever. */
const WORTH_RAISING = 0.25;

/**
 * The materials that a council shares out: those that are free, and all that go in aid, which can be
 * called back at once. Advisers make claims, and `settle` turns them into the fewest orders.
 */
export class Budget {
  left: number;
  private readonly projects = new Map<Planet, Item>();
  private readonly pledges = new Map<Planet, Pledge>();

  constructor(
    private readonly galaxy: Galaxy,
    private readonly faction: Faction,
    private readonly command: Command,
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

  pledgedTo(planet: Planet): number {
    return this.pledges.get(planet)?.materials ?? 0;
  }

  /** Returns whether the planet can start the item. */
  build(planet: Planet, item: Item): boolean {
    if (item.materials > this.left || !this.isIdle(planet)) return false;
    if (objectionToStarting(planet, this.faction, item, this.left)) return false;
    this.projects.set(planet, item);
    this.left -= item.materials;
    return true;
  }

  /** Adds as much of `wanted` to the planet's aid as there is, and returns how much that was. */
  pledge(planet: Planet, wanted: number, untilPercent: number): number {
    const more = Math.min(Math.ceil(wanted), this.left);
    if (more <= 0) return 0;
    this.pledges.set(planet, { materials: this.pledgedTo(planet) + more, untilPercent });
    this.left -= more;
    return more;
  }

  /** Gives an order that frees `materials`. */
  release(order: Order, materials: number): void {
    this.command.give(order);
    this.left += materials;
  }

  /** Aid is lowered first, to make room for the projects and for the aid that rises. */
  settle(): void {
    for (const planet of this.galaxy.planets) {
      if (this.pledgedTo(planet) < planet.aidFrom(this.faction)) this.setAid(planet);
    }
    for (const [planet, item] of this.projects) {
      this.command.give({ type: 'build', planetId: planet.id, item: item.id });
    }
    for (const [planet, { materials }] of this.pledges) {
      const standing = planet.aidFrom(this.faction);
      const worthIt = planet.capitalOf === this.faction ? standing : standing * (1 + WORTH_RAISING);
      if (materials > worthIt) this.setAid(planet);
    }
  }

  private setAid(planet: Planet): void {
    const pledge = this.pledges.get(planet) ?? { materials: 0 };
    this.command.give({ type: 'aid', planetId: planet.id, ...pledge });
  }
}
