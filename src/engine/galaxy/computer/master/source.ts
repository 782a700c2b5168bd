import type { Fleet } from '../../fleet.js';
import { journeyCycles, type Point } from '../../geometry.js';
import type { Planet } from '../../planet.js';
import { type Ship, Squadron } from '../../squadron.js';
import type { PlanningContext } from '../planning-context.js';
import { newShip } from '../ship-choice.js';

/** The speed that is assumed for ships that are not built yet. */
const USUAL_SPEED = 13;

/** Where ships for an objective can come from: a planet's idle ships and factories, or one whole fleet. */
export class Source {
  /** Largest first. */
  readonly idle: Squadron;
  /** The planet, if its factories are free to build for an objective. */
  yard: Planet | null = null;
  /** The ship that the yard is building. */
  underWay: Ship | undefined;
  /** The cycles until the yard is idle. */
  busyCycles = 0;
  /** The cycles that the yard needs to build its first factory. */
  factoryCycles = 0;
  /** The yard's work in a cycle, once it has a factory. */
  work = 0;
  private readonly speed: number;

  /** @param fleet is given if the ships are travelling or in a battle, and so cannot be split up */
  private constructor(
    readonly position: Point,
    ships: readonly Ship[],
    readonly planet: Planet | null,
    readonly fleet: Fleet | null,
  ) {
    this.idle = new Squadron(ships.toSorted((a, b) => b.endurance - a.endurance));
    this.speed = ships.length > 0 ? this.idle.speed : USUAL_SPEED;
  }

  static ofFleet(fleet: Fleet, cycle: number): Source {
    return new Source(fleet.positionAt(cycle), fleet.ships, fleet.planet, fleet);
  }

  static atPlanet(
    context: PlanningContext,
    planet: Planet,
    ships: readonly Ship[],
    isYard: boolean,
  ): Source {
    const { galaxy, budget } = context;
    const source = new Source(planet, ships, planet, null);
    if (!isYard) return source;
    const { factory } = galaxy.catalogue.buildings;
    const item = budget.projectOf(planet);
    const type = item && galaxy.catalogue.ship(item.id);
    source.yard = planet;
    source.work = Math.max(1, planet.factories) * galaxy.rules.constants.factoryWork;
    source.underWay = type && newShip(type);
    if (item) source.busyCycles = planet.cyclesFor(item, planet.yard.project?.workLeft) ?? Infinity;
    if (planet.factories === 0 && item !== factory)
      source.factoryCycles = planet.cyclesFor(factory)!;
    return source;
  }

  cyclesTo(planet: Planet): number {
    if (planet === this.planet) return 0;
    return journeyCycles(this.position, planet, this.speed);
  }
}
