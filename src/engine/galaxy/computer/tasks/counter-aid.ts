import { unitsToLose } from '../appraisal.js';
import { enemyAidAtHand, enemyAidLimit } from '../estimates.js';
import { freeMaterials } from '../free-materials.js';
import type { PlanningContext } from '../planning-context.js';

/** Enemy aid to a colony is answered once it would take the colony within this many cycles. */
const ALARM_CYCLES = 25;
/** With the capital this few cycles from defecting, ships and buildings are given up for aid. */
const EMERGENCY_CYCLES = 30;
/** A colony is given up if the whole budget could not keep it for this many cycles. */
const GIVE_UP_CYCLES = 4;
/** Aid with this `untilPercent` ends by itself as soon as the enemy's does (G20). */
const WHILE_CONTESTED = 0;

/** Counters enemy aid to our colonies, but only once a colony is close to being lost. */
export function counterAid({ faction, enemy, owned, budget, config }: PlanningContext): void {
  for (const planet of owned) {
    const theirs = planet.aidUnits(enemy);
    if (planet.capitalOf || theirs === 0) continue;
    const margin = unitsToLose(planet, faction);
    if (margin < (theirs - budget.unitsLeftAt(planet)) * GIVE_UP_CYCLES) continue;
    budget.addAid(planet, theirs - margin / (ALARM_CYCLES + config.interval), WHILE_CONTESTED);
  }
}

/**
 * Restores the loyalty of a colony that the enemy could turn within two plans. It goes by the loyalty
 * alone, so it also answers aid that is sent only between plans.
 */
export function restoreLoyalty(context: PlanningContext): void {
  const { faction, enemy, owned, budget, config } = context;
  const atHand = enemyAidAtHand(context);
  for (const planet of owned) {
    const { unitsPerPercent, ownershipUnits } = planet.loyalty;
    const threat = 2 * config.interval * planet.aidUnits(enemy, atHand);
    const safeMargin = Math.min(threat, config.loyaltyBuffer * unitsPerPercent);
    const lacking = safeMargin - unitsToLose(planet, faction);
    if (planet.capitalOf || lacking <= 0 || planet.aidUnits(enemy) > budget.unitsLeftAt(planet))
      continue;
    const untilPercent = Math.min(100, ownershipUnits / unitsPerPercent + config.loyaltyBuffer);
    budget.addAid(planet, lacking / config.interval - budget.plannedUnits(planet), untilPercent);
  }
}

/**
 * Keeps the capital from defecting. It answers the aid that it sees, and also the loyalty that has been
 * lost, so the enemy gains nothing by sending aid only between two plans.
 */
export function keepCapitalLoyal(context: PlanningContext): void {
  const { faction, enemy, capital, budget, config } = context;
  // One unit more than the margin would lose the capital.
  const margin = unitsToLose(capital, faction) + 1;
  const seen = capital.aidUnits(enemy);
  const againstSeen = margin <= seen * (config.capitalAlarmCycles + config.interval) ? seen : 0;
  const againstUnseen = aidAgainstUnseen(context, margin);
  const wanted = Math.max(againstSeen, againstUnseen);
  if (wanted <= 0) return;
  if (margin <= (wanted - budget.left) * (EMERGENCY_CYCLES + config.interval)) {
    freeMaterials(context, wanted);
  }
  budget.addAid(capital, wanted, againstUnseen > 0 ? 100 : WHILE_CONTESTED);
}

/** The aid that keeps a safe margin until the next plan, even if the enemy sends all that it can meanwhile. */
function aidAgainstUnseen(context: PlanningContext, margin: number): number {
  const { capital, config } = context;
  const possible = enemyAidLimit(context);
  const fullMargin = capital.loyalty.ownershipUnits;
  // Aid to a fully loyal capital is lost, so it pays only if the capital could fall before the next plan.
  if (margin > fullMargin)
    return context.seesEveryOrder ? 0 : possible - fullMargin / config.interval;
  const safeMargin = Math.min(possible * config.capitalAlarmCycles, fullMargin / 2);
  return Math.min(possible, possible - (margin - safeMargin) / config.interval);
}
