import { enemyOf, RULES, viewGalaxy } from '../../../../src/engine/galaxy/index.js';
import type { Faction, Observed, Order, OrderResult } from '../../../../src/engine/galaxy/index.js';
import { Refusal } from '../../../../src/engine/refusal.js';

type View = ReturnType<typeof viewGalaxy>;
export type PlanetView = View['planets'][number];
export type FleetView = View['fleets'][number];

const PRICES = new Map([...RULES.buildings, ...RULES.ships].map((it) => [it.id, it.materials]));

/** One turn of a script. It holds what `GET /v1/galaxies/{id}` would return, and nothing else. */
export class Turn {
  readonly cycle: number;
  readonly enemy: Faction;
  readonly view: View;
  readonly owned: PlanetView[];
  readonly enemyColonies: PlanetView[];
  readonly capital: PlanetView;
  readonly enemyCapital: PlanetView;
  /** Our own fleets. */
  readonly fleets: FleetView[];
  /** The free materials, and those in aid, that this turn has not spent yet. */
  spare: number;
  /** All the aid that will stand after this turn. */
  readonly plannedAid = new Map<PlanetView, { materials: number; untilPercent: number }>();
  private readonly builds = new Map<PlanetView, string>();

  /** @param pace the cycles until the script's next turn */
  constructor(
    known: Observed,
    readonly me: Faction,
    readonly pace: number,
    private readonly passOn: (order: Order) => OrderResult,
  ) {
    this.cycle = known.cycle;
    this.enemy = enemyOf(me);
    this.view = viewGalaxy(known);
    const { planets, fleets, factions } = this.view;
    const ownedBy = (faction: Faction) =>
      planets.filter(({ controller, status }) => controller === faction && status === 'owned');
    this.owned = ownedBy(me);
    this.enemyColonies = ownedBy(this.enemy).filter((planet) => !planet.capitalOf);
    this.capital = planets.find(({ capitalOf }) => capitalOf === me)!;
    this.enemyCapital = planets.find(({ capitalOf }) => capitalOf === this.enemy)!;
    this.fleets = fleets.filter(({ faction }) => faction === me);
    const { free, usedBy } = factions[me].materials;
    this.spare = free + usedBy.aid;
  }

  /** Returns null if the order was refused. */
  give(order: Order): OrderResult | null {
    try {
      return this.passOn(order);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  isIdle(planet: PlanetView): boolean {
    return !planet.project && !this.builds.has(planet);
  }

  priceOf(item: string): number {
    return PRICES.get(item)!;
  }

  build(planet: PlanetView, item: string): boolean {
    if (!this.isIdle(planet) || this.priceOf(item) > this.spare) return false;
    this.builds.set(planet, item);
    this.spare -= this.priceOf(item);
    return true;
  }

  demolish({ id, buildings }: PlanetView, building: 'factory' | 'defence'): void {
    if (buildings[building] > 0 && this.give({ type: 'demolish', planetId: id, building })) {
      this.spare += this.priceOf(building);
    }
  }

  /** Adds the aid that moves `units` more in each cycle, as far as the spare materials go. */
  aid(planet: PlanetView, units: number, untilPercent = 100): void {
    const more = Math.min(Math.ceil((100 * units) / planet.aidPercent[this.me]), this.spare);
    if (more <= 0) return;
    this.spare -= more;
    const materials = more + (this.plannedAid.get(planet)?.materials ?? 0);
    this.plannedAid.set(planet, { materials, untilPercent });
  }

  /** The units that the planet's loyalty to us lacks of `percent`. */
  unitsUpTo(percent: number, { loyalty }: PlanetView): number {
    return ((percent - loyalty[this.me]) * loyalty.totalUnits) / 100;
  }

  /** Lowers aid to make room, starts the builds, and then raises aid. */
  commit(): void {
    const { me, view, plannedAid } = this;
    const change = (planet: PlanetView) =>
      (plannedAid.get(planet)?.materials ?? 0) - planet.aid[me];
    const aid = (planet: PlanetView) =>
      this.give({ type: 'aid', planetId: planet.id, materials: 0, ...plannedAid.get(planet) });
    for (const planet of view.planets) if (change(planet) < 0) aid(planet);
    for (const [{ id }, item] of this.builds) this.give({ type: 'build', planetId: id, item });
    for (const planet of plannedAid.keys()) if (change(planet) > 0) aid(planet);
  }

  /** The fleets of a faction that are at the planet or bound for it. */
  fleetsFor({ id }: PlanetView, faction: Faction): FleetView[] {
    return this.view.fleets.filter(
      (fleet) => fleet.faction === faction && (fleet.planetId ?? fleet.journey!.toPlanetId) === id,
    );
  }
}

export function total<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

export function apart(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** A planet's value in mines. One that is not built yet counts half. */
export function valueOf({ buildings, deposits }: PlanetView): number {
  return (buildings.mine + deposits) / 2;
}
