import type { Faction, PerFaction } from '../../faction.js';
import type { Fleet } from '../../fleet.js';
import type { Galaxy } from '../../galaxy.js';
import type { Planet } from '../../planet.js';
import type { Ship } from '../../squadron.js';
import type { Command } from '../command.js';

const NONE: readonly Fleet[] = [];

/** Knows where both factions' fleets are bound, and moves ours. */
export class Navy {
  private traffic: PerFaction<Map<Planet, Fleet[]>>;
  /** How many orders had been given when the traffic was surveyed. Any order may change it. */
  private surveyedAfter = 0;

  constructor(
    private readonly galaxy: Galaxy,
    private readonly faction: Faction,
    private readonly command: Command,
  ) {
    this.traffic = this.surveyTraffic();
  }

  fleetsOf(faction: Faction): Fleet[] {
    return [...this.galaxy.fleets].filter((fleet) => fleet.faction === faction);
  }

  boundFor(planet: Planet, faction: Faction): readonly Fleet[] {
    if (this.surveyedAfter !== this.command.given) {
      this.traffic = this.surveyTraffic();
      this.surveyedAfter = this.command.given;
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
      this.command.give({
        type: 'transfer',
        fleetId: id,
        shipIds: idsOf(joining),
        toFleetId: lead!.id,
      });
    }
    this.dispatch(lead!, to, ships.length < lead!.ships.length ? idsOf(ships) : undefined);
  }

  private dispatch({ id }: Fleet, to: Planet, shipIds?: string[]): void {
    const conquer = to.controller !== this.faction;
    this.command.give({
      type: 'dispatch',
      fleetId: id,
      planetId: to.id,
      conquer,
      ...(shipIds && { shipIds }),
    });
  }

  private surveyTraffic(): PerFaction<Map<Planet, Fleet[]>> {
    const traffic = { red: new Map<Planet, Fleet[]>(), blue: new Map<Planet, Fleet[]>() };
    for (const fleet of this.galaxy.fleets.travelling) {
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
