import type { PlanningContext } from '../planning-context.js';
import { canMine } from '../tasks/build-economy.js';
import type { Objective } from './objective.js';
import type { Source } from './source.js';
import { TUNING } from './tuning.js';
import { discount } from './valuation.js';

/** An estimate of how one source would meet an objective. */
export interface Assignment {
  readonly objective: Objective;
  readonly source: Source;
  /** Whether the source's idle ships seem to be enough. */
  readonly isReady: boolean;
  /** The materials of the ships that have yet to be started. */
  readonly missing: number;
  readonly value: number;
  readonly cost: number;
}

/** About how much strength one material of a well-chosen ship gives. */
const STRENGTH_PER_MATERIAL = 0.5;
/** No ship takes fewer materials than this. */
const MIN_SHIP = 50;

/** The source that meets the objective with most value beyond the required return, if any does. */
export function bestAssignment(
  context: PlanningContext,
  objective: Objective,
  sources: readonly Source[],
): Assignment | null {
  let winner: Assignment | null = null;
  let highest = 0;
  for (const source of sources) {
    const assignment = estimate(context, objective, source);
    if (!assignment) continue;
    const minReturn = assignment.missing > 0 ? TUNING.minReturn : TUNING.minReturnIfBuilt;
    const surplus = assignment.value - minReturn * assignment.cost;
    if (surplus > highest) [winner, highest] = [assignment, surplus];
  }
  return winner;
}

/** The nearest sources whose idle ships save a planet together, if no one source's would. */
export function jointRescuers(objective: Objective, sources: readonly Source[]): Source[] {
  const { planet, terms } = objective;
  if (terms.latest === undefined) return [];
  const wins = (some: Source[]) => objective.isWonBy(some.flatMap(({ idle }) => idle.ships));
  const near = sources
    .filter((source) => !source.idle.isEmpty && source.cyclesTo(planet) <= terms.latest!)
    .sort((a, b) => a.cyclesTo(planet) - b.cyclesTo(planet));
  if (near.length < 2 || !wins(near) || near.some((source) => wins([source]))) return [];
  return near.slice(0, 1 + near.findIndex((_, i) => wins(near.slice(0, i + 1))));
}

function estimate(
  context: PlanningContext,
  objective: Objective,
  source: Source,
): Assignment | null {
  const { planet, required, terms } = objective;
  const { idle, yard, underWay } = source;
  // A planet cannot supply its own recapture.
  if (terms.earliest !== undefined && source.planet === planet) return null;
  const smallest = source.fleet
    ? idle.materials
    : ((idle.ships.at(-1) ?? underWay)?.type.materials ?? 0);
  const isReady = objective.strengthOf(idle) >= required;
  if (!isReady && !yard) return null;

  const lacking = isReady ? 0 : required - objective.strengthOf(idle, underWay);
  const missing = lacking > 0 ? Math.max(MIN_SHIP, lacking / STRENGTH_PER_MATERIAL) : 0;
  const buildCycles = isReady ? 0 : source.factoryCycles + missing / source.work;
  const cycles = (isReady ? 0 : source.busyCycles) + buildCycles + source.cyclesTo(planet);
  if (cycles > (terms.latest ?? Infinity)) return null;

  const materials = Math.max(required / STRENGTH_PER_MATERIAL, missing || smallest);
  const cost = materials * (cycles + terms.holdCycles) + buildCycles * yardCost(context, source);
  return { objective, source, isReady, missing, cost, value: terms.value * discount(cycles) };
}

/** What a cycle of the yard's time costs: the mines that it delays, and a factory that it must add. */
function yardCost({ galaxy }: PlanningContext, { yard, factoryCycles }: Source): number {
  const minesDelayed = yard && canMine(yard) ? yard.freeDeposits : 0;
  const ofFactory = factoryCycles > 0 ? galaxy.catalogue.buildings.factory.materials : 0;
  return TUNING.mineDelayWeight * minesDelayed * galaxy.rules.constants.mineOutput + ofFactory;
}
