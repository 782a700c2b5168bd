import { Refusal } from '../refusal.js';

/** Every code that a galaxy refuses with, and what it means. */
export const GALAXY_REFUSALS = {
  'game-over': 'The game has ended.',
  'invalid-order':
    'The order has an unknown type, a number out of range or an empty list of ships.',
  'planet-not-found': 'The galaxy has no planet with that id.',
  'fleet-not-found': 'There is no fleet with that id, or it has ceased to exist.',
  'build-not-found': 'That build is neither under way nor queued on the planet.',
  'ship-not-found': 'One of the ships is not in the fleet.',
  'unknown-item': 'The item is neither a building nor a ship type.',
  'planet-not-owned': 'The planet is neutral, in rebellion or the enemy’s.',
  'planet-busy': 'The planet is working on another project.',
  'insufficient-materials': 'The order would take more materials than are free.',
  'factory-required': 'Ships need a factory on the planet.',
  'no-free-slot': 'Every slot is built on or spoken for.',
  'no-free-deposit': 'Every deposit is mined or spoken for.',
  'limit-reached': 'The planet’s queue is full, or too many sealed orders wait for the next cycle.',
  'no-such-building': 'The planet has no building of that kind.',
  'building-protected': 'A capital keeps its mines and its last defence.',
  'fleet-not-yours': 'The fleet is the enemy’s.',
  'fleet-in-transit': 'The fleet is on a journey, and the order needs it at a planet.',
  'already-there': 'The fleet is at that planet.',
  'planet-not-neutral': 'Only a neutral planet takes an order to conquer it.',
  'fleets-apart': 'The two fleets are not at the same planet.',
  'planet-in-battle': 'Fleets are not rearranged or scrapped during a battle.',
} as const;

export type GalaxyRefusalCode = keyof typeof GALAXY_REFUSALS;

/** Why an order would be refused. Unlike a `Refusal`, it is cheap to make. */
export interface Objection {
  code: GalaxyRefusalCode;
  detail: string;
}

export function refuse(code: GalaxyRefusalCode, detail: string): never {
  throw new Refusal(code, detail);
}

export const GAME_OVER: Objection = { code: 'game-over', detail: GALAXY_REFUSALS['game-over'] };
