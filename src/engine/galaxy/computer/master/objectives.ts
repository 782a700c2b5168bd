// Prices each kind of job that ships can do. Neutral planets are left to aid, which ties up no ship.
import type { Fleet } from '../../fleet.js';
import type { Galaxy } from '../../galaxy.js';
import { Garrison } from '../../garrison.js';
import type { Planet } from '../../planet.js';
import { type Ship, Squadron } from '../../squadron.js';
import { rebellionAfterConquest, unitsToOwn } from '../appraisal.js';
import { BattleForecast } from '../fleets/battle-forecast.js';
import type { PlanningContext } from '../planning-context.js';
import { largestShip, newShip } from '../ship-choice.js';
import { Objective } from './objective.js';
import { TUNING } from './tuning.js';
import { discount, valueOf } from './valuation.js';

/** A battle lasts about this many cycles, so ships that come within them still take part. */
export const BATTLE_CYCLES = 6;
/** The square law overrates a capital's defences, and the forecast has the last word in any case. */
const CAPITAL_ODDS = 0.75;
/** What was seen this many cycles ago is no longer trusted. */
const STALE_CYCLES = 250;

/** Taking a planet that the enemy owns or occupies. */
export function attack(context: PlanningContext, planet: Planet): Objective {
  const { galaxy, faction, config } = context;
  const rebellion = rebellionAfterConquest(galaxy, planet, faction);
  const occupation = TUNING.holdWeight * TUNING.horizonCycles * (1 - discount(rebellion));
  return new Objective(planet, forecastAttack(context, planet, TUNING.lookaheadCycles), {
    value: weightOfTaking(context, planet, rebellion) * valueOf(context, planet),
    holdCycles: BATTLE_CYCLES + occupation,
    odds: planet.capitalOf
      ? CAPITAL_ODDS
      : planet.seenAt === null
        ? config.odds
        : TUNING.unseenOdds,
  });
}

/** Helping `allies` to beat off an attack, with ships that arrive within `latest` cycles. */
export function rescue(
  context: PlanningContext,
  planet: Planet,
  forecast: BattleForecast,
  { allies, latest }: { allies: readonly Ship[]; latest: number },
): Objective {
  const value = TUNING.rescueWeight * weightOfKeeping(context, planet) * valueOf(context, planet);
  return new Objective(planet, forecast, {
    value,
    holdCycles: BATTLE_CYCLES,
    odds: 1,
    latest,
    allies,
  });
}

/** Taking a planet back from `foes`, who will hold it in `earliest` cycles. */
export function recapture(
  context: PlanningContext,
  planet: Planet,
  foes: readonly Fleet[],
  earliest: number,
): Objective {
  const { galaxy, faction, enemy, config } = context;
  const fallen = { controller: enemy, garrison: new Garrison(galaxy.rules.constants, 0, 0) };
  return new Objective(planet, new BattleForecast(fallen, faction, foes), {
    value: TUNING.recaptureWeight * weightOfKeeping(context, planet) * valueOf(context, planet),
    holdCycles: BATTLE_CYCLES,
    odds: config.odds,
    earliest,
  });
}

/** The battle against all that the enemy will have at the planet within `cycles`, its project included. */
export function forecastAttack(
  { galaxy, faction, enemy, fleetControl }: PlanningContext,
  planet: Planet,
  cycles: number,
): BattleForecast {
  const { project } = planet.yard;
  const buildCycles = project && planet.cyclesFor(project.item, project.workLeft);
  const built = (buildCycles ?? Infinity) <= cycles ? project!.item.id : '';
  const type =
    planet.occupied && planet.seenAt !== null
      ? largestShip(galaxy.rules, 'attack', TUNING.unseenOccupier)
      : galaxy.catalogue.ship(built);
  const foes: Squadron[] = [...fleetControl.expectedAt(planet, enemy, cycles)];
  if (type) foes.push(new Squadron([newShip(type)]));
  const extra = built === 'defence' ? 1 : -doubtfulDefences(galaxy, planet);
  return new BattleForecast(planet, faction, foes, extra);
}

/**
 * Under fog, the defences that the enemy may have demolished unseen: those that the map began with, and
 * those of an old sighting. They are left out of the forecast, so that an attack goes to find out.
 */
function doubtfulDefences({ cycle }: Galaxy, { seenAt, garrison, capitalOf }: Planet): number {
  if (seenAt === null || (seenAt > 0 && cycle - seenAt < STALE_CYCLES)) return 0;
  return Math.max(0, garrison.defences - (capitalOf ? 1 : 0));
}

/** The enemy loses the planet's output at once, and we gain it when the rebellion is over. */
function weightOfTaking(context: PlanningContext, planet: Planet, rebellion: number): number {
  if (planet.capitalOf) return TUNING.capitalWeight;
  if (rebellion === 0) return TUNING.liberationWeight;
  const denial = planet.occupied ? TUNING.retakeWeight : context.config.raidWeight;
  return TUNING.conquestWeight * discount(rebellion) + denial * weightOfKeeping(context, planet);
}

/** An occupied planet is worth less to its occupier, the longer its rebellion will last. */
function weightOfKeeping({ galaxy }: PlanningContext, planet: Planet): number {
  if (planet.capitalOf) return TUNING.capitalWeight;
  if (!planet.occupied) return 1;
  return discount(unitsToOwn(planet, planet.controller!) / galaxy.rules.constants.occupationUnits);
}
