import { assignMissions } from './tasks/assign-missions.js';
import { buildEconomy } from './tasks/build-economy.js';
import { fortifyColonies } from './tasks/fortify-colonies.js';
import { sendAid } from './tasks/send-aid.js';
import { counterAid, keepCapitalLoyal, restoreLoyalty } from './tasks/counter-aid.js';
import { retreat } from './tasks/retreat.js';
import { defendCapital } from './tasks/defend-capital.js';
import { regroupFleets } from './tasks/regroup-fleets.js';
import { buildShips } from './tasks/build-ships.js';
import { endShortage } from './tasks/end-shortage.js';
import { holdColonies, investAid } from './master/aid.js';
import { commandFleets } from './master/command-fleets.js';
import { balanceFactories, developColonies, dropDefences } from './master/economy.js';
import { scout } from './tasks/scout.js';
import type { StrategyConfig } from './strategy-config.js';

export const LEVELS = ['easy', 'normal', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const HOME_TASKS = [
  endShortage,
  defendCapital,
  keepCapitalLoyal,
  counterAid,
  buildEconomy,
  restoreLoyalty,
];
const EXPANSION_TASKS = [scout, buildShips, assignMissions, regroupFleets, sendAid];

/** Expands with ships and aid together, and seldom aids enemy colonies. */
const NORMAL: StrategyConfig = {
  tasks: [...HOME_TASKS, ...EXPANSION_TASKS],
  interval: 20,
  variationPercent: 50,
  scoutCycles: 200,
  peaceUntil: 0,
  cyclesPerPlanet: 0,
  outputPerFactory: 1000,
  minesPerDefence: Infinity,
  standingFleet: 50,
  fleetShare: 0.4,
  fleetLimit: 0.5,
  shipCycles: 35,
  odds: 1.3,
  minMissionValue: 0,
  raidWeight: 1,
  aidLimit: Infinity,
  capitalAlarmCycles: 120,
  minAidRise: 0.25,
  expansionWeight: 1,
  subversionWeight: 0.1,
  loyaltyBuffer: 14,
};

/** Expands slowly and attacks late. A capital's output alone can match all of its aid. */
const EASY: StrategyConfig = {
  ...NORMAL,
  interval: 50,
  variationPercent: 20,
  peaceUntil: 2000,
  cyclesPerPlanet: 400,
  outputPerFactory: 2000,
  standingFleet: 100,
  fleetShare: 0.25,
  fleetLimit: 0.25,
  aidLimit: 400,
  subversionWeight: 0,
  loyaltyBuffer: 18,
};

/** Keeps its materials in aid, so that it grows fast, and builds few ships, for raids on rich colonies. */
const HARD: StrategyConfig = {
  ...NORMAL,
  tasks: [...HOME_TASKS, retreat, fortifyColonies, ...EXPANSION_TASKS],
  interval: 5,
  variationPercent: 15,
  outputPerFactory: 5000,
  minesPerDefence: 10,
  standingFleet: 50,
  fleetShare: 0.15,
  fleetLimit: 0.4,
  shipCycles: 15,
  odds: 1,
  minMissionValue: 20,
  raidWeight: 12,
  minAidRise: 0.1,
  subversionWeight: 0.25,
  loyaltyBuffer: 8,
};

/** Prices ships, buildings and aid alike, and keeps a fleet beside the enemy's capital. */
const MASTER: StrategyConfig = {
  ...HARD,
  tasks: [
    endShortage,
    defendCapital,
    keepCapitalLoyal,
    dropDefences,
    commandFleets,
    developColonies,
    holdColonies,
    balanceFactories,
    investAid,
  ],
  interval: 2,
  outputPerFactory: 3300,
  fleetShare: 0.8,
  shipCycles: 16,
  odds: 0.9,
  raidWeight: 3.8,
  capitalAlarmCycles: 40,
  minAidRise: 0.02,
  subversionWeight: 1.5,
};

export const STRATEGIES: Record<Level, StrategyConfig> = {
  easy: EASY,
  normal: NORMAL,
  hard: HARD,
  master: MASTER,
};
