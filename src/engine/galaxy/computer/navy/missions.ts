import type { Planet } from '../../planet.js';
import { unitsToOwn, worthOf } from '../appraisal.js';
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

function rescue({ galaxy, faction, enemy, navy }: Council, planet: Planet): Mission | null {
  const foes = navy.boundFor(planet, enemy);
  if (foes.length === 0) return null;
  const encounter = new Encounter(planet, faction, navy.expectedAt(planet, enemy));
  if (encounter.isWonBy(shipsIn(navy.expectedAt(planet, faction)))) return null;
  const deadline = Math.max(...foes.map(({ journey }) => journey!.arrivesAt)) - galaxy.cycle;
  return { planet, encounter, value: worthOf(planet), deadline };
}

function invasion(council: Council, planet: Planet): Mission | null {
  const { faction, enemy, navy } = council;
  if (council.spares(planet) || navy.boundFor(planet, faction).length > 0) return null;
  if (planet.orbit[faction].conquering || (planet.inBattle && planet.orbit[faction].hasShips))
    return null;
  // Conquest would throw away the loyalty that our aid is buying (G22).
  if (!planet.controller && planet.aidFrom(faction) > planet.aidFrom(enemy)) return null;
  const encounter = new Encounter(planet, faction, navy.expectedAt(planet, enemy));
  return { planet, encounter, value: valueOfTaking(council, planet), deadline: Infinity };
}

function valueOfTaking({ galaxy, faction, enemy, doctrine }: Council, planet: Planet): number {
  if (planet.capitalOf) return VICTORY;
  const { conquestPercent, occupationUnits } = galaxy.rules.constants;
  const { loyalty } = planet;
  const resentment = Math.min(conquestPercent * loyalty.unitsPerPercent, loyalty.unitsOf(faction));
  const isLiberation = planet.rightfulOwner === faction;
  const rebellion = isLiberation ? 0 : (unitsToOwn(planet, faction) + resentment) / occupationUnits;
  const gained = (worthOf(planet) * PATIENCE) / (PATIENCE + rebellion);
  const denied = planet.controller === enemy ? worthOf(planet) * (planet.occupied ? 0.4 : 1) : 0;
  return gained + doctrine.spite * denied;
}
