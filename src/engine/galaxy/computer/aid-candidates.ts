import type { Faction } from '../faction.js';
import type { Planet } from '../planet.js';
import { isNearlyOwned, unitsToLose, unitsToOwn, worthOf } from './appraisal.js';
import type { PlanningContext } from './planning-context.js';

/** Aid that could be sent to one planet. */
interface AidCandidate {
  readonly planet: Planet;
  /** How many units the loyalty must move, and the percentage at which the aid ends. */
  readonly units: number;
  readonly untilPercent: number;
  /** What success brings, in mines × cycles. */
  readonly gain: number;
}

/** A planet that is won or lost is valued over this many cycles. */
const HORIZON_CYCLES = 200;
/** A planet that takes this many cycles to win is worth half of one that is won at once. */
const HALF_VALUE_CYCLES = 400;
/** Weights for loyalty on our own planets. Its base value is the cycles of occupation that would buy as much. */
const LOYALTY_VALUE = { owned: 5, occupied: 0.65 };
/** How many points past its loss an enemy colony is pushed, so that it is not won back at once. */
const OVERSHOOT_PERCENT = 5;
/** Standing aid scores this much higher, so that it does not keep moving between planets. */
const STANDING_AID_BONUS = 1.3;
/** The capital comes first if it would fall within this many cycles, whatever the enemy did. */
const ENDGAME_CYCLES = 150;

/** The planets that `available` materials of aid could go to, by gain per material, best first. */
export function aidCandidates(context: PlanningContext, available: number): AidCandidate[] {
  const { galaxy, faction } = context;
  const ranked: { candidate: AidCandidate; score: number }[] = [];
  for (const planet of galaxy.planets) {
    const candidate = context.isOffLimits(planet) ? null : candidateFor(context, planet, available);
    if (!candidate || candidate.units <= 0 || candidate.gain <= 0) continue;
    const bonus = planet.aidFrom(faction) > 0 ? STANDING_AID_BONUS : 1;
    ranked.push({
      candidate,
      score: (bonus * candidate.gain * planet.aidPercent(faction)) / candidate.units,
    });
  }
  return ranked.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
}

function candidateFor(
  context: PlanningContext,
  planet: Planet,
  available: number,
): AidCandidate | null {
  const { faction, enemy, fleetControl } = context;
  if (planet.capitalOf === enemy) return capitalAttack(context, planet, available);
  if (planet.controller === faction) return consolidation(context, planet);
  if (planet.occupied || fleetControl.expectedAt(planet, faction).some((fleet) => fleet.conquering))
    return null;
  if (planet.owner === enemy) return subversion(context, planet);
  return fleetControl.expectedAt(planet, enemy).length > 0
    ? null
    : expansion(context, planet, available);
}

/** The enemy can scrap its ships, so it can counter with all output that its buildings do not use. */
function capitalAttack(
  { faction, theirs }: PlanningContext,
  planet: Planet,
  available: number,
): AidCandidate {
  const units = unitsToOwn(planet, faction);
  const answer = theirs.output - theirs.usedBy.factories - theirs.usedBy.defences;
  const isEndgame = units < (planet.aidUnits(faction, available) - answer) * ENDGAME_CYCLES;
  return { planet, units, untilPercent: 100, gain: isEndgame ? Infinity : HORIZON_CYCLES };
}

/** Shortens a rebellion, or makes an owned planet hard to turn. `counterAid` handles enemy aid to the capital. */
function consolidation(context: PlanningContext, planet: Planet): AidCandidate | null {
  const { galaxy, faction, enemy, config } = context;
  const untilPercent = safePercent(context);
  const units = unitsUpTo(untilPercent, planet, faction);
  const isSafeEnough = units < (config.loyaltyBuffer * planet.loyalty.unitsPerPercent) / 2;
  if (!planet.occupied && isSafeEnough && planet.aidFrom(faction) === 0) return null;
  if (planet.capitalOf) {
    return planet.aidFrom(enemy) > 0 ? null : { planet, units, untilPercent, gain: HORIZON_CYCLES };
  }
  const cycles = units / galaxy.rules.constants.occupationUnits;
  const gain =
    worthOf(planet) * cycles * (planet.occupied ? LOYALTY_VALUE.occupied : LOYALTY_VALUE.owned);
  return { planet, units, untilPercent, gain };
}

/** A colony that is barely loyal enough is cheap to turn neutral, which also ends its project (G15, G21). */
function subversion({ galaxy, enemy, config }: PlanningContext, planet: Planet): AidCandidate {
  return {
    planet,
    units: unitsToLose(planet, enemy) + OVERSHOOT_PERCENT * planet.loyalty.unitsPerPercent,
    untilPercent: 100 - galaxy.rules.constants.ownershipPercent + OVERSHOOT_PERCENT,
    gain: config.subversionWeight * worthOf(planet) * HORIZON_CYCLES,
  };
}

function expansion(context: PlanningContext, planet: Planet, available: number): AidCandidate {
  const { faction, config } = context;
  const untilPercent = safePercent(context);
  const units = unitsUpTo(untilPercent, planet, faction);
  const weight = isNearlyOwned(planet, faction) ? 1 : config.expansionWeight;
  const discount =
    HALF_VALUE_CYCLES / (HALF_VALUE_CYCLES + units / planet.aidUnits(faction, available));
  return {
    planet,
    units,
    untilPercent,
    gain: weight * discount * worthOf(planet) * HORIZON_CYCLES,
  };
}

function safePercent({ galaxy, config }: PlanningContext): number {
  return Math.min(100, galaxy.rules.constants.ownershipPercent + config.loyaltyBuffer);
}

function unitsUpTo(percent: number, { loyalty }: Planet, faction: Faction): number {
  return percent * loyalty.unitsPerPercent - loyalty.unitsOf(faction);
}
