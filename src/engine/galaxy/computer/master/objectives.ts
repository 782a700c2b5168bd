import type { Fleet } from '../../fleet.js';
import { Garrison } from '../../garrison.js';
import type { Planet } from '../../planet.js';
import { type Ship, Squadron } from '../../squadron.js';
import { rebellionAfterConquest, sum, unitsToOwn } from '../appraisal.js';
import { BattleForecast } from '../fleets/battle-forecast.js';
import type { PlanningContext } from '../planning-context.js';
import { largestShip, newShip, smallestShip } from '../ship-choice.js';
import { Objective } from './objective.js';
import { TUNING } from './tuning.js';
import { discount, enemyLead, valueOf, valueToUs } from './valuation.js';

/** A battle lasts about this many cycles, so ships that come within them still take part. */
export const BATTLE_CYCLES = 6;
/** A new attack is planned against what the enemy will have at the planet within this many cycles. */
const LOOKAHEAD_CYCLES = 65;
/** With this many cycles of warning, a capital is expected to add a defence. */
const CAPITAL_WARNING_CYCLES = 20;
/** A capital is worth this many times its output, because taking it ends the game. */
const CAPITAL_WEIGHT = 20;
/** An occupier that is out of sight is assumed to be a ship of this many materials. */
const UNSEEN_OCCUPIER = 150;

/** Prices each kind of job that ships can do. */
export class Objectives {
  /** The materials of the enemy's ships at or bound for each system. */
  private readonly enemyShips = new Map<string, number>();
  private readonly raidWeight: number;

  constructor(private readonly context: PlanningContext) {
    const { enemy, config, fleetControl } = context;
    this.raidWeight = config.raidWeight * (1 + TUNING.behindWeight * enemyLead(context));
    for (const { planet, journey, materials } of fleetControl.fleetsOf(enemy)) {
      const { systemId } = planet ?? journey!.to;
      this.enemyShips.set(systemId, materials + (this.enemyShips.get(systemId) ?? 0));
    }
  }

  /** Taking a planet that the enemy owns or occupies. Neutral planets are left to aid, which wins them sooner. */
  attack(planet: Planet): Objective {
    const { galaxy, faction, config } = this.context;
    const rebellion = rebellionAfterConquest(galaxy, planet, faction);
    return new Objective(planet, this.forecastAttack(planet, LOOKAHEAD_CYCLES), {
      value: this.valueOfTaking(planet, rebellion),
      holdCycles: BATTLE_CYCLES + TUNING.holdShare * discountedCycles(rebellion),
      odds: config.odds,
    });
  }

  /** Helping `allies` to beat off an attack, with ships that arrive within `latest` cycles. */
  rescue(
    planet: Planet,
    forecast: BattleForecast,
    allies: readonly Ship[],
    latest: number,
  ): Objective {
    const value = TUNING.rescueWeight * this.valueOfKeeping(planet);
    return new Objective(planet, forecast, {
      value,
      holdCycles: BATTLE_CYCLES,
      odds: 1,
      latest,
      allies,
    });
  }

  /** Taking a planet back from `foes`, who will hold it in `earliest` cycles. */
  recapture(planet: Planet, foes: readonly Fleet[], earliest: number): Objective {
    const { galaxy, faction, enemy, config } = this.context;
    const fallen = { controller: enemy, garrison: new Garrison(galaxy.rules.constants, 0, 0) };
    return new Objective(planet, new BattleForecast(fallen, faction, foes), {
      value: TUNING.recaptureWeight * this.valueOfKeeping(planet),
      holdCycles: BATTLE_CYCLES,
      odds: config.odds,
      earliest,
    });
  }

  /** Replacing an occupier with the smallest ship. That is too risky in a system that has enemy ships. */
  relief(planet: Planet, occupier: Ship): Objective | null {
    const { galaxy, faction } = this.context;
    if (this.enemyShips.has(planet.systemId)) return null;
    const rebellion = this.rebellionLeft(planet);
    const holdCycles = discountedCycles(rebellion);
    return new Objective(planet, new BattleForecast(planet, faction, []), {
      value: TUNING.reliefWeight * occupier.type.materials * holdCycles,
      holdCycles,
      odds: 0,
      latest: rebellion / 2,
      largestShip: smallestShip(galaxy.rules).materials,
    });
  }

  /** The battle against all that the enemy will have at the planet within `cycles`, its project included. */
  forecastAttack(planet: Planet, cycles: number): BattleForecast {
    const { galaxy, faction, enemy, fleetControl } = this.context;
    const { project } = planet.yard;
    const buildCycles = project && planet.cyclesFor(project.item, project.workLeft);
    const built = (buildCycles ?? Infinity) <= cycles ? project!.item.id : '';
    const type =
      planet.occupied && planet.seenAt !== null
        ? largestShip(galaxy.rules, 'attack', UNSEEN_OCCUPIER)
        : galaxy.catalogue.ship(built);
    const foes: Squadron[] = [...fleetControl.expectedAt(planet, enemy, cycles)];
    if (type) foes.push(new Squadron([newShip(type)]));
    const isWarned = planet.capitalOf !== null && cycles > CAPITAL_WARNING_CYCLES;
    return new BattleForecast(planet, faction, foes, built === 'defence' || isWarned ? 1 : 0);
  }

  /** The enemy loses the planet's output at once, and we gain it when the rebellion is over. */
  private valueOfTaking(planet: Planet, rebellion: number): number {
    const { context } = this;
    if (planet.capitalOf) return CAPITAL_WEIGHT * valueOf(context, planet);
    if (rebellion === 0) return TUNING.rescueWeight * valueToUs(context, planet);
    const gain = TUNING.conquestWeight * valueToUs(context, planet) * discount(rebellion);
    const denial = this.raidWeight * this.valueOfKeeping(planet);
    const atPlanet = sum(planet.orbit[context.enemy].fleets, (fleet) => fleet.materials);
    const nearby = (this.enemyShips.get(planet.systemId) ?? 0) - atPlanet;
    const isBare =
      !planet.occupied && planet.seenAt === null && planet.mines + planet.factories === 0;
    return (
      ((isBare ? TUNING.bareColonyWeight : 1) * (gain + denial)) / (1 + nearby / TUNING.guardedAt)
    );
  }

  /** What the planet is worth to the faction that controls it. */
  private valueOfKeeping(planet: Planet): number {
    const weight = planet.capitalOf ? CAPITAL_WEIGHT : discount(this.rebellionLeft(planet));
    return weight * valueOf(this.context, planet);
  }

  private rebellionLeft(planet: Planet): number {
    const { occupationUnits } = this.context.galaxy.rules.constants;
    return planet.occupied ? unitsToOwn(planet, planet.controller!) / occupationUnits : 0;
  }
}

/** What tying one material up for `cycles` costs, since later cycles count for less. */
function discountedCycles(cycles: number): number {
  return TUNING.horizonCycles * (1 - discount(cycles));
}
