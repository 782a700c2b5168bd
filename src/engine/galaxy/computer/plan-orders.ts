import { Random } from '../../random.js';
import type { Seed } from '../../seed.js';
import type { Steps } from '../../steps.js';
import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Give } from './order-limiter.js';
import { PlanningContext } from './planning-context.js';
import { nextPlanAfter, plansAt } from './schedule.js';
import type { StrategyConfig } from './strategy-config.js';

export interface PlannerSeat {
  readonly faction: Faction;
  readonly seed: Seed;
  /** In a galaxy with turns, orders can be given only at multiples of this. */
  readonly cyclesPerTurn?: number;
}

/** The seed varies the strategy afresh after this many cycles. */
const VARIATION_CYCLES = 400;

/** If a plan is due, runs the strategy's tasks in order and commits their budget. It yields after each task. */
export function* planOrders(
  config: StrategyConfig,
  galaxy: Galaxy,
  { faction, seed, cyclesPerTurn }: PlannerSeat,
  give: Give,
): Steps {
  const { cycle } = galaxy;
  const schedule = { interval: config.interval, cyclesPerTurn };
  if (galaxy.outcome || !plansAt(cycle, schedule)) return;
  const random = new Random(seed, 'computer', faction, Math.floor(cycle / VARIATION_CYCLES));
  const interval = nextPlanAfter(cycle, schedule) - cycle;
  const context = new PlanningContext(
    galaxy,
    faction,
    { ...varied(config, random), interval },
    give,
    interval === cyclesPerTurn && galaxy.visibility === 'open',
  );
  for (const task of config.tasks) {
    task(context);
    yield;
  }
  context.budget.commit(config.minAidRise);
}

/** Without this variation, two equal computers in a mirrored galaxy would always draw. */
function varied(config: StrategyConfig, random: Random): StrategyConfig {
  const { variationPercent, standingFleet, fleetShare, raidWeight, subversionWeight } = config;
  const vary = (value: number) =>
    value * (1 + random.between(-variationPercent, variationPercent) / 100);
  return {
    ...config,
    standingFleet: vary(standingFleet),
    fleetShare: vary(fleetShare),
    raidWeight: vary(raidWeight),
    subversionWeight: vary(subversionWeight),
  };
}
