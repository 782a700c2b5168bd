import type { Faction, PerFaction } from '../../faction.js';
import type { Fleet } from '../../fleet.js';
import type { Galaxy } from '../../galaxy.js';
import type { Planet } from '../../planet.js';
import type { Ship } from '../../squadron.js';
import type { OrderLimiter } from '../order-limiter.js';

const NONE: readonly Fleet[] = [];

/** Knows where both factions' fleets are bound, and moves ours. */
export class FleetControl {
  private traffic: PerFaction<Map<Planet, Fleet[]>>;
  /** How many orders had been given when `traffic` was built. Any later order may outdate it. */
  private indexedAfter = 0;

  constructor(
    private readonly galaxy: Galaxy,
    private readonly faction: Faction,
    private readonly orders: OrderLimiter,
  ) {
    this.traffic = this.indexTraffic();
  }

  fleetsOf(faction: Faction): Fleet[] {
    return [...this.galaxy.fleets].filter((fleet) => fleet.faction === faction);
  }

  get hasScoutUnderWay(): boolean {
    return this.galaxy.fleets.travelling.some((fleet) => this.isScout(fleet));
  }

  /** Our scouts are left out, because they are not going there to fight. */
  boundFor(planet: Planet, faction: Faction): readonly Fleet[] {
    if (this.indexedAfter !== this.orders.given) {
      this.traffic = this.indexTraffic();
      this.indexedAfter = this.orders.given;
    }
    return this.traffic[faction].get(planet) ?? NONE;
  }

  /** The fleets of `faction` that are at the planet, or will reach it within `cycles`. */
  expectedAt(planet: Planet, faction: Faction, cycles = Infinity): readonly Fleet[] {
    const present = planet.orbit[faction].fleets;
    const coming = this.boundFor(planet, faction);
    if (coming.length === 0) return present;
    const deadline = this.galaxy.cycle + cycles;
    return present.concat(coming.filter(({ journey }) => journey!.arrivesAt <= deadline));
  }

  /** Sends a whole fleet, which it can do from a battle or a journey too. */
  send(fleet: Fleet, to: Planet): void {
    if (fleet.planet !== to) this.dispatch(fleet, to);
  }

  /** Sends some of our ships at a peaceful planet, as one fleet. */
  detach(from: Planet, ships: readonly Ship[], to: Planet): void {
    const chosen = new Set(ships);
    const [lead, ...others] = from.orbit[this.faction].fleets.filter((fleet) =>
      fleet.ships.some((ship) => chosen.has(ship)),
    );
    for (const { id, ships: joining } of others) {
      this.orders.give({
        type: 'transfer',
        fleetId: id,
        shipIds: idsOf(joining),
        toFleetId: lead!.id,
      });
    }
    this.dispatch(lead!, to, ships.length < lead!.ships.length ? idsOf(ships) : undefined);
  }

  sendScout(from: Planet, ship: Ship, to: Planet): void {
    const { id } = from.orbit[this.faction].fleets.find(({ ships }) => ships.includes(ship))!;
    this.orders.give({ type: 'dispatch', fleetId: id, planetId: to.id, shipIds: [ship.id] });
  }

  /** Every other fleet that we send to a planet of others has the order to conquer, so that marks a scout. */
  private isScout({ faction, conquering, journey, ships }: Fleet): boolean {
    if (faction !== this.faction || this.galaxy.visibility !== 'fog') return false;
    return !conquering && ships.length === 1 && journey!.to.controller !== faction;
  }

  private dispatch({ id }: Fleet, to: Planet, shipIds?: string[]): void {
    const conquer = to.controller !== this.faction;
    this.orders.give({
      type: 'dispatch',
      fleetId: id,
      planetId: to.id,
      conquer,
      ...(shipIds && { shipIds }),
    });
  }

  private indexTraffic(): PerFaction<Map<Planet, Fleet[]>> {
    const traffic = { red: new Map<Planet, Fleet[]>(), blue: new Map<Planet, Fleet[]>() };
    for (const fleet of this.galaxy.fleets.travelling) {
      if (this.isScout(fleet)) continue;
      const { to } = fleet.journey!;
      const others = traffic[fleet.faction].get(to);
      if (others) others.push(fleet);
      else traffic[fleet.faction].set(to, [fleet]);
    }
    return traffic;
  }
}

export function idsOf(ships: readonly Ship[]): string[] {
  return ships.map((ship) => ship.id);
}

export function shipsIn(fleets: readonly Fleet[]): readonly Ship[] {
  return fleets.length === 1 ? fleets[0]!.ships : fleets.flatMap((fleet) => fleet.ships);
}
