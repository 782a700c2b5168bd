import type { Planet } from '../../planet.js';
import { unitsToLose, unitsToOwn } from '../appraisal.js';
import { enemyAidAtHand, enemyAidLimit } from '../estimates.js';
import type { PlanningContext } from '../planning-context.js';
import { TUNING } from './tuning.js';
import { discount, valueOf, valueToUs } from './valuation.js';

/** Aid that could be sent to one planet. */
interface AidOption {
  readonly planet: Planet;
  /** How many units the loyalty must move toward us. If negative, it may move that far away. */
  readonly units: number;
  /** The value gained per unit of loyalty. */
  readonly payoff: number;
}

/** The enemy's capital comes first if it would fall within this many cycles, whatever the enemy did. */
const ENDGAME_CYCLES = 120;
/** Before that, it gets the aid that has no better payoff than this. */
const CAPITAL_PAYOFF = 0.15;
/** Standing aid scores this much higher, so that it does not keep moving between planets. */
const STANDING_AID_BONUS = 1.25;
/** It stays out of a contest in which the enemy already sends this share of what we could. */
const CONTEST_LIMIT = 0.9;
/** Aid prepares for a liberation once our ships are this few cycles away. */
const LIBERATION_CYCLES = 20;
/** A neutral planet that enemy ships are at or bound for is worth this share of its value. */
const WATCHED_SHARE = 0.4;

/** The margin of loyalty that keeps a colony ours until we can answer, whatever aid the enemy starts. */
export function safeMargin(context: PlanningContext, { loyalty }: Planet): number {
  const againstAid = enemyAidAtHand(context) * (context.config.interval + TUNING.marginCycles);
  const wanted = againstAid + TUNING.marginPercent * loyalty.unitsPerPercent;
  return Math.min(wanted, loyalty.totalUnits - loyalty.ownershipUnits);
}

/** Every use for `available` materials of aid, with the best payoff first. */
export function aidOptions(context: PlanningContext, available: number): AidOption[] {
  const options: AidOption[] = [];
  for (const planet of context.galaxy.planets) {
    const option = optionAt(context, planet, available);
    if (!option || option.payoff <= 0) continue;
    const isStanding = planet.aidFrom(context.faction) > 0;
    options.push(isStanding ? { ...option, payoff: option.payoff * STANDING_AID_BONUS } : option);
  }
  return options.sort((a, b) => b.payoff - a.payoff);
}

function optionAt(context: PlanningContext, planet: Planet, available: number): AidOption | null {
  const { faction, enemy } = context;
  if (planet.capitalOf)
    return planet.capitalOf === enemy ? onCapital(context, planet, available) : null;
  if (planet.occupied) {
    return planet.controller === faction ? toPacify(context, planet) : toLiberate(context, planet);
  }
  if (planet.owner === faction) return toSecure(context, planet);
  if (planet.aidFrom(enemy) >= available * CONTEST_LIMIT) return null;
  const denial = toDeny(context, planet);
  if (planet.owner === enemy) return denial;
  const gain = toWin(context, planet, available);
  return gain && (!denial || gain.payoff > denial.payoff) ? gain : denial;
}

function onCapital(context: PlanningContext, planet: Planet, available: number): AidOption {
  const units = unitsToOwn(planet, context.faction);
  const isEndgame = units < (available - enemyAidLimit(context)) * ENDGAME_CYCLES;
  return { planet, units, payoff: isEndgame ? Infinity : CAPITAL_PAYOFF };
}

/** Aid shortens a rebellion, so the planet's output starts sooner. */
function toPacify(context: PlanningContext, planet: Planet): AidOption {
  const { occupationUnits } = context.galaxy.rules.constants;
  const units = unitsToOwn(planet, context.faction);
  const perCycle = valueToUs(context, planet) / TUNING.horizonCycles;
  const payoff =
    (TUNING.pacifyWeight * perCycle * discount(units / occupationUnits)) / occupationUnits;
  return { planet, units: units + safeMargin(context, planet), payoff };
}

/** A planet that is loyal to us when we beat its occupier is ours at once, with no rebellion (G24). */
function toLiberate(context: PlanningContext, planet: Planet): AidOption | null {
  const { galaxy, faction, fleetControl } = context;
  if (fleetControl.expectedAt(planet, faction, LIBERATION_CYCLES).length === 0) return null;
  const { occupationUnits, conquestPercent } = galaxy.rules.constants;
  const units = unitsToOwn(planet, faction) + (occupationUnits * LIBERATION_CYCLES) / 2;
  if (units <= 0) return null;
  const rebellion = (conquestPercent * planet.loyalty.unitsPerPercent + units) / occupationUnits;
  const saved = valueToUs(context, planet) * (1 - discount(rebellion));
  return { planet, units, payoff: (TUNING.liberationWeight * saved) / units };
}

/** Loyalty beyond the safe margin lets a colony outlast more aid than we could match. */
function toSecure(context: PlanningContext, planet: Planet): AidOption | null {
  const { loyalty } = planet;
  const buffer = context.config.loyaltyBuffer * loyalty.unitsPerPercent;
  const units =
    Math.min(buffer, loyalty.totalUnits - loyalty.ownershipUnits) -
    unitsToLose(planet, context.faction);
  if (units <= 0) return null;
  return {
    planet,
    units,
    payoff: (TUNING.bufferWeight * valueOf(context, planet)) / (loyalty.totalUnits / 4),
  };
}

/** Turns an enemy colony neutral, or keeps the enemy from winning a planet that it nearly has. */
function toDeny(context: PlanningContext, planet: Planet): AidOption | null {
  const { enemy, config } = context;
  const rival = planet.aidFrom(enemy);
  const overshoot = TUNING.overshootPercent * planet.loyalty.unitsPerPercent;
  const units = unitsToLose(planet, enemy) + overshoot;
  if (units + rival * config.interval <= 0 || planet.orbit[context.faction].hasShips) return null;
  const cost = Math.max(units, overshoot) + rival * TUNING.contestCycles;
  return { planet, units, payoff: (config.subversionWeight * valueOf(context, planet)) / cost };
}

function toWin(context: PlanningContext, planet: Planet, available: number): AidOption | null {
  const { faction, enemy, config, fleetControl } = context;
  if (fleetControl.expectedAt(planet, faction).some((fleet) => fleet.conquering)) return null;
  const units = unitsToOwn(planet, faction) + safeMargin(context, planet);
  const weight =
    config.expansionWeight *
    (fleetControl.expectedAt(planet, enemy).length > 0 ? WATCHED_SHARE : 1);
  const value = weight * valueToUs(context, planet) * discount(units / available);
  return { planet, units, payoff: value / units };
}
