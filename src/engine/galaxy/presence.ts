import type { Fleet } from './fleet.js';

/** One faction's fleets at one planet. */
export class Presence {
  /** In order of arrival (G28). */
  fleets: Fleet[] = [];
  /** G33: the cycle since which the faction has had a ship here without a break. */
  since = 0;

  get hasShips(): boolean {
    return this.fleets.length > 0;
  }

  /** Whether any of the fleets has the order to conquer. */
  get conquering(): boolean {
    for (const fleet of this.fleets) if (fleet.conquering) return true;
    return false;
  }

  set conquering(conquering: boolean) {
    for (const fleet of this.fleets) fleet.conquering = conquering;
  }

  add(fleet: Fleet, cycle: number): void {
    if (!this.hasShips) this.since = cycle;
    this.fleets.push(fleet);
  }

  remove(fleet: Fleet): void {
    this.fleets.splice(this.fleets.indexOf(fleet), 1);
  }
}
