import type { Faction } from './faction.js';
import { journeyCycles, partWay, type Point } from './geometry.js';
import type { Planet } from './planet.js';
import { type Ship, Squadron } from './squadron.js';

export interface Journey {
  readonly from: Point;
  readonly to: Planet;
  readonly departedAt: number;
  readonly arrivesAt: number;
  /** G46: whether the enemy has been warned of this journey. An open galaxy does not track it. */
  isSpotted: boolean;
}

/** G25: a faction's ships that move as one. It is either at a planet or on a journey. */
export class Fleet extends Squadron {
  planet: Planet | null = null;
  journey: Journey | null = null;
  /** Whether it has the order to conquer the planet it is at, or bound for. */
  conquering = false;

  constructor(
    readonly id: string,
    readonly faction: Faction,
    ships: readonly Ship[],
  ) {
    super(ships);
  }

  positionAt(cycle: number): Point {
    if (this.planet) return { x: this.planet.x, y: this.planet.y };
    const { from, to, departedAt, arrivesAt } = this.journey!;
    return partWay(from, to, cycle - departedAt, arrivesAt - departedAt);
  }

  /** How long a journey to `planet` would take if it began in `cycle`. */
  cyclesTo(planet: Planet, cycle: number): number {
    return journeyCycles(this.positionAt(cycle), planet, this.speed);
  }

  /** G28: starts a journey from where the fleet is, at a planet or in space. */
  setOut(to: Planet, cycle: number): Journey {
    const from = this.positionAt(cycle);
    const arrivesAt = cycle + this.cyclesTo(to, cycle);
    this.leave();
    return (this.journey = { from, to, departedAt: cycle, arrivesAt, isSpotted: false });
  }

  stationAt(planet: Planet, cycle: number): void {
    this.journey = null;
    this.planet = planet;
    if (planet.controller === this.faction) this.conquering = false;
    planet.orbit[this.faction].add(this, cycle);
  }

  leave(): void {
    this.planet?.orbit[this.faction].remove(this);
    this.planet = null;
  }
}
