import { unitsToLose } from '../appraisal.js';
import type { Council } from '../council.js';
import { liquidate } from '../liquidate.js';

/** The enemy's aid is answered once it would take the planet within this many cycles. */
const ALARM = { colony: 25, capital: 120 };
/** With the capital this few cycles from defecting, ships and buildings are given up for aid. */
const PANIC = 30;
/** A colony that would not last this many cycles, with all that we have, is let go. */
const HOPELESS = 4;
/** Aid with this aim ends by itself as soon as the enemy's does (G20). */
const WHILE_CONTESTED = 0;

/** Counters the enemy's aid to our planets. Until the alarm, their loyalty pays while our materials work. */
export function governor(council: Council): void {
  keepCapital(council);
  const { faction, enemy, budget, doctrine } = council;
  for (const planet of council.owned) {
    const theirs = planet.aidFrom(enemy);
    if (planet.capitalOf || theirs === 0) continue;
    const margin = unitsToLose(planet, faction);
    if (margin < (theirs - budget.left) * HOPELESS) continue;
    budget.pledge(planet, theirs - margin / (ALARM.colony + doctrine.interval), WHILE_CONTESTED);
  }
}

function keepCapital(council: Council): void {
  const { faction, enemy, capital, budget, doctrine } = council;
  const siege = capital.aidFrom(enemy);
  // One unit more than the margin would lose the capital.
  const margin = unitsToLose(capital, faction) + 1;
  if (siege === 0 || margin > siege * (ALARM.capital + doctrine.interval)) return;
  if (margin <= (siege - budget.left) * (PANIC + doctrine.interval)) liquidate(council, siege);
  budget.pledge(capital, siege, WHILE_CONTESTED);
}
