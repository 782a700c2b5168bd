import type { Faction } from '../../faction.js';
import type { Planet } from '../../planet.js';
import { isNearlyOwned, rebellionAfterConquest, unitsToOwn, worthOf } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { BattleForecast } from './battle-forecast.js';
import { shipsIn } from './fleet-control.js';

/** A planet to take or to save. */
export interface Mission {
  readonly planet: Planet;
  readonly forecast: BattleForecast;
  /** In mines. */
  readonly value: number;
  /** Ships that need more cycles than this come too late. */
  readonly deadline: number;
}

const CAPITAL_VALUE = 10_000;
/** A planet that takes this many cycles to pacify is worth half of one that yields at once. */
const HALF_VALUE_CYCLES = 100;

/** Every mission to which no ships of ours are assigned yet. */
export function missionsOf(context: PlanningContext): Mission[] {
  const missions: Mission[] = [];
  for (const planet of context.galaxy.planets) {
    const isOurs = planet.controller === context.faction;
    const mission = isOurs ? rescue(context, planet) : invasion(context, planet);
    if (mission) missions.push(mission);
  }
  return missions;
}

function rescue(
  { galaxy, faction, enemy, fleetControl, config }: PlanningContext,
  planet: Planet,
): Mission | null {
  const foes = fleetControl.boundFor(planet, enemy);
  if (foes.length === 0) return null;
  const forecast = new BattleForecast(planet, faction, fleetControl.expectedAt(planet, enemy));
  if (forecast.isWonBy(shipsIn(fleetControl.expectedAt(planet, faction)))) return null;
  const deadline = Math.max(...foes.map(({ journey }) => journey!.arrivesAt)) - galaxy.cycle;
  return { planet, forecast, value: worthOf(planet) * (1 + config.raidWeight), deadline };
}

function invasion(context: PlanningContext, planet: Planet): Mission | null {
  const { faction, enemy, fleetControl } = context;
  if (
    context.isOffLimits(planet) ||
    isUnderAttack(context, planet) ||
    isBetterAided(context, planet)
  )
    return null;
  const forecast = new BattleForecast(planet, faction, fleetControl.expectedAt(planet, enemy));
  return { planet, forecast, value: valueOfTaking(context, planet), deadline: Infinity };
}

function isUnderAttack({ faction, fleetControl }: PlanningContext, planet: Planet): boolean {
  const { hasShips, conquering } = planet.orbit[faction];
  return (
    conquering || (hasShips && planet.inBattle) || fleetControl.boundFor(planet, faction).length > 0
  );
}

/** Conquest would throw away the loyalty that aid has bought (G22). */
function isBetterAided({ faction, enemy, config }: PlanningContext, planet: Planet): boolean {
  if (planet.controller || config.aidLimit === 0) return false;
  return planet.aidUnits(faction) > planet.aidUnits(enemy) || isNearlyOwned(planet, faction);
}

/** We gain the planet only when its rebellion is over, but the enemy loses it at once. */
function valueOfTaking(
  { galaxy, faction, enemy, config }: PlanningContext,
  planet: Planet,
): number {
  if (planet.capitalOf) return CAPITAL_VALUE;
  const rebellion = rebellionAfterConquest(galaxy, planet, faction);
  return (
    worthOf(planet) *
    (HALF_VALUE_CYCLES / (HALF_VALUE_CYCLES + rebellion) +
      config.raidWeight * stakeOf(enemy, planet))
  );
}

/** How much of the planet `faction` has won, from 0 to 1. Loyalty that it has stopped buying counts half. */
function stakeOf(faction: Faction, planet: Planet): number {
  if (planet.controller) return 1;
  const { totalUnits, ownershipUnits } = planet.loyalty;
  const won = 1 - unitsToOwn(planet, faction) / (ownershipUnits - totalUnits / 2);
  return Math.max(0, won) * (planet.aidFrom(faction) > 0 ? 1 : 0.5);
}
