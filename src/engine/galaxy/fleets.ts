import type { Faction } from './faction.js';
import { Fleet, type Journey } from './fleet.js';
import type { Planet } from './planet.js';
import type { Serials } from './serials.js';
import type { Ship } from './squadron.js';

/** All the fleets of a galaxy: it forms them, sends them off and disbands them. */
export class Fleets {
  /** The fleets that are on a journey, in order of dispatch (G28). */
  travelling: Fleet[] = [];
  private readonly byId = new Map<string, Fleet>();

  constructor(private readonly serials: Serials) {}

  /** Iterates over the fleets, oldest first. */
  [Symbol.iterator](): IterableIterator<Fleet> {
    return this.byId.values();
  }

  find(id: string): Fleet | undefined {
    return this.byId.get(id);
  }

  add(fleet: Fleet): void {
    this.byId.set(fleet.id, fleet);
  }

  /** Forms an empty fleet, to which the caller must add `firstShip`. */
  form(faction: Faction, firstShip: Ship, planet: Planet, cycle: number): Fleet {
    const stem = this.serials.nextFleetId(firstShip, cycle);
    let id = stem;
    // G43: one ship can be split off more than once in a cycle.
    for (let repeat = 2; this.byId.has(id); repeat++) id = `${stem}-${repeat}`;
    const fleet = new Fleet(id, faction, []);
    this.add(fleet);
    fleet.stationAt(planet, cycle);
    return fleet;
  }

  send(fleet: Fleet, to: Planet, cycle: number): Journey {
    this.stopTracking(fleet);
    this.travelling.push(fleet);
    return fleet.setOut(to, cycle);
  }

  /** G28: a fleet with no ships ceases to exist. */
  disbandIfEmpty(fleet: Fleet): void {
    if (!fleet.isEmpty) return;
    this.stopTracking(fleet);
    fleet.leave();
    this.byId.delete(fleet.id);
  }

  private stopTracking(fleet: Fleet): void {
    if (fleet.journey) this.travelling.splice(this.travelling.indexOf(fleet), 1);
  }
}
