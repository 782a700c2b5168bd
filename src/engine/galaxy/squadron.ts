import type { ShipType } from './rules.js';

export interface Ship {
  readonly id: string;
  readonly type: ShipType;
  endurance: number;
}

/** Ships in the order in which they take hits. It keeps their totals, which every cycle reads. */
export class Squadron {
  materials = 0;
  attack = 0;
  defence = 0;
  endurance = 0;
  maxEndurance = 0;
  private line: Ship[] = [];

  constructor(ships: readonly Ship[]) {
    this.add(ships);
  }

  get ships(): readonly Ship[] {
    return this.line;
  }

  get isEmpty(): boolean {
    return this.line.length === 0;
  }

  get isDamaged(): boolean {
    return this.endurance < this.maxEndurance;
  }

  /** G28: the speed of the slowest ship. */
  get speed(): number {
    return this.line.reduce((slowest, ship) => Math.min(slowest, ship.type.speed), Infinity);
  }

  add(ships: readonly Ship[]): void {
    for (const ship of ships) {
      this.line.push(ship);
      this.count(ship, 1);
    }
  }

  remove(ships: readonly Ship[]): void {
    const leaving = new Set(ships);
    this.line = this.line.filter((ship) => !leaving.has(ship));
    for (const ship of leaving) this.count(ship, -1);
  }

  /** G29, G34: wears the ships down from the front, and returns the damage that is left over. */
  takeHits(damage: number): number {
    let destroyed = 0;
    for (const ship of this.line) {
      const hit = Math.min(damage, ship.endurance);
      damage -= hit;
      ship.endurance -= hit;
      this.endurance -= hit;
      if (ship.endurance > 0) break;
      this.count(ship, -1);
      destroyed++;
    }
    if (destroyed > 0) this.line.splice(0, destroyed);
    return damage;
  }

  /** G35, G36: gives each ship back `percent` of its full endurance. */
  repair(percent: number): void {
    for (const ship of this.line) {
      const full = ship.type.endurance;
      const repaired = Math.min(full - ship.endurance, repairOf(full, percent));
      ship.endurance += repaired;
      this.endurance += repaired;
    }
  }

  private count({ type, endurance }: Ship, sign: 1 | -1): void {
    this.materials += sign * type.materials;
    this.attack += sign * type.attack;
    this.defence += sign * type.defence;
    this.maxEndurance += sign * type.endurance;
    this.endurance += sign * endurance;
  }
}

/** G36: what one cycle's repair gives back to a ship, a defence or a militia. */
export function repairOf(fullEndurance: number, percent: number): number {
  return Math.ceil((fullEndurance * percent) / 100);
}
