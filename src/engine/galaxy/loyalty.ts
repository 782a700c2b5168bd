import type { Faction } from './faction.js';
import type { Constants } from './rules.js';

/** G17: a planet's loyalty, in whole units. What red lacks, blue has. */
export class Loyalty {
  readonly unitsPerPercent: number;
  readonly totalUnits: number;
  /** A faction needs more than this to own the planet. */
  readonly ownershipUnits: number;
  redUnits: number;

  constructor(constants: Constants, size: number, redPercent = 0) {
    this.unitsPerPercent = size * constants.unitsPerPercentPerSize;
    this.totalUnits = this.unitsPerPercent * 100;
    this.ownershipUnits = this.unitsPerPercent * constants.ownershipPercent;
    this.redUnits = Math.round(this.unitsPerPercent * redPercent);
  }

  /** G18: the faction that loyalty alone would give the planet to. */
  get favoured(): Faction | null {
    if (this.redUnits > this.ownershipUnits) return 'red';
    return this.totalUnits - this.redUnits > this.ownershipUnits ? 'blue' : null;
  }

  unitsOf(faction: Faction): number {
    return faction === 'red' ? this.redUnits : this.totalUnits - this.redUnits;
  }

  percentOf(faction: Faction): number {
    return this.unitsOf(faction) / this.unitsPerPercent;
  }

  /** Moves loyalty toward `faction`, or away from it if `units` is negative, as far as it can go. */
  shift(faction: Faction, units: number): void {
    const redUnits = this.redUnits + (faction === 'red' ? units : -units);
    this.redUnits = Math.max(0, Math.min(this.totalUnits, redUnits));
  }
}
