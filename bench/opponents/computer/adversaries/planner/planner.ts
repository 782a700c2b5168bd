// Scripts that follow one plan: grow by aid, and from some cycle on keep a share of their output in one type of ship.
import { type Family, NEVER, scriptsOf } from '../family.js';
import { buildMines, guardCapital } from '../upkeep.js';
import { hideAid, spendOnAid } from './aid.js';
import { buildShips, fortifyColonies, keepFactories } from './building.js';
import { type Feints, moveFleets } from './fleets.js';
import { RANGES, type Script } from './parameters.js';
import { snipe, squat } from './tactics.js';

const PLANNER: Family<keyof typeof RANGES> = {
  ranges: RANGES,
  begin(script) {
    const feints: Feints = new Map();
    return (turn) => {
      guardCapital(turn);
      fortifyColonies(turn, script);
      buildMines(turn);
      if (script.snipe) snipe(turn);
      if (script.squat) squat(turn, script);
      keepFactories(turn, script);
      if (!script.squat) {
        buildShips(turn, script);
        moveFleets(turn, script, feints);
      }
      spendOnAid(turn, script);
      if (script.blinkPeriod > 1) hideAid(turn, script);
    };
  },
};

const AID_ONLY: Script = {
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
  snipe: 0,
  squat: 0,
};

const AID_RUSH = { ...AID_ONLY, expandUntil: 0, subversion: 0, capitalAidFrom: 0 };
const RAIDERS = { ...AID_ONLY, factories: 0.6, shipsFrom: 200, shipShare: 0.7, ship: 9 };

export const PLANNER_SCRIPTS = scriptsOf(PLANNER, {
  'aid only': AID_ONLY,
  'aid rush': AID_RUSH,
  'late spoiler': { ...AID_ONLY, pace: 1, expandUntil: 100 },
  blink: { ...AID_RUSH, pace: 1, blinkPeriod: 5 },
  raiders: RAIDERS,
  'early raider': { ...AID_ONLY, pace: 1, shipShare: 0.9 },
  'small raiders': { ...RAIDERS, shipsFrom: 100, shipShare: 0.4, ship: 3, conquest: 0.5 },
  'large raiders': { ...RAIDERS, factories: 1, ship: 13, feint: 1 },
  'ship rush': { ...RAIDERS, factories: 1.5, shipsFrom: 0, shipShare: 0.6, ship: 6, conquest: 0.5 },
  'big fleet': { ...RAIDERS, factories: 1.5, shipsFrom: 300, ship: 15, fleetSize: 2000 },
  turtle: { ...RAIDERS, loyalty: 95, shipShare: 0.15, minesPerDefence: 6 },
  // Searches against earlier tunings of `master` found these two.
  'dart raiders': {
    ...AID_ONLY,
    loyalty: 76,
    counterWithin: 14,
    subversion: 0.5,
    factories: 0.6,
    shipsFrom: 70,
    shipShare: 0.6,
    ship: 0,
    feint: 1,
    snipe: 1,
  },
  fortress: {
    ...AID_ONLY,
    pace: 18,
    expandUntil: 120,
    loyalty: 81,
    counterWithin: 12,
    subversion: 1,
    minesPerDefence: 3,
    snipe: 1,
  },
  sniper: { ...AID_ONLY, subversion: 0, snipe: 1 },
  squatter: { ...AID_ONLY, factories: 0.6, ship: 3, squat: 1 },
});
