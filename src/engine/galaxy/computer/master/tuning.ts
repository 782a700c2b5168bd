/**
 * The numbers that only `master` uses. They come from a stochastic search against the benchmark's
 * scripts and against `master` itself, on seeds below 10,000.
 */
export const TUNING = {
  /** A planet is worth its output over this many cycles. */
  horizonCycles: 105,
  /** How much more a planet beside our capital is worth, and how much less one beside the enemy's. */
  homeBias: 0.15,

  /** A ship is built only for a job that returns this many times its cost. */
  minReturn: 3,
  /** A ship that exists takes a job that returns this many times its cost. */
  minReturnIfBuilt: 1,
  /** The weight of the output that a conquest will give us, once its rebellion is over. */
  conquestWeight: 0.45,
  /** The weight of saving a planet from a fleet, or of freeing one that is still loyal. */
  rescueWeight: 9,
  /** The weight of getting ships ready for a planet that is about to fall. */
  recaptureWeight: 2.1,
  /** The weight of replacing an occupier with the smallest ship. */
  reliefWeight: 1.6,
  /** How much more a raid is worth when the enemy's planets are worth twice as much as ours. */
  behindWeight: 3.7,
  /** The weight of a raid on a colony with no buildings. Waiting lets the enemy build mines for us to take. */
  bareColonyWeight: 0.2,
  /** The share of a rebellion for which an occupier is expected to last. */
  holdShare: 0.75,
  /** A raid is worth half if the enemy has this many materials of other ships in that system. */
  guardedAt: 150,
  /** What delaying a mine for a ship costs, as a multiple of the mine's output. */
  mineDelayWeight: 4.5,
  /** Idle ships are kept up to this share of the enemy's ships. */
  reserveShare: 0.2,
  /** A colony builds ships only if its loyalty would outlast the enemy's aid for this many cycles. */
  safeYardCycles: 30,

  /** A colony's safe margin covers the enemy's aid until this many cycles after the next plan. */
  marginCycles: 1.2,
  /** The safe margin is at least this many points of loyalty. */
  marginPercent: 0.7,
  /** The weight of loyalty beyond the safe margin. */
  bufferWeight: 0.65,
  /** The weight of aid that shortens a rebellion against us. */
  pacifyWeight: 0.5,
  /** The weight of aid that makes a planet loyal before we attack its occupier. */
  liberationWeight: 1.5,
  /** How many points past its loss an enemy colony is pushed. */
  overshootPercent: 3.5,
  /** Turning a colony is expected to cost this many cycles of the enemy's aid to it. */
  contestCycles: 5,

  /** A first factory pays if this many mines are left to build. */
  minesForFactory: 4,
  /** A second needs this many more, and a third four times as many more. */
  minesForNextFactory: 6,
  /** The factories wanted in the home system, and in each other one, before output and threats add to them. */
  homeFactories: 0.3,
  systemFactories: 0.4,
  /** The factories added at home while the enemy has ships, or a factory at its capital. */
  armedFactories: 0.2,
  /** Each system gets one more factory per this many materials of enemy ships. */
  enemyShipsPerFactory: 1750,
};
