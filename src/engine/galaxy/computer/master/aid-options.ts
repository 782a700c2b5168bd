import type { Planet } from '../../planet.js';
import { unitsToLose, unitsToOwn } from '../appraisal.js';
import { enemyAidAtHand, enemyAidLimit } from '../estimates.js';
import type { PlanningContext } from '../planning-context.js';
import { TUNING } from './tuning.js';
import { discount, valueOf } from './valuation.js';

/** Aid that could be sent to one planet. */
interface AidOption {
  readonly planet: Planet;
  /** How many units the loyalty must move toward us. If negative, it may move that far away. */
  readonly units: number;
  /** The value gained per unit of loyalty. */
  readonly payoff: number;
}

/** The enemy's capital comes first if it would fall within this many cycles, whatever the enemy did. */
const ENDGAME_CYCLES = 150;
/** Before that, it gets the aid that has no better payoff than this. */
const CAPITAL_PAYOFF = 0.1;
/** A colony's safe margin has this many points of loyalty to spare. */
const MARGIN_PERCENT = 0.2;
/** It stays out of a contest that would take this share of its budget, so that a contest never stops its growth. */
const CONTEST_LIMIT = 0.8;

/** The margin of loyalty that keeps a colony ours until we can answer, whatever aid the enemy starts. */
export function safeMargin(context: PlanningContext, planet: Planet): number {
  const { enemy, config } = context;
  const { totalUnits, ownershipUnits, unitsPerPercent } = planet.loyalty;
  const perCycle = planet.aidUnits(enemy, enemyAidAtHand(context));
  const wanted = perCycle * config.interval + MARGIN_PERCENT * unitsPerPercent;
  return Math.min(wanted, totalUnits - ownershipUnits);
}

/** Every use for the rest of the budget as aid, with the most value per material first. */
export function aidOptions(context: PlanningContext): AidOption[] {
  const { galaxy, faction } = context;
  const scoreOf = ({ planet, payoff }: AidOption) =>
    payoff * planet.aidPercent(faction) * (planet.aid[faction] ? TUNING.standingAidBonus : 1);
  return galaxy.planets
    .flatMap((planet) => optionAt(context, planet) ?? [])
    .map((option) => ({ option, score: scoreOf(option) }))
    .sort((a, b) => b.score - a.score)
    .map(({ option }) => option);
}

/** Aid cannot end an enemy's occupation, and `holdColonies` looks after our own planets. */
function optionAt(context: PlanningContext, planet: Planet): AidOption | null {
  const { faction, enemy, budget } = context;
  if (planet.occupied || planet.owner === faction) return null;
  const available = budget.unitsLeftAt(planet);
  if (planet.capitalOf) return onCapital(context, planet, available);
  if (planet.aidUnits(enemy) >= available * CONTEST_LIMIT) return null;
  const denial = toDeny(context, planet);
  if (planet.owner === enemy) return denial;
  const gain = toWin(context, planet, available);
  return denial && denial.payoff > gain.payoff ? denial : gain;
}

/** The capital gets all that is left, since a little unseen aid would undo an exact amount. */
function onCapital(context: PlanningContext, planet: Planet, available: number): AidOption {
  const lead = available - enemyAidLimit(context);
  const isEndgame = unitsToOwn(planet, context.faction) < lead * ENDGAME_CYCLES;
  return { planet, units: Infinity, payoff: isEndgame ? Infinity : CAPITAL_PAYOFF };
}

/** Turns an enemy colony neutral, or keeps the enemy from winning a planet that it nearly has. */
function toDeny(context: PlanningContext, planet: Planet): AidOption | null {
  const { faction, enemy, config } = context;
  // Where its aid counts for more than ours, the enemy would undo ours for less than it costs.
  if (planet.aidPercent(faction) < planet.aidPercent(enemy)) return null;
  const rival = planet.aidUnits(enemy);
  const overshoot = TUNING.overshootPercent * planet.loyalty.unitsPerPercent;
  const units = unitsToLose(planet, enemy) + overshoot;
  if (units + rival * config.interval <= 0 || planet.orbit[faction].hasShips) return null;
  const cost = Math.max(units, overshoot) + rival * TUNING.contestCycles;
  return { planet, units, payoff: (config.subversionWeight * valueOf(context, planet)) / cost };
}

function toWin(context: PlanningContext, planet: Planet, available: number): AidOption {
  const { faction, enemy, fleetControl } = context;
  const units = unitsToOwn(planet, faction) + safeMargin(context, planet);
  const weight = fleetControl.expectedAt(planet, enemy).length > 0 ? TUNING.watchedShare : 1;
  const value =
    weight * valueOf(context, planet) * discount(units / (available - planet.aidUnits(enemy)));
  return { planet, units, payoff: value / units };
}
