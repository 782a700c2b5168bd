import { assignMissions } from '../../../src/engine/galaxy/computer/tasks/assign-missions.js';
import { buildEconomy } from '../../../src/engine/galaxy/computer/tasks/build-economy.js';
import { fortifyColonies } from '../../../src/engine/galaxy/computer/tasks/fortify-colonies.js';
import { sendAid } from '../../../src/engine/galaxy/computer/tasks/send-aid.js';
import { retreat } from '../../../src/engine/galaxy/computer/tasks/retreat.js';
import { defendCapital } from '../../../src/engine/galaxy/computer/tasks/defend-capital.js';
import { regroupFleets } from '../../../src/engine/galaxy/computer/tasks/regroup-fleets.js';
import { buildShips } from '../../../src/engine/galaxy/computer/tasks/build-ships.js';
import { endShortage } from '../../../src/engine/galaxy/computer/tasks/end-shortage.js';
import type { StrategyConfig } from '../../../src/engine/galaxy/computer/strategy-config.js';
import { HOME_TASKS, STRATEGIES } from '../../../src/engine/galaxy/computer/levels.js';
import { aidTheCapital, bigAttack, fortress, aidHomeSystem, untilGrown } from './variant-tasks.js';

/** Every variant mines, guards its capital and judges fights with the computer's own tasks. */
const BASE: StrategyConfig = {
  ...STRATEGIES.normal,
  interval: 10,
  variationPercent: 0,
  outputPerFactory: Infinity,
  fleetLimit: 0,
  odds: 1.1,
  subversionWeight: 1,
  loyaltyBuffer: 15,
};

const FLEET_TASKS = [buildShips, assignMissions, regroupFleets];

/** Six variants of the computer, each of which relies on one idea. They measure the balance of the rules. */
export const VARIANTS = {
  'aid only': { ...BASE, tasks: [...HOME_TASKS, fortifyColonies, sendAid] },
  'conquest only': {
    ...BASE,
    tasks: [endShortage, defendCapital, buildEconomy, retreat, ...FLEET_TASKS],
    outputPerFactory: 1200,
    standingFleet: 500,
    fleetShare: 1,
    fleetLimit: 1,
    shipCycles: 15,
    raidWeight: 2.5,
    aidLimit: 0,
  },
  // It takes planets with the cheapest ships alone, and uses aid only to keep them.
  swarm: {
    ...BASE,
    tasks: [...HOME_TASKS, ...FLEET_TASKS, sendAid],
    outputPerFactory: 2000,
    standingFleet: 100,
    fleetShare: 0.3,
    fleetLimit: 0.3,
    shipCycles: 0,
    minMissionValue: 6,
    raidWeight: 4,
    expansionWeight: 0,
    subversionWeight: 0,
    loyaltyBuffer: 24,
  },
  'aid rush': { ...BASE, tasks: [endShortage, defendCapital, buildEconomy, aidTheCapital] },
  'big attack': {
    ...BASE,
    tasks: [...HOME_TASKS, untilGrown(sendAid, bigAttack)],
    outputPerFactory: 700,
    subversionWeight: 0,
  },
  turtle: {
    ...BASE,
    tasks: [...HOME_TASKS, fortifyColonies, fortress, aidHomeSystem],
    minesPerDefence: 4,
    subversionWeight: 0,
    loyaltyBuffer: 24,
  },
} satisfies Record<string, StrategyConfig>;

/** What a newcomer might do after the first lesson: now and then, aid a good planet and mine it. */
export const PLAIN: StrategyConfig = {
  ...BASE,
  tasks: [buildEconomy, sendAid],
  interval: 50,
  subversionWeight: 0,
  loyaltyBuffer: 5,
};

export const IDLE: StrategyConfig = { ...BASE, tasks: [] };
