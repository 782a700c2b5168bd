import type { Council } from './council.js';

/** Looks after one concern. It gives orders, or claims materials, and remembers nothing. */
export type Adviser = (council: Council) => void;

/** A way to play, as data. */
export interface Doctrine {
  /** In order of precedence: the first has the first call on ships and materials. */
  readonly advisers: readonly Adviser[];
  /** Cycles from one council to the next. */
  readonly interval: number;
  /** Until this cycle it leaves the enemy's planets alone. */
  readonly truceUntil: number;
  /** The share of its output that it wants in ships. */
  readonly fleetShare: number;
  /** The most cycles that it spends on one ship. Longer means larger ships. */
  readonly shipCycles: number;
  /** It keeps one factory for this much output. */
  readonly outputPerFactory: number;
  /** How many times stronger than the defenders an attack must be. */
  readonly odds: number;
  /** What output denied to the enemy is worth, beside output gained. */
  readonly spite: number;
  /** How many points of loyalty beyond ownership its aid buys. */
  readonly cushion: number;
  /** The fewest mines that are worth a defence. */
  readonly minesPerDefence: number;
  /** How far, in percent, a mood may move `fleetShare` and `spite`. */
  readonly whim: number;
}
