import type { Faction } from './faction.js';
import type { Outcome } from './outcome.js';
import type { PlanetStatus } from './planet.js';
import type { BattleSnapshot } from './snapshots/snapshot.js';

type Event<Type extends string, Fields> = { readonly type: Type } & Readonly<Fields>;

/** Something that happened to one faction at one planet. */
type Local<Type extends string, Fields> = Event<
  Type,
  { faction: Faction; planetId: string } & Fields
>;

/** Why a planet changed hands: `liberation` and `withdrawal` are the ends of an occupation in G24. */
export type HandoverCause = 'conquest' | 'loyalty' | 'liberation' | 'withdrawal';

export interface Control {
  status: PlanetStatus;
  controller: Faction | null;
}

/** What an order or a cycle did. `reportsOf` turns an event into each faction's report. */
export type GalaxyEvent =
  | Local<'build-started', { buildId: string; item: string }>
  | Local<
      'build-completed',
      { buildId: string; item: string; fleetId: string | null; idle: boolean }
    >
  | Local<'fleet-approaching', { fleetId: string; ships: number; arrivesAt: number }>
  | Local<'fleet-arrived', { fleetId: string; ships: number }>
  | Local<'fleet-repaired', { fleetId: string }>
  | Local<'fleet-destroyed', { fleetId: string }>
  | Local<'planet-courted', { materials: number; farAidPercent?: number }>
  | Local<'aid-raised', { materials: number; farAidPercent?: number; previous: number }>
  | Local<'capital-loyalty-fell', { loyalty: number; fallsAt: number | null }>
  | Local<'queue-blocked', { buildId: string; item: string; cause: string }>
  | Local<'aid-fulfilled', { materials: number; untilPercent: number }>
  | Local<'aid-cut', { cut: number; materials: number }>
  | Event<'shortage-began', { faction: Faction; deficit: number }>
  | Event<'shortage-ended', { faction: Faction }>
  | Event<'battle-started', { planetId: string; roles: BattleSnapshot['roles'] }>
  | Event<'battle-ended', { planetId: string; result: BattleResult } & BattleSnapshot>
  | Event<
      'planet-passed',
      { planetId: string; cause: HandoverCause; from: Control; to: Control; buildsLost: number }
    >
  | Event<'game-ended', Outcome>;

/** The side left standing; `draw` if neither was; `broken-off` if both were. */
export type BattleResult = Faction | 'neutral' | 'draw' | 'broken-off';

export type EventOf<Type extends GalaxyEvent['type']> = Extract<GalaxyEvent, { type: Type }>;
