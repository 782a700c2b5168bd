import type { Role } from '../battle/engagement.js';
import type { Faction } from '../faction.js';
import type { EndReason } from '../outcome.js';
import type { PlanetStatus } from '../planet.js';

/** The `data` of each type of report, from the point of view of the side that gets it. */
export interface GalaxyReportData {
  /** A queued build has started. */
  'build.started': { planetId: string; buildId: string; item: string };
  /** `fleetId` is the fleet that a ship joined; `idle` says that nothing is queued. */
  'build.completed': {
    planetId: string;
    buildId: string;
    item: string;
    fleetId: string | null;
    idle: boolean;
  };
  /** The first build of an idle planet's queue cannot start. `cause` is the code of a refusal. */
  'queue.blocked': { planetId: string; buildId: string; item: string; cause: string };
  'fleet.arrived': { planetId: string; fleetId: string; ships: number };
  /** An enemy fleet is on its way to a planet that you hold, or have ships at. */
  'fleet.approaching': { planetId: string; fleetId: string; ships: number; arrivesAt: number };
  'fleet.repaired': { planetId: string; fleetId: string };
  'fleet.destroyed': { planetId: string; fleetId: string };
  'battle.started': { planetId: string; role: Role; opponent: Faction | 'neutral' };
  /** `defencesLost` are the planet's, whoever held it. */
  'battle.ended': {
    planetId: string;
    role: Role;
    opponent: Faction | 'neutral';
    outcome: 'won' | 'lost' | 'draw' | 'broken-off';
    rounds: number;
    shipsLost: number;
    enemyShipsLost: number;
    defencesLost: number;
  };
  /** `from` held the planet before. */
  'planet.conquered': { planetId: string; from: Faction | null };
  'planet.gained': { planetId: string; cause: 'loyalty' | 'occupation' | 'liberation' };
  /** `to` holds the planet now. */
  'planet.lost': {
    planetId: string;
    cause: 'conquest' | 'loyalty';
    to: Faction | null;
    buildsLost: number;
  };
  /** The enemy took or lost a planet that was not yours before and is not now. */
  'planet.changed': { planetId: string; status: PlanetStatus; controller: Faction | null };
  'planet.courted': { planetId: string; materials: number };
  'enemy-aid.raised': { planetId: string; materials: number; previous: number };
  /** `fallsAt` is the cycle in which the capital is lost at the present rates, if it is. */
  'capital.loyalty-fell': { planetId: string; loyalty: number; fallsAt: number | null };
  'occupation.ended': { planetId: string; cause: 'defeat' | 'withdrawal'; to: Faction | null };
  /** `materials` is the aid that is left. */
  'aid.cut': { planetId: string; materials: number; freed: number };
  'aid.ended': { planetId: string; cause: 'fulfilled' | 'shortage'; freed: number };
  'shortage.began': { deficit: number };
  'shortage.ended': Record<string, never>;
  'game.ended': { winner: Faction | 'draw'; reason: EndReason };
}

export type GalaxyReportType = keyof GalaxyReportData;

export const GALAXY_REPORT_TYPES = [
  'build.started',
  'build.completed',
  'queue.blocked',
  'fleet.arrived',
  'fleet.approaching',
  'fleet.repaired',
  'fleet.destroyed',
  'battle.started',
  'battle.ended',
  'planet.conquered',
  'planet.gained',
  'planet.lost',
  'planet.changed',
  'planet.courted',
  'enemy-aid.raised',
  'capital.loyalty-fell',
  'occupation.ended',
  'aid.cut',
  'aid.ended',
  'shortage.began',
  'shortage.ended',
  'game.ended',
] as const satisfies readonly GalaxyReportType[];

/** A report without its text. */
export type Notice<Type extends GalaxyReportType = GalaxyReportType> = {
  [T in Type]: { side: Faction; type: T; data: GalaxyReportData[T] };
}[Type];

export type GalaxyReport = Notice & { text: string };
