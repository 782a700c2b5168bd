import type { Council } from './council.js';

/** Looks after one concern. It gives orders, or claims materials, and remembers nothing. */
export type Adviser = (council: Council) => void;

/** A way to play, as data. The worth of a planet, and so of a mission, is counted in mines. */
export interface Doctrine {
  /** In order of precedence: the first has the first call on ships and materials. */
  readonly advisers: readonly Adviser[];
  /** Cycles from one council to the next. */
  readonly interval: number;
  /** How far, in percent, a mood may move its taste for ships, spite and intrigue. */
  readonly whim: number;

  /** Until this cycle it leaves alone the enemy's home system, and what he holds or is winning. */
  readonly truceUntil: number;
  /** It goes for neutral planets only while it holds fewer than one for this many cycles played. */
  readonly cyclesPerPlanet: number;

  /** It keeps one factory for this much output. */
  readonly outputPerFactory: number;
  /** A colony gets one defence for this many mines. */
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
  readonly smallestPrize: number;
  /** What a mine taken from the enemy by force is worth, beside one gained. */
  readonly spite: number;

  /** The most materials that it spends on winning planets by aid. */
  readonly aidLimit: number;
  /** How keen it is to aid a neutral planet. */
  readonly ambition: number;
  /** How keen it is to aid an enemy's colony until he loses it. */
  readonly intrigue: number;
  /** How many points of loyalty beyond ownership its aid buys. */
  readonly cushion: number;
}
