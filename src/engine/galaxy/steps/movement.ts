import type { GalaxyEvent } from '../events.js';
import type { Galaxy } from '../galaxy.js';

/** G28: fleets whose journey is over arrive, in order of dispatch. */
export function movement({ fleets, cycle }: Galaxy, events: GalaxyEvent[]): void {
  let anyArrived = false;
  for (const fleet of fleets.travelling) {
    const { to, arrivesAt } = fleet.journey!;
    if (arrivesAt > cycle) continue;
    fleet.stationAt(to, cycle);
    anyArrived = true;
    events.push({
      type: 'fleet-arrived',
      faction: fleet.faction,
      planetId: to.id,
      fleetId: fleet.id,
      ships: fleet.ships.length,
    });
  }
  if (anyArrived) fleets.travelling = fleets.travelling.filter((fleet) => fleet.journey);
}
