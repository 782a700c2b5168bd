import { Battle } from '../battle/battle.js';
import { Build } from '../build.js';
import { FACTIONS } from '../faction.js';
import { Fleet } from '../fleet.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';
import type { FleetSnapshot, GalaxySnapshot, PlanetSnapshot } from './snapshot.js';

/** Fills a blank galaxy with the snapshot's fleets and planets. */
export function restoreContents(galaxy: Galaxy, snapshot: GalaxySnapshot): void {
  const { fleets, planets } = galaxy;
  for (const saved of snapshot.fleets) fleets.add(restoreFleet(galaxy, saved));
  fleets.travelling = snapshot.travelling.map((id) => fleets.find(id)!);
  planets.forEach((planet, i) => restorePlanet(galaxy, planet, snapshot.planets[i]!));
}

function restoreFleet(galaxy: Galaxy, saved: FleetSnapshot): Fleet {
  const ships = saved.ships.map(([id, type, endurance]) => {
    return { id, type: galaxy.catalogue.ship(type)!, endurance };
  });
  const fleet = new Fleet(saved.id, saved.faction, ships);
  fleet.conquering = saved.conquering ?? false;
  if (saved.journey) {
    const [x, y, to, departedAt, arrivesAt] = saved.journey;
    const isSpotted = saved.spotted ?? false;
    fleet.journey = { from: { x, y }, to: galaxy.planet(to), departedAt, arrivesAt, isSpotted };
  }
  return fleet;
}

function restorePlanet(galaxy: Galaxy, planet: Planet, saved: PlanetSnapshot): void {
  const { garrison, yard } = planet;
  const build = (serial: number, item: string, work?: number) =>
    new Build(serial, galaxy.catalogue.item(item)!, work);

  planet.controller = saved.controller ?? null;
  planet.occupied = saved.occupied ?? false;
  planet.loyalty.redUnits = saved.redUnits;
  [planet.mines, planet.factories, garrison.defences] = saved.buildings;
  if (saved.damage) [garrison.defenceDamage, garrison.militiaDamage] = saved.damage;
  if (saved.project) yard.project = build(...saved.project);
  if (saved.queue) yard.queue = saved.queue.map((queued) => build(...queued));
  if (saved.battle) planet.battle = Battle.restore(saved.battle);
  planet.seenAt = saved.seenAt ?? null;

  for (const faction of FACTIONS) {
    const aid = saved.aid?.[faction];
    if (aid) planet.aid[faction] = { materials: aid[0], untilPercent: aid[1], serial: aid[2] };
    const presence = saved.orbit?.[faction];
    if (presence) for (const id of presence[1]) galaxy.fleet(id).stationAt(planet, presence[0]);
  }
}
