import {
  GALAXY_REFUSALS,
  type GalaxyRefusalCode,
  type Order,
} from '../../../engine/galaxy/index.js';
import { meanings } from '../../errors/catalogue.js';

const BY_ORDER: Record<Order['type'], GalaxyRefusalCode[]> = {
  build: [
    'insufficient-materials',
    'planet-not-found',
    'planet-not-owned',
    'planet-busy',
    'factory-required',
    'no-free-slot',
    'no-free-deposit',
  ],
  cancel: ['planet-not-found', 'planet-not-owned', 'build-not-found'],
  demolish: [
    'planet-not-found',
    'planet-not-owned',
    'no-such-building',
    'building-protected',
    'insufficient-materials',
  ],
  aid: ['planet-not-found', 'insufficient-materials'],
  dispatch: [
    'fleet-not-found',
    'fleet-not-yours',
    'planet-not-found',
    'already-there',
    'ship-not-found',
    'fleet-in-transit',
    'planet-in-battle',
  ],
  conquer: ['fleet-not-found', 'fleet-not-yours', 'fleet-in-transit', 'planet-not-neutral'],
  transfer: [
    'fleet-not-found',
    'fleet-not-yours',
    'ship-not-found',
    'fleets-apart',
    'fleet-in-transit',
    'planet-in-battle',
  ],
  scrap: ['fleet-not-found', 'fleet-not-yours', 'ship-not-found', 'planet-in-battle'],
};

export const galaxyMeanings = (...codes: GalaxyRefusalCode[]): Record<string, string> =>
  Object.fromEntries(codes.map((code) => [code, GALAXY_REFUSALS[code]]));

/** The refusals that one type of order can get. Without a type, those of all orders. */
export function refusalsOf(type?: Order['type']): Record<string, string> {
  return {
    ...galaxyMeanings(...(type ? BY_ORDER[type] : Object.values(BY_ORDER).flat())),
    ...meanings('game-over', 'game-not-started', 'turn-ended', 'limit-reached'),
  };
}

/** What the routes of all single orders have in common. */
export const orderRoute = (type: Order['type']) =>
  ({ access: 'player', versioned: true, refusals: refusalsOf(type) }) as const;
