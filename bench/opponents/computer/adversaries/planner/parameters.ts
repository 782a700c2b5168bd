import { type Numbers, PACE } from '../family.js';

/** The range and step of every number that shapes a script. The search moves within these. */
export const RANGES = {
  pace: PACE,
  /** It hides its aid to enemy planets in each cycle that is a multiple of this. 0 and 1 never hide. */
  blinkPeriod: { min: 0, max: 50, step: 1 },
  /** It aids neutral planets until this cycle. */
  expandUntil: { min: 0, max: 5000, step: 20 },
  /** The loyalty, in percent, that it buys on its own planets. */
  loyalty: { min: 76, max: 100, step: 1 },
  /** It matches enemy aid to a colony that would be lost within this many cycles. */
  counterWithin: { min: 0, max: 100, step: 2 },
  /** The weight of aid to enemy colonies, against 1 for neutral planets. */
  subversion: { min: 0, max: 8, step: 0.25 },
  /** From this cycle on, the enemy capital gets all its spare aid. */
  capitalAidFrom: { min: 0, max: 5000, step: 20 },
  /** The factories that it keeps on planets that are fully mined, per 1,000 of output. */
  factories: { min: 0, max: 3, step: 0.1 },
  /** It builds ships from this cycle on. */
  shipsFrom: { min: 0, max: 1500, step: 10 },
  /** The share of its output that goes into ships. */
  shipShare: { min: 0, max: 1, step: 0.05 },
  /** Its ship, as an index into the types from smallest to largest. */
  ship: { min: 0, max: 23, step: 1 },
  /** It gathers this many materials of ships into one fleet. At 0, each ship flies alone. */
  fleetSize: { min: 0, max: 6000, step: 100 },
  /** The weight of conquering a neutral planet, against 1 for an enemy's. */
  conquest: { min: 0, max: 2, step: 0.1 },
  /** At 1, a fleet heads for a planet beside its target, and turns at the last moment. */
  feint: { min: 0, max: 1, step: 1 },
  /** A colony with this many mines gets a defence. No colony has 21. */
  minesPerDefence: { min: 3, max: 21, step: 1 },
  /** At 1, it first turns every enemy colony that it can before its next turn. */
  snipe: { min: 0, max: 1, step: 1 },
  /** At 1, its ships only take the neutral planets that the enemy has paid most for. */
  squat: { min: 0, max: 1, step: 1 },
};

export type Script = Numbers<keyof typeof RANGES>;
