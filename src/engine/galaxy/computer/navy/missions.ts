import type { Faction } from '../../faction.js';
import type { Planet } from '../../planet.js';
import { isNearlyOwned, unitsToOwn, worthOf } from '../appraisal.js';
import type { Council } from '../council.js';
import { Encounter } from './encounter.js';
import { shipsIn } from './navy.js';

/** A planet to take or to save. */
export interface Mission {
  readonly planet: Planet;
  readonly encounter: Encounter;
  /** In mines. */
  readonly value: number;
  /** Ships that need more cycles than this come too late. */
  readonly deadline: number;
}

const VICTORY = 10_000;
/** A planet that takes this many cycles to pacify is worth half of one that yields at once. */
const PATIENCE = 100;

/** Every mission that no ships of ours have in hand. */
export function missionsOf(council: Council): Mission[] {
  const missions: Mission[] = [];
  for (const planet of council.galaxy.planets) {
    const isOurs = planet.controller === council.faction;
    const mission = isOurs ? rescue(council, planet) : invasion(council, planet);
    if (mission) missions.push(mission);
  }
  return missions;
}

function rescue(
  { galaxy, faction, enemy, navy, doctrine }: Council,
  planet: Planet,
): Mission | null {
  const foes = navy.boundFor(planet, enemy);
  if (foes.length === 0) return null;
  const encounter = new Encounter(planet, faction, navy.expectedAt(planet, enemy));
  if (encounter.isWonBy(shipsIn(navy.expectedAt(planet, faction)))) return null;
  const deadline = Math.max(...foes.map(({ journey }) => journey!.arrivesAt)) - galaxy.cycle;
  return { planet, encounter, value: worthOf(planet) * (1 + doctrine.spite), deadline };
}

function invasion(council: Council, planet: Planet): Mission | null {
  const { faction, enemy, navy } = council;
  if (council.spares(planet) || isUnderAttack(council, planet) || isBetterAided(council, planet))
    return null;
  const encounter = new Encounter(planet, faction, navy.expectedAt(planet, enemy));
  return { planet, encounter, value: valueOfTaking(council, planet), deadline: Infinity };
}

function isUnderAttack({ faction, navy }: Council, planet: Planet): boolean {
  const { hasShips, conquering } = planet.orbit[faction];
  return conquering || (hasShips && planet.inBattle) || navy.boundFor(planet, faction).length > 0;
}

/** Conquest would throw away the loyalty that aid has bought (G22). */
function isBetterAided({ faction, enemy, doctrine }: Council, planet: Planet): boolean {
  if (planet.controller || doctrine.aidLimit === 0) return false;
  return planet.aidFrom(faction) > planet.aidFrom(enemy) || isNearlyOwned(planet, faction);
}

/** We gain the planet only when its rebellion is over, but the enemy loses it at once. */
function valueOfTaking({ galaxy, faction, enemy, doctrine }: Council, planet: Planet): number {
  if (planet.capitalOf) return VICTORY;
  const { conquestPercent, occupationUnits } = galaxy.rules.constants;
  const { loyalty } = planet;
  const resentment = Math.min(conquestPercent * loyalty.unitsPerPercent, loyalty.unitsOf(faction));
  const isLiberation = planet.rightfulOwner === faction;
  const rebellion = isLiberation ? 0 : (unitsToOwn(planet, faction) + resentment) / occupationUnits;
  return (
    worthOf(planet) * (PATIENCE / (PATIENCE + rebellion) + doctrine.spite * stakeOf(enemy, planet))
  );
}

/** How much of the planet `faction` has won, from 0 to 1. Loyalty that it has stopped buying counts half. */
function stakeOf(faction: Faction, planet: Planet): number {
  if (planet.controller) return 1;
  const { totalUnits, ownershipUnits } = planet.loyalty;
  const won = 1 - unitsToOwn(planet, faction) / (ownershipUnits - totalUnits / 2);
  return Math.max(0, won) * (planet.aidFrom(faction) > 0 ? 1 : 0.5);
}
