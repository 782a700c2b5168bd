import type { Faction } from '../faction.js';
import type { Planet } from '../planet.js';
import { isNearlyOwned, unitsToLose, unitsToOwn, worthOf } from './appraisal.js';
import type { Council } from './council.js';

/** Aid that could be sent to one planet. */
interface Suit {
  readonly planet: Planet;
  /** How far it must move the loyalty, and where that ends. */
  readonly units: number;
  readonly untilPercent: number;
  /** What success brings, in mines × cycles. */
  readonly gain: number;
}

/** For about this many cycles, a planet won or lost makes a difference. */
const HORIZON = 200;
/** A planet that takes this many cycles to win is worth half of one that is won at once. */
const PATIENCE = 400;
/** What loyalty is worth on a planet that we own, and on one that we occupy, beside the cycles that it saves. */
const UPKEEP = { owned: 5, occupied: 0.65 };
/** How many points past its loss an enemy colony is pushed, so that it is not won back at once. */
const OVERSHOOT = 5;
/** Aid that is flowing is worth this much more, so that it stays where it is. */
const CONSTANCY = 1.3;
/** The capital comes first if it would fall within this many cycles, whatever the enemy did. */
const ENDGAME = 150;

/** What `purse` materials of aid could do, with the most gain for a unit of loyalty first. */
export function suitsOf(council: Council, purse: number): Suit[] {
  const { galaxy, faction } = council;
  const ranked: { suit: Suit; score: number }[] = [];
  for (const planet of galaxy.planets) {
    const suit = council.spares(planet) ? null : suitFor(council, planet, purse);
    if (!suit || suit.units <= 0 || suit.gain <= 0) continue;
    const constancy = planet.aidFrom(faction) > 0 ? CONSTANCY : 1;
    ranked.push({ suit, score: (constancy * suit.gain) / suit.units });
  }
  return ranked.sort((a, b) => b.score - a.score).map(({ suit }) => suit);
}

function suitFor(council: Council, planet: Planet, purse: number): Suit | null {
  const { faction, enemy, navy } = council;
  if (planet.capitalOf === enemy) return siege(council, planet, purse);
  if (planet.controller === faction) return upkeep(council, planet);
  if (planet.occupied || navy.expectedAt(planet, faction).some((fleet) => fleet.conquering))
    return null;
  if (planet.owner === enemy) return subversion(council, planet);
  return navy.expectedAt(planet, enemy).length > 0 ? null : courtship(council, planet, purse);
}

/** The enemy can answer with all the output that his buildings leave him, since ships can be scrapped. */
function siege({ faction, theirs }: Council, planet: Planet, purse: number): Suit {
  const units = unitsToOwn(planet, faction);
  const answer = theirs.output - theirs.usedBy.factories - theirs.usedBy.defences;
  const isEndgame = units < (purse - answer) * ENDGAME;
  return { planet, units, untilPercent: 100, gain: isEndgame ? Infinity : HORIZON };
}

/** Shortens a rebellion, or makes an owned planet hard to turn. A siege of the capital is the governor's. */
function upkeep(council: Council, planet: Planet): Suit | null {
  const { galaxy, faction, enemy, doctrine } = council;
  const untilPercent = safePercent(council);
  const units = unitsUpTo(untilPercent, planet, faction);
  const isSafeEnough = units < (doctrine.cushion * planet.loyalty.unitsPerPercent) / 2;
  if (!planet.occupied && isSafeEnough && planet.aidFrom(faction) === 0) return null;
  if (planet.capitalOf) {
    return planet.aidFrom(enemy) > 0 ? null : { planet, units, untilPercent, gain: HORIZON };
  }
  const cycles = units / galaxy.rules.constants.occupationUnits;
  const gain = worthOf(planet) * cycles * (planet.occupied ? UPKEEP.occupied : UPKEEP.owned);
  return { planet, units, untilPercent, gain };
}

/** A colony that is barely loyal enough is cheap to turn neutral, which also ends its project (G15, G21). */
function subversion({ galaxy, enemy, doctrine }: Council, planet: Planet): Suit {
  return {
    planet,
    units: unitsToLose(planet, enemy) + OVERSHOOT * planet.loyalty.unitsPerPercent,
    untilPercent: 100 - galaxy.rules.constants.ownershipPercent + OVERSHOOT,
    gain: doctrine.intrigue * worthOf(planet) * HORIZON,
  };
}

function courtship(council: Council, planet: Planet, purse: number): Suit {
  const { faction, doctrine } = council;
  const untilPercent = safePercent(council);
  const units = unitsUpTo(untilPercent, planet, faction);
  const keenness = isNearlyOwned(planet, faction) ? 1 : doctrine.ambition;
  const promptness = PATIENCE / (PATIENCE + units / purse);
  return { planet, units, untilPercent, gain: keenness * promptness * worthOf(planet) * HORIZON };
}

function safePercent({ galaxy, doctrine }: Council): number {
  return Math.min(100, galaxy.rules.constants.ownershipPercent + doctrine.cushion);
}

function unitsUpTo(percent: number, { loyalty }: Planet, faction: Faction): number {
  return percent * loyalty.unitsPerPercent - loyalty.unitsOf(faction);
}
