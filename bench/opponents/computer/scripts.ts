import { admiral } from '../../../src/engine/galaxy/computer/advisers/admiral.js';
import { builder } from '../../../src/engine/galaxy/computer/advisers/builder.js';
import { engineer } from '../../../src/engine/galaxy/computer/advisers/engineer.js';
import { envoy } from '../../../src/engine/galaxy/computer/advisers/envoy.js';
import { governor } from '../../../src/engine/galaxy/computer/advisers/governor.js';
import { lookout } from '../../../src/engine/galaxy/computer/advisers/lookout.js';
import { marshal } from '../../../src/engine/galaxy/computer/advisers/marshal.js';
import { quartermaster } from '../../../src/engine/galaxy/computer/advisers/quartermaster.js';
import { shipwright } from '../../../src/engine/galaxy/computer/advisers/shipwright.js';
import { treasurer } from '../../../src/engine/galaxy/computer/advisers/treasurer.js';
import type { Doctrine } from '../../../src/engine/galaxy/computer/doctrine.js';
import { DOCTRINES } from '../../../src/engine/galaxy/computer/levels.js';
import { aidTheCapital, bigAttack, fortress, homeEnvoy, untilGrown } from './tactics.js';

/** Every script mines, guards its capital and judges fights with the computer's own advisers. */
const SOUND: Doctrine = {
  ...DOCTRINES.normal,
  interval: 10,
  whim: 0,
  outputPerFactory: Infinity,
  fleetLimit: 0,
  odds: 1.1,
  intrigue: 1,
  cushion: 15,
};

const HOME = [treasurer, marshal, governor, builder];
const NAVY = [shipwright, admiral, quartermaster];

/** Six strategies, each true to one idea. */
export const SCRIPTS = {
  'aid only': { ...SOUND, advisers: [...HOME, engineer, envoy] },
  'conquest only': {
    ...SOUND,
    advisers: [treasurer, marshal, builder, lookout, ...NAVY],
    outputPerFactory: 1200,
    standingFleet: 500,
    fleetShare: 1,
    fleetLimit: 1,
    shipCycles: 15,
    spite: 2.5,
    aidLimit: 0,
  },
  // It takes planets with the cheapest ships alone, and uses aid only to keep them.
  swarm: {
    ...SOUND,
    advisers: [...HOME, ...NAVY, envoy],
    outputPerFactory: 2000,
    standingFleet: 100,
    fleetShare: 0.3,
    fleetLimit: 0.3,
    shipCycles: 0,
    smallestPrize: 6,
    spite: 4,
    ambition: 0,
    intrigue: 0,
    cushion: 24,
  },
  'aid rush': { ...SOUND, advisers: [treasurer, marshal, builder, aidTheCapital] },
  'big attack': {
    ...SOUND,
    advisers: [...HOME, untilGrown(envoy, bigAttack)],
    outputPerFactory: 700,
    intrigue: 0,
  },
  turtle: {
    ...SOUND,
    advisers: [...HOME, engineer, fortress, homeEnvoy],
    minesPerDefence: 4,
    intrigue: 0,
    cushion: 24,
  },
} satisfies Record<string, Doctrine>;

/** What a newcomer might do after the first lesson: now and then, aid a good planet and mine it. */
export const PLAIN: Doctrine = {
  ...SOUND,
  advisers: [builder, envoy],
  interval: 50,
  intrigue: 0,
  cushion: 5,
};

export const IDLE: Doctrine = { ...SOUND, advisers: [] };
