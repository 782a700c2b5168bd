// What the library takes where no request of the API has the same shape.
import { FACTION } from './common.js';
import type { Faction, Order } from '../index.js';
import { GHOST_STRATEGIES, type GhostStrategyName } from '../../maze/index.js';
import { ORDER_LIST } from './order.dto.js';
import { MAX_CYCLES } from './setup.dto.js';
import { SEED } from '../../../server/games/game.dto.js';
import {
  ValidateEnum,
  ValidateInteger,
  ValidateString,
  ValidateUnion,
} from '../../input/validators.js';

export class ReadOptions {
  @ValidateString("What the file's own symbols mean.", { optional: true })
  legend?: string;
}

export class Guesses {
  @ValidateInteger('The seed to play on with.', { ...SEED, optional: true })
  seed?: number;

  @ValidateEnum('How the ghosts hunt from here.', { values: GHOST_STRATEGIES, optional: true })
  ghostStrategy?: GhostStrategyName;
}

export class Side {
  @ValidateEnum('Who gives the orders, or is looking.', FACTION)
  faction!: Faction;
}

export class SideOrders extends Side {
  @ValidateUnion('The orders, carried out in turn.', ORDER_LIST)
  orders!: Order[];
}

export class Cycles {
  @ValidateInteger('How many cycles to run.', MAX_CYCLES)
  cycles!: number;
}

/** In JavaScript, a field that is `undefined` is usually meant to be left out, as it is in JSON. */
export function withoutUndefined(settings: unknown): unknown {
  if (typeof settings !== 'object' || settings === null || Array.isArray(settings)) return settings;
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
