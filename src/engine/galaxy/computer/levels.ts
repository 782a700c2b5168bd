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

export const DOCTRINES: Record<Level, Doctrine> = {
  easy: {
    advisers: [treasurer, marshal, governor, builder, shipwright, admiral, quartermaster, envoy],
    interval: 100,
    truceUntil: 1500,
    fleetShare: 0.15,
    shipCycles: 30,
    outputPerFactory: 2000,
    odds: 1.3,
    spite: 0.3,
    cushion: 5,
    minesPerDefence: Infinity,
    whim: 30,
  },
  normal: {
    advisers: [treasurer, marshal, governor, builder, shipwright, admiral, quartermaster, envoy],
    interval: 20,
    truceUntil: 0,
    fleetShare: 0.4,
    shipCycles: 30,
    outputPerFactory: 800,
    odds: 1.3,
    spite: 0.6,
    cushion: 5,
    minesPerDefence: Infinity,
    whim: 50,
  },
  hard: {
    advisers: [
      treasurer,
      marshal,
      governor,
      lookout,
      builder,
      engineer,
      shipwright,
      admiral,
      quartermaster,
      envoy,
    ],
    interval: 5,
    truceUntil: 0,
    fleetShare: 0.4,
    shipCycles: 20,
    outputPerFactory: 600,
    odds: 1.2,
    spite: 1,
    cushion: 3,
    minesPerDefence: 99,
    whim: 15,
  },
};
