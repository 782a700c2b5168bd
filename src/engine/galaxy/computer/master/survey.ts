import type { Fleet } from '../../fleet.js';
import type { Planet } from '../../planet.js';
import type { Ship } from '../../squadron.js';
import { best, unitsToLose } from '../appraisal.js';
import { BattleForecast } from '../fleets/battle-forecast.js';
import { shipsIn } from '../fleets/fleet-control.js';
import { without } from '../fleets/reserves.js';
import type { PlanningContext } from '../planning-context.js';
import { attackersOfCapital } from '../tasks/defend-capital.js';
import type { Objective } from './objective.js';
import { attack, BATTLE_CYCLES, forecastAttack, recapture, rescue } from './objectives.js';
import { Source } from './source.js';
import { TUNING } from './tuning.js';

/** About this share of the budget is left for aid while a ship is being built. */
const LEFT_FOR_AID = 0.7;
/** A colony with no ships at it holds out for about this many cycles. */
const UNGUARDED_CYCLES = 3;

/** Finds the jobs that are open, and the ships that are free. Ships that are winning a job are left alone. */
export class Survey {
  readonly open: Objective[] = [];
  readonly sources: Source[] = [];
  private readonly yards: ReadonlySet<Planet>;

  constructor(private readonly context: PlanningContext) {
    const { galaxy, faction, enemy, capital, fleetControl } = context;
    this.yards = yardsOf(context);
    for (const planet of galaxy.planets) {
      const foes =
        planet === capital ? attackersOfCapital(context) : fleetControl.expectedAt(planet, enemy);
      if (planet.controller !== faction) this.surveyTarget(planet);
      else if (foes.length > 0) this.surveyThreatened(planet, foes);
      else this.surveySafe(planet);
    }
  }

  private surveySafe(planet: Planet): void {
    const { faction, fleetControl } = this.context;
    const present = [...shipsIn(planet.orbit[faction].fleets)];
    const coming = fleetControl.boundFor(planet, faction);
    this.release(planet, without(present, occupiersOf(planet, present)), coming);
  }

  private surveyThreatened(planet: Planet, foes: readonly Fleet[]): void {
    const { faction, capital, fleetControl } = this.context;
    const present = [...shipsIn(planet.orbit[faction].fleets)];
    const coming = fleetControl.boundFor(planet, faction);
    const forecast = new BattleForecast(planet, faction, foes);
    const occupiers = occupiersOf(planet, present);
    if (!planet.inBattle && forecast.isWonBy(occupiers)) {
      this.release(planet, without(present, occupiers), coming);
      return;
    }

    const holdsOut = present.length > 0 || planet === capital ? BATTLE_CYCLES : UNGUARDED_CYCLES;
    const latest = this.firstArrival(foes) + holdsOut;
    const isInTime = (fleet: Fleet) => this.firstArrival([fleet]) <= latest;
    const staying = planet.inBattle || planet === capital ? present : occupiers;
    const allies = staying.concat(shipsIn(coming.filter(isInTime)));
    if (forecast.isWonBy(allies)) {
      this.release(
        planet,
        without(present, staying),
        coming.filter((fleet) => !isInTime(fleet)),
      );
    } else if (planet === capital) {
      this.release(planet, [], []);
      this.open.push(rescue(this.context, planet, forecast, { allies, latest }));
    } else {
      this.release(planet, without(present, staying), coming);
      this.open.push(
        rescue(this.context, planet, forecast, { allies: staying, latest }),
        recapture(this.context, planet, foes, latest + 2),
      );
    }
  }

  private surveyTarget(planet: Planet): void {
    const { faction, fleetControl } = this.context;
    const ours = fleetControl.expectedAt(planet, faction);
    if (ours.length > 0 && planet.controller) {
      const cycles = this.firstArrival(ours) + BATTLE_CYCLES;
      if (forecastAttack(this.context, planet, cycles).isWonBy(shipsIn(ours))) return;
    }
    const { fleets, conquering } = planet.orbit[faction];
    if (planet.inBattle || conquering) this.release(planet, [], ours);
    else this.release(planet, shipsIn(fleets), fleetControl.boundFor(planet, faction));
    if (planet.controller) this.open.push(attack(this.context, planet));
  }

  /** The cycles until the first of the fleets is at its destination. */
  private firstArrival(fleets: readonly Fleet[]): number {
    const { cycle } = this.context.galaxy;
    return Math.min(...fleets.map(({ journey }) => (journey ? journey.arrivesAt - cycle : 0)));
  }

  /** Offers the planet's factories, some ships at it, and some whole fleets to the open jobs. */
  private release(planet: Planet, ships: readonly Ship[], fleets: readonly Fleet[]): void {
    const { context } = this;
    const isYard = this.yards.has(planet);
    if (ships.length > 0 || isYard)
      this.sources.push(Source.atPlanet(context, planet, ships, isYard));
    for (const fleet of fleets) this.sources.push(Source.ofFleet(fleet, context.galaxy.cycle));
  }
}

/** The cheapest ship at an occupied planet stays to hold it. */
function occupiersOf(planet: Planet, present: readonly Ship[]): Ship[] {
  const cheapest = planet.occupied && best(present, (ship) => -ship.type.materials);
  return cheapest ? [cheapest] : [];
}

/** The planets that have a factory or are building one. A system with no such planet offers its largest. */
function yardsOf({ faction, enemy, owned, budget }: PlanningContext): Set<Planet> {
  // A colony that enemy aid turns neutral loses its project.
  const safe = owned.filter((planet) => {
    const drain = planet.aidUnits(enemy) - LEFT_FOR_AID * budget.left;
    return unitsToLose(planet, faction) > drain * TUNING.safeYardCycles;
  });
  const yards = safe.filter(({ factories, yard }) => factories + yard.planned('factory') > 0);
  const systems = new Set(yards.map((planet) => planet.systemId));
  for (const planet of safe.sort((a, b) => b.size - a.size)) {
    if (systems.has(planet.systemId) || planet.freeSlots <= planet.freeDeposits) continue;
    systems.add(planet.systemId);
    yards.push(planet);
  }
  return new Set(yards);
}
