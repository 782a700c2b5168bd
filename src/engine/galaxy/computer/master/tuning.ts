/**
 * The numbers that only `master` uses. They come from a stochastic search against the benchmark's
 * scripts, against `hard` and against `master` itself, on seeds below 10,000.
 */
export const TUNING = {
  /** A planet is worth its output over this many cycles. */
  horizonCycles: 150,
  /** How many cycles a first factory, and then each mine, add to the wait for a colony's average mine. */
  factoryWait: 40,
  mineWait: 4.9,
  /** With this many deposits, a colony's unbuilt mines are worth half, since a small one is easy to raid or turn. */
  overheadMines: 11,

  /** A ship is built for one job only if that returns this many times its cost. */
  minReturn: 17,
  /** A ship that exists takes a job that returns this many times its cost. */
  minReturnIfBuilt: 0.22,
  /** The weight of the output that a conquest will give us, once its rebellion is over. */
  conquestWeight: 0.54,
  /** The weight of ending the enemy's occupation of a planet that is no longer loyal to us. */
  retakeWeight: 3.5,
  /** The weight of freeing an occupied planet that is still loyal. */
  liberationWeight: 34,
  /** The weight of saving a planet from a fleet. */
  rescueWeight: 4.1,
  /** The weight of getting ships ready for a planet that is about to fall. */
  recaptureWeight: 1.1,
  /** The weight of a capital, whose fall ends the game. */
  capitalWeight: 4.9,
  /** The weight of the cycles for which an occupation ties a ship up. */
  holdWeight: 0.91,
  /** What delaying a mine for a ship costs, as a multiple of the mine's output. */
  mineDelayWeight: 20,
  /** A colony builds ships only if its loyalty would outlast the enemy's aid for this many cycles. */
  safeYardCycles: 20,

  /** A new attack is planned against what the enemy will have at the planet within this many cycles. */
  lookaheadCycles: 4.1,
  /** The odds for an attack on a colony that is out of sight. */
  unseenOdds: 1.19,
  /** An occupier that is out of sight is assumed to be a ship of this many materials. */
  unseenOccupier: 1000,

  /** The reserve grows by this share of the enemy's ships. */
  parityShare: 0.54,
  /** Ships leave this many materials for mines and aid. */
  aidFloor: 110,
  /** They also leave this many for each unit of the enemy's aid to our colonies. */
  matchShare: 1.8,
  /** An idle ship with less of its endurance than this is scrapped, because a new one is ready sooner than a repair. */
  minHealth: 0.24,

  /** How many points past its loss an enemy colony is pushed. */
  overshootPercent: 1.8,
  /** Turning a colony is expected to cost this many cycles of the enemy's aid to it. */
  contestCycles: 1.5,
  /** A neutral planet that enemy ships are at or bound for is worth this share of its value. */
  watchedShare: 0.7,
  /** Standing aid scores this much higher, so that it does not keep moving between planets. */
  standingAidBonus: 1.13,

  /** A second factory pays if this many more mines are left than for the first, and a third with four times as many. */
  minesForNextFactory: 3.4,
  /** The capital and each system get one more factory per this many materials of enemy ships. */
  enemyShipsPerFactory: 1000,
  /** The factories wanted on a system's colonies, before output and threats add to them. */
  systemFactories: 0.11,
  /** A factory is demolished once there are this many more than are wanted. */
  spareFactories: 0.12,
};
