import { enemyOf, viewGalaxy } from '../../../../src/engine/galaxy/index.js';
import type { Faction, Observed, Order, OrderResult } from '../../../../src/engine/galaxy/index.js';
import { Refusal } from '../../../../src/engine/refusal.js';
import type { ScriptParameters } from './parameters.js';

type View = ReturnType<typeof viewGalaxy>;
export type PlanetView = View['planets'][number];
export type FleetView = View['fleets'][number];

/** One turn of a script. It holds what `GET /v1/galaxies/{id}` would return, and nothing else. */
export class Turn {
  readonly cycle: number;
  readonly enemy: Faction;
  readonly view: View;
  readonly owned: PlanetView[];
  readonly capital: PlanetView;
  /** The free materials, and those in aid, that this turn has not spent yet. */
  spare: number;
  /** Build orders wait until the aid has been lowered to make room for them. */
  readonly builds = new Map<PlanetView, string>();
  /** The planets whose factories a tactic looks after. */
  readonly reserved = new Set<PlanetView>();

  constructor(
    known: Observed,
    readonly me: Faction,
    readonly script: ScriptParameters,
    readonly cyclesPerTurn: number | undefined,
    private readonly passOn: (order: Order) => OrderResult,
  ) {
    this.cycle = known.cycle;
    this.enemy = enemyOf(me);
    this.view = viewGalaxy(known);
    this.owned = this.view.planets.filter((p) => p.controller === me && p.status === 'owned');
    this.capital = this.owned.find((planet) => planet.capitalOf)!;
    const { free, usedBy } = this.view.factions[me].materials;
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

  build(planet: PlanetView, item: string, materials: number): boolean {
    if (!this.isIdle(planet) || materials > this.spare) return false;
    this.builds.set(planet, item);
    this.spare -= materials;
    return true;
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
