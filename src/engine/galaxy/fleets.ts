import type { Faction } from './faction.js';
import { Fleet, type Journey } from './fleet.js';
import type { Planet } from './planet.js';
import type { Serials } from './serials.js';
import type { Ship } from './squadron.js';

/** All the fleets of a galaxy: it forms them, sends them off and disbands them. */
export class Fleets {
  /** Those on a journey, in order of dispatch (G28). */
  travelling: Fleet[] = [];
  private readonly byId: Map<string, Fleet>;

  constructor(
    private readonly serials: Serials,
    fleets: readonly Fleet[],
  ) {
    this.byId = new Map(fleets.map((fleet) => [fleet.id, fleet]));
  }

  /** Oldest first. */
  [Symbol.iterator](): IterableIterator<Fleet> {
    return this.byId.values();
  }

  find(id: string): Fleet | undefined {
    return this.byId.get(id);
  }

  form(faction: Faction, ships: readonly Ship[], planet: Planet, cycle: number): Fleet {
    const fleet = new Fleet(this.serials.nextFleetId(), faction, ships);
    this.byId.set(fleet.id, fleet);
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
