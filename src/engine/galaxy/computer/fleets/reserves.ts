import type { Planet } from '../../planet.js';
import type { Ship } from '../../squadron.js';
import type { PlanningContext } from '../planning-context.js';
import { BattleForecast } from './battle-forecast.js';
import { shipsIn } from './fleet-control.js';

/** Ships at one planet that have nothing to do there, largest first. */
export interface Reserve {
  readonly planet: Planet;
  ships: Ship[];
}

/** A ship with less of its endurance than this waits for repairs before it fights again. */
const MIN_HEALTH = 0.6;
/** Ships stay to meet an enemy who is no more cycles away than this. */
const GUARD_CYCLES = 25;

/** In a shortage nothing is repaired (G11), so every ship fights on. */
export function needsRepair({ galaxy, faction }: PlanningContext, ship: Ship): boolean {
  return ship.endurance < MIN_HEALTH * ship.type.endurance && !galaxy.shortage[faction];
}

/** Our ships that are not fighting, holding an occupation, awaiting an attack or under repair. */
export function reservesOf(context: PlanningContext): Reserve[] {
  const { galaxy, faction } = context;
  const reserves: Reserve[] = [];
  for (const planet of galaxy.planets) {
    const presence = planet.orbit[faction];
    if (!presence.hasShips || planet.inBattle || presence.conquering) continue;
    let ships = shipsIn(presence.fleets).toSorted((a, b) => b.endurance - a.endurance);
    if (planet.occupied) ships = without(ships, [cheapest(ships)]);
    if (planet.controller === faction) ships = without(ships, guardsAt(context, planet, ships));
    if (planet.owner === faction) ships = ships.filter((ship) => !needsRepair(context, ship));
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
function guardsAt(context: PlanningContext, planet: Planet, ships: Ship[]): Ship[] {
  const isCapital = planet === context.capital;
  const foes = context.fleetControl.expectedAt(
    planet,
    context.enemy,
    isCapital ? Infinity : GUARD_CYCLES,
  );
  if (foes.length === 0 || ships.length === 0) return [];
  const guards = new BattleForecast(planet, context.faction, foes).forceFrom(ships, 1.1);
  return guards ?? (isCapital ? ships : []);
}
