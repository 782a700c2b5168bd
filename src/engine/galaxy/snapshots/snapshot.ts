import type { Role } from '../battle/engagement.js';
import type { Faction, PerFaction } from '../faction.js';
import type { Order } from '../orders/order.js';
import type { Outcome } from '../outcome.js';

/**
 * All that changes in a galaxy, as plain JSON. It is stored and hashed, so its keys and their order
 * are frozen. What is empty is left out.
 */
export interface GalaxySnapshot {
  cycle: number;
  outcome: Outcome | null;
  shortage: PerFaction<boolean>;
  serials: SerialsSnapshot;
  /** In the map's order. */
  planets: PlanetSnapshot[];
  /** Oldest first. */
  fleets: FleetSnapshot[];
  /** The ids of the fleets on a journey, in order of dispatch. */
  travelling: string[];
  /** The sealed orders that wait for the next cycle. The fields above do not include their effects. */
  pending?: PerFaction<Order[]>;
  /** Under fog, what each faction last saw of each planet, or null for one in sight. */
  memory?: PerFaction<(SightingSnapshot | null)[]>;
  /** Set if this is not the true galaxy, but what one faction knows of it. */
  knownTo?: Faction;
  /** As in `Galaxy`. It is left out while it is 0. */
  outputLead?: number;
}

/** The last number given out of each kind. */
export interface SerialsSnapshot extends Record<'fleet' | 'ship' | 'build' | 'aid', number> {
  /** Where orders are sealed, only these counts are in use. */
  orders?: PerFaction<number>;
}

export interface PlanetSnapshot {
  controller?: Faction;
  occupied?: true;
  redUnits: number;
  buildings: [mines: number, factories: number, defences: number];
  damage?: [defence: number, militia: number];
  aid?: PerFaction<AidSnapshot | null>;
  project?: [serial: number, item: string, work: number];
  queue?: [serial: number, item: string][];
  orbit?: PerFaction<PresenceSnapshot | null>;
  battle?: BattleSnapshot;
  seenAt?: number;
}

export interface SightingSnapshot {
  cycle: number;
  buildings: [mines: number, factories: number, defences: number];
  damage: [defence: number, militia: number];
  project: [item: string, work: number] | null;
}

export type AidSnapshot = [materials: number, untilPercent: number, serial: number];

/** The fleets are in order of arrival. */
export type PresenceSnapshot = [since: number, fleetIds: string[]];

export interface BattleSnapshot {
  roles: PerFaction<Role | null>;
  rounds: number;
  shipsLost: PerFaction<number>;
  defencesLost: number;
}

export interface FleetSnapshot {
  id: string;
  faction: Faction;
  conquering?: true;
  journey?: [fromX: number, fromY: number, to: string, departedAt: number, arrivesAt: number];
  spotted?: true;
  ships: [id: string, type: string, endurance: number][];
}

/** Drops the keys that hold `undefined`, so that a snapshot equals its own JSON. */
export function compact<T extends object>(fields: T): T {
  const kept: Partial<T> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept as T;
}
