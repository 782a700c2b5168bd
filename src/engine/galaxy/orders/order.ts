import type { GalaxyEvent } from '../events.js';
import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Building } from '../rules.js';

export type Order =
  | { type: 'build'; planetId: string; item: string; queue?: boolean }
  | { type: 'cancel'; planetId: string; buildId: string }
  | { type: 'demolish'; planetId: string; building: Building }
  | { type: 'aid'; planetId: string; materials: number; untilPercent?: number }
  | { type: 'dispatch'; fleetId: string; planetId: string; conquer?: boolean; shipIds?: string[] }
  | { type: 'conquer'; fleetId: string }
  | { type: 'transfer'; fleetId: string; shipIds: string[]; toFleetId?: string }
  | { type: 'scrap'; fleetId: string; shipIds: string[] };

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

export interface OrderResult {
  /** The build that a `build` order made. */
  buildId?: string;
  /** The fleet that was sent, ordered to conquer, or given ships. */
  fleetId?: string;
}

export interface OrderOutcome {
  result: OrderResult;
  events: GalaxyEvent[];
}

/** Who gives an order, where, and the list to which its events are added. */
export interface OrderContext {
  readonly galaxy: Galaxy;
  readonly faction: Faction;
  readonly events: GalaxyEvent[];
}
