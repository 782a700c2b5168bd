import { ambush, snipe, squat, type Tactic } from './tactics.js';

/** The range and step of every number that shapes a script. The search moves within these. */
export const RANGES = {
  /** Cycles between its orders. */
  pace: { min: 1, max: 20, step: 1 },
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
} as const;

export type ScriptParameters = Readonly<Record<keyof typeof RANGES, number>>;

/** A script with a tactic leaves its ships to that. */
export type Script = ScriptParameters & { readonly tactic?: Tactic };

const NEVER = 5000;

const AID_ONLY: ScriptParameters = {
  pace: 3,
  blinkPeriod: 0,
  expandUntil: NEVER,
  loyalty: 86,
  counterWithin: 20,
  subversion: 2,
  capitalAidFrom: NEVER,
  factories: 0,
  shipsFrom: 0,
  shipShare: 0,
  ship: 6,
  fleetSize: 0,
  conquest: 0,
  feint: 0,
  minesPerDefence: 21,
};

const AID_RUSH = { ...AID_ONLY, expandUntil: 0, subversion: 0, capitalAidFrom: 0 };
const RAIDERS = { ...AID_ONLY, factories: 0.6, shipsFrom: 200, shipShare: 0.7, ship: 9 };

/** Where the search starts from: one script for each way to play. */
export const SCRIPTS = {
  'aid only': AID_ONLY,
  'aid rush': AID_RUSH,
  spoiler: { ...AID_ONLY, pace: 1, expandUntil: 0 },
  blink: { ...AID_RUSH, pace: 1, blinkPeriod: 5 },
  raiders: RAIDERS,
  'early raider': { ...AID_ONLY, pace: 1, shipShare: 0.9 },
  'small raiders': { ...RAIDERS, shipsFrom: 100, shipShare: 0.4, ship: 3, conquest: 0.5 },
  'large raiders': { ...RAIDERS, factories: 1, ship: 13, feint: 1 },
  'ship rush': { ...RAIDERS, factories: 1.5, shipsFrom: 0, shipShare: 0.6, ship: 6, conquest: 0.5 },
  'big fleet': { ...RAIDERS, factories: 1.5, shipsFrom: 300, ship: 15, fleetSize: 2000 },
  turtle: { ...RAIDERS, loyalty: 95, shipShare: 0.15, minesPerDefence: 6 },
  sniper: { ...AID_ONLY, subversion: 0, tactic: snipe },
  squatter: { ...AID_ONLY, factories: 0.6, ship: 3, tactic: squat },
  ambush: { ...AID_ONLY, ship: 15, tactic: ambush },
} satisfies Record<string, Script>;
