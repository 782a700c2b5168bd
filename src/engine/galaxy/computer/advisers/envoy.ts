import type { Planet } from '../../planet.js';
import { unitsToLose, unitsToOwn, worthOf } from '../appraisal.js';
import type { Council } from '../council.js';

/** Aid to one planet: how far it must move the loyalty, and what each unit of that is worth. */
interface Suit {
  readonly planet: Planet;
  readonly units: number;
  readonly untilPercent: number;
  readonly score: number;
}

/** For about this many cycles a planet won or lost makes a difference. */
const HORIZON = 200;
/** Aid is spread over more planets rather than finish with one in fewer cycles than this. */
const SHORTEST_SUIT = 15;
/** Aid that is flowing is worth this much more, so that it stays where it is. */
const CONSTANCY = 1.3;
/** The capital comes first if it would fall within this many cycles, whatever the enemy did. */
const ENDGAME = 150;

/** Spends what is left on aid, where a unit of loyalty buys most. */
export function envoy(council: Council): void {
  const { galaxy, faction, enemy, budget, doctrine } = council;
  if (budget.left <= 0) return;
  const suits = galaxy.planets.flatMap((planet) => suitFor(council, planet) ?? []);
  for (const { planet, units, untilPercent } of suits.sort((a, b) => b.score - a.score)) {
    const rival = planet.aidFrom(enemy) - budget.pledgedTo(planet);
    if (rival >= budget.left && !planet.capitalOf) continue;
    const needed = rival + units / Math.max(SHORTEST_SUIT, doctrine.interval);
    budget.pledge(
      planet,
      Math.max(needed, planet.aidFrom(faction) - budget.pledgedTo(planet)),
      untilPercent,
    );
    if (budget.left === 0) return;
  }
}

function suitFor(council: Council, planet: Planet): Suit | null {
  const { galaxy, faction, enemy, doctrine, navy } = council;
  const { ownershipPercent, occupationUnits } = galaxy.rules.constants;
  if (council.spares(planet) || planet === council.capital) return null;
  const suit = (units: number, untilPercent: number, gain: number): Suit => {
    const constancy = planet.aidFrom(faction) > 0 ? CONSTANCY : 1;
    return { planet, units, untilPercent, score: (constancy * gain) / units };
  };
  const cushion = doctrine.cushion * planet.loyalty.unitsPerPercent;
  const safe = ownershipPercent + doctrine.cushion;
  const toSafety = unitsToOwn(planet, faction) - 1 + cushion;
  const worth = worthOf(planet);

  if (planet.capitalOf) {
    const units = unitsToOwn(planet, faction);
    return suit(units, 100, isEndgame(council, units) ? Infinity : HORIZON);
  }
  if (planet.owner === faction) {
    if (toSafety < cushion / 2 && planet.aidFrom(faction) === 0) return null;
    return toSafety > 0 ? suit(toSafety, safe, (worth * toSafety) / occupationUnits) : null;
  }
  if (planet.controller === faction)
    return suit(toSafety, safe, (worth * toSafety) / occupationUnits);
  if (planet.occupied || navy.expectedAt(planet, faction).some((fleet) => fleet.conquering))
    return null;
  if (planet.owner === enemy) {
    const units = unitsToLose(planet, enemy) + cushion;
    return suit(
      units,
      100 - ownershipPercent + doctrine.cushion,
      doctrine.spite * worth * HORIZON * 0.3,
    );
  }
  if (navy.expectedAt(planet, enemy).length > 0) return null;
  return suit(toSafety, safe, worth * HORIZON);
}

/** The enemy can answer with his free materials, his aid, and whatever he scraps or cancels. */
function isEndgame({ budget, theirs }: Council, units: number): boolean {
  const answer = theirs.output - theirs.usedBy.factories - theirs.usedBy.defences;
  return units < (budget.left - answer) * ENDGAME;
}
