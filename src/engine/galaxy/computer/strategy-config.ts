import type { PlanningContext } from './planning-context.js';

/** One part of a plan. It gives orders or reserves materials, and keeps no state between plans. */
export type Task = (context: PlanningContext) => void;

/** A strategy, as data. The value of a planet or a mission is counted in mines. */
export interface StrategyConfig {
  /** In order of priority: earlier tasks get ships and materials first. */
  readonly tasks: readonly Task[];
  /** Cycles from one plan to the next. Tasks see the true gap, which a galaxy's turns may lengthen. */
  readonly interval: number;
  /** How far the seed may vary the fleet's size and the weights of raids and subversion. */
  readonly variationPercent: number;
  /** Under fog, it scouts an enemy planet that it has not seen for this many cycles. */
  readonly scoutCycles: number;

  /** Until this cycle it leaves alone the enemy's home system, and planets that the enemy holds or is winning. */
  readonly peaceUntil: number;
  /** It takes at most one neutral planet per this many cycles played. */
  readonly cyclesPerPlanet: number;

  /** It keeps one factory per this much output. */
  readonly outputPerFactory: number;
  /** A colony gets at most one defence per this many mines. */
  readonly minesPerDefence: number;

  /** The materials that it wants in ships from the start. */
  readonly standingFleet: number;
  /** The share of its colonies' output that it wants in ships. */
  readonly fleetShare: number;
  /** The share of its whole output that ships may take, however great the need. */
  readonly fleetLimit: number;
  /** The most cycles that it spends on one ship. Longer means larger ships. */
  readonly shipCycles: number;
  /** How many times stronger than the defenders an attack must be. */
  readonly odds: number;
  /** The least that a mission must be worth while the economy is only the capital's. */
  readonly minMissionValue: number;
  /** The value of denying the enemy a mine by force, where gaining a mine is worth 1. */
  readonly raidWeight: number;

  /** The most materials that it spends on winning planets by aid. */
  readonly aidLimit: number;
  /** It answers aid to its capital once that would take the capital within this many cycles. */
  readonly capitalAlarmCycles: number;
  /** It raises standing aid only if that would grow by this share, because every order is stored. */
  readonly minAidRise: number;
  /** The weight of aid to a neutral planet. */
  readonly expansionWeight: number;
  /** The weight of aid that turns an enemy colony neutral. */
  readonly subversionWeight: number;
  /** How many points of loyalty beyond ownership its aid buys. */
  readonly loyaltyBuffer: number;
}
