import type { Planet } from '../../planet.js';
import type { ShipType } from '../../rules.js';
import { type Ship, Squadron } from '../../squadron.js';
import type { BattleForecast } from '../fleets/battle-forecast.js';
import { newShip } from '../ship-choice.js';

const NO_SHIPS = new Squadron([]);

interface Terms {
  /** What success is worth if it comes at once. */
  readonly value: number;
  /** For how many cycles after their arrival the ships stay tied up. */
  readonly holdCycles: number;
  /** How many times stronger than the enemy the ships must be. */
  readonly odds: number;
  /** The ships must arrive within this window of cycles from now. */
  readonly earliest?: number;
  readonly latest?: number;
  /** Our ships that will fight there in any case. */
  readonly allies?: readonly Ship[];
}

/** A job for ships at one planet, and the force that it takes. */
export class Objective {
  /** The strength, as `strengthOf` counts it, that our ships must add. */
  readonly required: number;
  private readonly allies: readonly Ship[];
  /** The strength of our own garrison, which is 0 when we attack. */
  private readonly ofGarrison: number;

  constructor(
    readonly planet: Planet,
    private readonly forecast: BattleForecast,
    readonly terms: Terms,
  ) {
    this.allies = terms.allies ?? [];
    this.ofGarrison = forecast.strengthOf(NO_SHIPS);
    const ofAllies = terms.allies ? this.strengthOf(new Squadron(this.allies)) : 0;
    this.required = Math.max(1, forecast.resistance * terms.odds - this.ofGarrison - ofAllies);
  }

  /** What `force` and one `extra` ship would add, on the scale of the forecast's resistance. */
  strengthOf(force: Squadron, extra?: Ship): number {
    const units = force.ships.length + (extra ? 1 : 0);
    if (units === 0) return 0;
    return this.forecast.strengthOf(force, extra) * Math.sqrt(1 + 1 / units) - this.ofGarrison;
  }

  isWonBy(ships: readonly Ship[]): boolean {
    return this.forecast.isWonBy(this.allies.concat(ships));
  }

  /** The cheapest force from `ships` (sorted largest first) that wins, or null if even all would not. */
  forceFrom(ships: readonly Ship[]): Ship[] | null {
    const force = new Squadron([]);
    const wouldDo = (ship: Ship) => this.strengthOf(force, ship) >= this.required;
    for (const [i, ship] of ships.entries()) {
      if (wouldDo(ship)) {
        const options = [ships.findLast(wouldDo)!, ship].map((last) => [...force.ships, last]);
        return (
          [...options, ships.slice(0, i + 2), [...ships]].find((some) => this.isWonBy(some)) ?? null
        );
      }
      force.add([ship]);
    }
    return null;
  }

  /** The first of `types` of which one new ship would make `force` win. */
  shipToComplete(force: Squadron, types: readonly ShipType[]): ShipType | undefined {
    return types.find((type) => {
      const ship = newShip(type);
      return this.strengthOf(force, ship) >= this.required && this.isWonBy([...force.ships, ship]);
    });
  }
}
