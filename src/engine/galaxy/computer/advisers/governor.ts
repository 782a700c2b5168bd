import { unitsToLose } from '../appraisal.js';
import type { Council } from '../council.js';
import { liquidate } from '../liquidate.js';

/** Enemy aid is matched once it would, unopposed, take a planet within this many cycles. */
const ALARM = { planet: 25, capital: 120 };
/** With the capital this few cycles from defecting, ships and buildings are given up for aid. */
const PANIC = 30;

/** Counters the enemy's aid to our planets, the capital first. */
export function governor(council: Council): void {
  const { galaxy, faction, enemy, capital, budget, doctrine } = council;
  const untilPercent = galaxy.rules.constants.ownershipPercent + doctrine.cushion;

  const siege = capital.aidFrom(enemy);
  const margin = unitsToLose(capital, faction);
  if (margin < siege * (ALARM.capital + doctrine.interval)) {
    if (margin < (siege - budget.left) * (PANIC + doctrine.interval)) liquidate(council, siege);
    budget.pledge(capital, siege, 1);
  }

  for (const planet of council.owned) {
    const courtship = planet.aidFrom(enemy);
    if (planet === capital || courtship === 0 || courtship > budget.left) continue;
    const isSlipping =
      unitsToLose(planet, faction) < courtship * (ALARM.planet + doctrine.interval);
    if (isSlipping) budget.pledge(planet, courtship, untilPercent);
  }
}
