import type { SerialsSnapshot } from './snapshots/snapshot.js';

/** Hands out ids, and the numbers by which a faction's orders rank in age (G37). */
export class Serials {
  private readonly last: SerialsSnapshot;

  constructor({ fleet, ship, build, aid }: SerialsSnapshot) {
    this.last = { fleet, ship, build, aid };
  }

  nextFleetId(): string {
    return `f${++this.last.fleet}`;
  }

  nextShipId(): string {
    return `sh${++this.last.ship}`;
  }

  nextBuild(): number {
    return ++this.last.build;
  }

  nextAid(): number {
    return ++this.last.aid;
  }

  snapshot(): SerialsSnapshot {
    return { ...this.last };
  }
}
