import type { GalaxyEvent } from '../events.js';
import { enemyOf, type Faction } from '../faction.js';
import { lackOfMaterials } from '../materials.js';
import type { Planet } from '../planet.js';
import { refuse } from '../refusals.js';
import { refuseIf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

export const DEFAULT_UNTIL_PERCENT = 100;

/** A planet's holder is told when the enemy's aid to it rises to a multiple of this, or past one. */
const REPORTED_STEP = 250;

/** G19 to G21. Aid that is raised counts as a new order (G37); otherwise it keeps its age. */
export function aid({ galaxy, faction, events }: OrderContext, order: OrderOf<'aid'>): OrderResult {
  const { materials } = order;
  const untilPercent = order.untilPercent ?? DEFAULT_UNTIL_PERCENT;
  const planet = galaxy.planet(order.planetId);
  if (!Number.isInteger(materials) || materials < 0) {
    refuse('invalid-order', 'Aid is a whole number of materials, 0 or more.');
  }
  if (!Number.isFinite(untilPercent) || untilPercent < 0 || untilPercent > 100) {
    refuse('invalid-order', 'untilPercent runs from 0 to 100.');
  }
  const standing = planet.aid[faction];
  const rise = materials - planet.aidFrom(faction);
  if (rise > 0) {
    const what = standing ? `Raising the aid to ${materials}` : 'The aid';
    refuseIf(lackOfMaterials(what, rise, galaxy.materials(faction).free));
  }

  if (materials === 0) {
    planet.aid[faction] = null;
    return {};
  }
  const serial = standing && rise <= 0 ? standing.serial : galaxy.serials.nextAid(faction);
  planet.aid[faction] = { materials, untilPercent, serial };
  warnOfAid(planet, faction, standing?.materials ?? 0, events);
  return {};
}

/** G21: warns a planet's holder of the enemy's aid, which has just changed from `before`. */
export function warnOfAid(
  planet: Planet,
  faction: Faction,
  before: number,
  events: GalaxyEvent[],
): void {
  const materials = planet.aidFrom(faction);
  const holder = enemyOf(faction);
  if (planet.controller !== holder || materials <= before) return;
  const farAidPercent = planet.aidPercent(faction);
  const share = farAidPercent < 100 && { farAidPercent };
  const details = { faction, planetId: planet.id, materials, ...share };
  if (before === 0 && planet.owner === holder) {
    events.push({ type: 'planet-courted', ...details });
  } else if (passesMark(before, materials) || overtakes(planet, faction, before)) {
    events.push({ type: 'aid-raised', ...details, previous: before });
  }
}

/** The thresholds are fixed, so that many small rises are reported just like one large one. */
function passesMark(previous: number, materials: number): boolean {
  return Math.floor(materials / REPORTED_STEP) > Math.floor(previous / REPORTED_STEP);
}

/** Whether `faction`'s aid now moves more loyalty than its enemy's, as its `previous` aid did not. */
function overtakes(planet: Planet, faction: Faction, previous: number): boolean {
  const enemyUnits = planet.aidUnits(enemyOf(faction));
  return planet.aidUnits(faction, previous) <= enemyUnits && planet.aidUnits(faction) > enemyUnits;
}
