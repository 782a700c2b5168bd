import { type PlanetView, type Turn, valueOf } from '../turn.js';
import type { Script } from './parameters.js';

/** It pushes an enemy colony this far, in percent of loyalty to itself. */
const SUBVERTED = 30;

export function spendOnAid(turn: Turn, script: Script): void {
  const { enemy, view } = turn;
  for (const planet of turn.owned) {
    const theirs = planet.aidUnits[enemy];
    const isInDanger = -turn.unitsUpTo(75, planet) < theirs * script.counterWithin;
    if (!planet.capitalOf && isInDanger) turn.aid(planet, theirs, script.loyalty);
  }
  const goals = view.planets.flatMap((planet) => goalAt(turn, script, planet) ?? []);
  for (const { planet, units, until } of goals.sort((a, b) => b.score - a.score)) {
    turn.aid(planet, units / Math.max(5, turn.pace) + planet.aidUnits[enemy], until);
  }
  turn.aid(turn.enemyCapital, Infinity);
}

interface Goal {
  planet: PlanetView;
  units: number;
  until: number;
  score: number;
}

function goalAt(turn: Turn, script: Script, planet: PlanetView): Goal | null {
  const { cycle, me, enemy } = turn;
  if (planet.capitalOf || planet.status === 'rebellion') return null;
  const until = planet.controller === enemy ? SUBVERTED : script.loyalty;
  const units = turn.unitsUpTo(until, planet);
  const isOurs = planet.controller === me;
  if (!isOurs && cycle >= script.capitalAidFrom) return null;
  const ofOthers = planet.controller ? script.subversion : +(cycle < script.expandUntil);
  const weight = isOurs ? +(planet.loyalty[me] < script.loyalty - 1) : ofOthers;
  if (weight === 0 || units <= 0) return null;
  if (!planet.controller && planet.fleetIds.length > 0) return null;
  const score = (weight * valueOf(planet) * planet.aidPercent[me]) / units;
  return { planet, units, until, score };
}

/**
 * Shows no aid on enemy planets in the cycles in which the computer may look. Where its own turns are
 * long, the aid gets an `untilPercent` that ends it just before the next one.
 */
export function hideAid(turn: Turn, { blinkPeriod }: Script): void {
  const { me, pace, plannedAid } = turn;
  for (const [planet, aid] of plannedAid) {
    if (planet.controller !== turn.enemy) continue;
    if (pace > 1) {
      const gain = (planet.aidPercent[me] * aid.materials * (pace - 1)) / planet.loyalty.totalUnits;
      aid.untilPercent = Math.min(100, planet.loyalty[me] + gain);
    } else if (turn.cycle % blinkPeriod === 0) plannedAid.delete(planet);
  }
}
