import type { Planet } from '../../planet.js';
import type { Ship } from '../../squadron.js';
import type { Council } from '../council.js';
import { Encounter } from './encounter.js';
import { shipsIn } from './navy.js';

/** Ships at one planet that have nothing to do there, largest first. */
export interface Reserve {
  readonly planet: Planet;
  ships: Ship[];
}

/** A ship with less of its endurance than this waits for repairs before it fights again. */
const FIT = 0.6;
/** Ships stay to meet an enemy who is no more cycles away than this. */
const VIGIL = 25;

/** In a shortage nothing is repaired (G11), so every ship fights on. */
export function needsRepair({ galaxy, faction }: Council, ship: Ship): boolean {
  return ship.endurance < FIT * ship.type.endurance && !galaxy.shortage[faction];
}

/** Our ships that are not fighting, holding an occupation, awaiting an attack or under repair. */
export function reservesOf(council: Council): Reserve[] {
  const { galaxy, faction } = council;
  const reserves: Reserve[] = [];
  for (const planet of galaxy.planets) {
    const presence = planet.orbit[faction];
    if (!presence.hasShips || planet.inBattle || presence.conquering) continue;
    let ships = shipsIn(presence.fleets).toSorted((a, b) => b.endurance - a.endurance);
    if (planet.occupied) ships = without(ships, [cheapest(ships)]);
    if (planet.controller === faction) ships = without(ships, guardsAt(council, planet, ships));
    if (planet.owner === faction) ships = ships.filter((ship) => !needsRepair(council, ship));
    if (ships.length > 0) reserves.push({ planet, ships });
  }
  return reserves;
}

export function without(ships: Ship[], taken: readonly Ship[]): Ship[] {
  if (taken.length === 0) return ships;
  const gone = new Set(taken);
  return ships.filter((ship) => !gone.has(ship));
}

function cheapest(ships: readonly Ship[]): Ship {
  return ships.reduce((a, b) => (b.type.materials <= a.type.materials ? b : a));
}

/** Enough ships to hold the planet. If it cannot be held, only the capital keeps any. */
function guardsAt(council: Council, planet: Planet, ships: Ship[]): Ship[] {
  const isCapital = planet === council.capital;
  const foes = council.navy.expectedAt(planet, council.enemy, isCapital ? Infinity : VIGIL);
  if (foes.length === 0 || ships.length === 0) return [];
  const guards = new Encounter(planet, council.faction, foes).forceFrom(ships, 1.1);
  return guards ?? (isCapital ? ships : []);
}
