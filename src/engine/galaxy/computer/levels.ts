import { admiral } from './advisers/admiral.js';
import { builder } from './advisers/builder.js';
import { engineer } from './advisers/engineer.js';
import { envoy } from './advisers/envoy.js';
import { governor } from './advisers/governor.js';
import { lookout } from './advisers/lookout.js';
import { marshal } from './advisers/marshal.js';
import { quartermaster } from './advisers/quartermaster.js';
import { shipwright } from './advisers/shipwright.js';
import { treasurer } from './advisers/treasurer.js';
import type { Doctrine } from './doctrine.js';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const HOME = [treasurer, marshal, governor, builder];
const ABROAD = [shipwright, admiral, quartermaster, envoy];

/** Grows at an even pace with ships and aid together, and does not scheme. */
const NORMAL: Doctrine = {
  advisers: [...HOME, ...ABROAD],
  interval: 20,
  whim: 50,
  truceUntil: 0,
  cyclesPerPlanet: 0,
  outputPerFactory: 1000,
  minesPerDefence: Infinity,
  standingFleet: 150,
  fleetShare: 0.4,
  fleetLimit: 0.5,
  shipCycles: 35,
  odds: 1.3,
  smallestPrize: 0,
  spite: 1,
  aidLimit: Infinity,
  ambition: 1,
  intrigue: 0.1,
  cushion: 8,
};

/** Slow and modest, and for a long time peaceful. A capital's own materials can match all its aid. */
const EASY: Doctrine = {
  ...NORMAL,
  interval: 50,
  whim: 20,
  truceUntil: 2000,
  cyclesPerPlanet: 400,
  outputPerFactory: 2000,
  standingFleet: 100,
  fleetShare: 0.25,
  fleetLimit: 0.25,
  aidLimit: 400,
  intrigue: 0,
  cushion: 5,
};

/** Keeps its materials in aid, turns any colony that is barely loyal, and raids when it falls behind. */
const HARD: Doctrine = {
  ...NORMAL,
  advisers: [...HOME, lookout, engineer, ...ABROAD],
  interval: 5,
  whim: 15,
  outputPerFactory: 2000,
  minesPerDefence: 10,
  standingFleet: 0,
  fleetShare: 0.25,
  fleetLimit: 0.3,
  shipCycles: 20,
  odds: 1.05,
  smallestPrize: 10,
  spite: 12,
  intrigue: 3,
  cushion: 14,
};

export const DOCTRINES: Record<Level, Doctrine> = { easy: EASY, normal: NORMAL, hard: HARD };
