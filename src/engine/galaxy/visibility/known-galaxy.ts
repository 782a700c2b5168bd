import { Battle } from '../battle/battle.js';
import { Build } from '../build.js';
import { enemyOf, type Faction, FACTIONS } from '../faction.js';
import { Fleet } from '../fleet.js';
import type { Galaxy } from '../galaxy.js';
import type { Aid, Planet } from '../planet.js';

/**
 * G44: a new galaxy that holds only what the faction knows of the true one. It starts blank and each
 * known fact is copied in, so a new field stays hidden until it is added here. It does not go by way
 * of a snapshot, which would take three times as long, and this runs in each cycle that has orders.
 */
export function copyAsKnown(galaxy: Galaxy, faction: Faction): Galaxy {
  const known = galaxy.blankFor(faction);
  const sight = galaxy.sight?.[faction];
  const enemy = enemyOf(faction);

  for (const side of FACTIONS) {
    if (known.knowsEconomyOf(side)) known.shortage[side] = galaxy.shortage[side];
  }
  for (const fleet of galaxy.fleets) {
    if (!sight || sight.seesFleet(fleet)) known.fleets.add(copyFleet(fleet, known, faction));
  }
  for (const { id } of galaxy.fleets.travelling) {
    const fleet = known.fleets.find(id);
    if (fleet) known.fleets.travelling.push(fleet);
  }

  galaxy.planets.forEach((planet, i) => {
    const copy = known.planets[i]!;
    copyPolitics(planet, copy, known);
    if (!sight || planet.controller === faction) copyIndustry(planet, copy);
    else sight.sightingOf(i).copyTo(copy, enemy);

    if (!sight || sight.seesPlanet(i)) copyOrbit(planet, copy, known, faction);
    else copy.seenAt = sight.sightingOf(i).cycle;
  });
  return known;
}

function copyFleet(fleet: Fleet, known: Galaxy, faction: Faction): Fleet {
  const ships = fleet.ships.map(({ id, type, endurance }) => ({ id, type, endurance }));
  const copy = new Fleet(fleet.id, fleet.faction, ships);
  copy.conquering = fleet.conquering;
  if (fleet.journey) {
    const { from, to, departedAt, arrivesAt } = fleet.journey;
    // A faction does not learn whether the enemy has spotted its fleet.
    const isSpotted = fleet.faction !== faction && fleet.journey.isSpotted;
    copy.journey = { from, to: known.planet(to.id), departedAt, arrivesAt, isSpotted };
  }
  return copy;
}

/** Loyalty, aid and control are public. */
function copyPolitics(planet: Planet, copy: Planet, known: Galaxy): void {
  const { red, blue } = planet.aid;
  copy.controller = planet.controller;
  copy.occupied = planet.occupied;
  copy.loyalty.redUnits = planet.loyalty.redUnits;
  if (red) copy.aid.red = copyAid(red, known.knowsEconomyOf('red'));
  if (blue) copy.aid.blue = copyAid(blue, known.knowsEconomyOf('blue'));
}

/** Under fog, the serial of the enemy's aid would count its orders. */
function copyAid({ materials, untilPercent, serial }: Aid, isKnown: boolean): Aid {
  return { materials, untilPercent, serial: isKnown ? serial : 0 };
}

function copyIndustry({ mines, factories, garrison, yard }: Planet, copy: Planet): void {
  copy.mines = mines;
  copy.factories = factories;
  copy.garrison.defences = garrison.defences;
  copy.garrison.defenceDamage = garrison.defenceDamage;
  copy.garrison.militiaDamage = garrison.militiaDamage;
  if (yard.project) copy.yard.project = copyBuild(yard.project);
  if (yard.queue.length > 0) copy.yard.queue = yard.queue.map(copyBuild);
}

function copyBuild({ serial, item, work }: Build): Build {
  return new Build(serial, item, work);
}

function copyOrbit({ orbit, battle }: Planet, copy: Planet, known: Galaxy, faction: Faction): void {
  if (battle) {
    // The tally of a battle is known only to those who fight it.
    const isOwn = battle.roles[faction] !== null;
    copy.battle = isOwn ? Battle.restore(battle.snapshot()) : new Battle(battle.roles);
  }
  if (!orbit.red.hasShips && !orbit.blue.hasShips) return;

  // Who came first decides who defends (G33). How much earlier the enemy came is not known.
  const earliest = orbit[faction].hasShips ? orbit[faction].since - 1 : known.cycle;
  for (const side of FACTIONS) {
    const since = Math.max(orbit[side].since, earliest);
    for (const { id } of orbit[side].fleets) known.fleet(id).stationAt(copy, since);
  }
}
