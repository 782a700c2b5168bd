import type { Faction, PerFaction } from './faction.js';
import type { SerialsSnapshot } from './snapshots/snapshot.js';
import type { Ship } from './squadron.js';

/** Hands out ids, and the numbers by which a faction's orders rank in age (G37). */
export interface Serials {
  nextFleetId(firstShip: Ship, cycle: number): string;
  /** @param planetIndex is the place in the map of the planet that built it */
  nextShipId(planetIndex: number, cycle: number): string;
  nextBuild(faction: Faction): number;
  nextAid(faction: Faction): number;
  snapshot(): SerialsSnapshot;
}

/** In an open galaxy, each kind of thing is numbered in one sequence for both factions. */
export class SharedSerials implements Serials {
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

/**
 * G43: ids that depend on nothing that the enemy does, and that count nothing. A ship is named by
 * when and where it was built, as in `sh380p3`, and a fleet by its first ship.
 */
export class PrivateSerials implements Serials {
  private readonly orders: PerFaction<number>;

  constructor({ orders }: SerialsSnapshot) {
    this.orders = { red: orders?.red ?? 0, blue: orders?.blue ?? 0 };
  }

  /** A new ship forms `f380p3`. If it is split off in cycle 412, it forms `f412-380p3`. */
  nextFleetId(firstShip: Ship, cycle: number): string {
    const origin = firstShip.id.slice('sh'.length);
    return origin.startsWith(`${cycle}p`) ? `f${origin}` : `f${cycle}-${origin}`;
  }

  /** This is unique, because a planet finishes at most one ship in a cycle. */
  nextShipId(planetIndex: number, cycle: number): string {
    return `sh${cycle}p${planetIndex + 1}`;
  }

  /** Red's builds have odd numbers, and blue's even ones. */
  nextBuild(faction: Faction): number {
    return 2 * ++this.orders[faction] - (faction === 'red' ? 1 : 0);
  }

  nextAid(faction: Faction): number {
    return ++this.orders[faction];
  }

  snapshot(): SerialsSnapshot {
    return { fleet: 0, ship: 0, build: 0, aid: 0, orders: { ...this.orders } };
  }
}
