import type {
  Faction,
  Fleet,
  Galaxy,
  GalaxyReport,
  OrdersResult,
  ReportData,
} from '../../api/types.js';

// These functions only pick facts out of the server's dry run. They apply no rule of the game.

/** The most cycles that one dry run may play. */
export const FORECAST_CYCLES = 1000;

export interface PlanetChange {
  cycle: number;
  /** A planet's status, or `taken` when the enemy wins it by force and the report says no more. */
  status: string;
  controller: Faction | null;
}

export interface WarEnd {
  cycle: number;
  winner: NonNullable<Galaxy['winner']>;
  /** True if both capitals still stand. */
  atLastCycle: boolean;
}

export interface PlanetForecast {
  changes: PlanetChange[];
  /** The cycle in which the player's aid ends, and whether a shortage ends it. */
  aidEnd: { cycle: number; byShortage: boolean } | null;
  /**
   * Set if a planet of the system changes hands after the dry run, with ships there. It is the cycle
   * in which they may start a battle, which can change what aid does in the whole system.
   */
  cutShortAt: number | null;
  /** Set if the war ends within the dry run. */
  warEnd: WarEnd | null;
}

export interface FleetForecast {
  /** False if the war or the dry run ends first. */
  arrives: boolean;
  /** The cycle in which its journey ends, even if that is after the dry run. */
  arrivesAt: number | undefined;
  battles: ReportData['battle.ended'][];
  stillFighting: boolean;
  shipsLost: number;
}

/** What will become of a planet: the dry run's reports first, then the outlook at its end. */
export function planetForecast({ galaxy, reports }: OrdersResult, id: string): PlanetForecast {
  const { you, winner, endReason, cycle, planets } = galaxy;
  const { outlook, systemId } = planets.find((planet) => planet.id === id) ?? {};
  const horizon = Math.min(
    ...planets
      .filter((planet) => planet.systemId === systemId && planet.fleetIds.length > 0)
      .map((planet) => planet.outlook?.handovers[0]?.cycle ?? Infinity),
  );
  const later = outlook?.handovers.filter((handover) => handover.cycle <= horizon) ?? [];
  const cutShortAt = outlook && horizon < Infinity ? horizon + 1 : null;
  const here = reportsAt(reports.items, id);

  const ended = here.find(({ type }) => type === 'aid.ended');
  const aidEndsAt = ended?.at ?? (cutShortAt ? null : outlook?.aidEndsAt[you]);
  const byShortage = ended !== undefined && dataOf(ended, 'aid.ended')?.cause === 'shortage';
  return {
    changes: [...here.flatMap((report) => changeIn(report, you)), ...later],
    cutShortAt,
    aidEnd: aidEndsAt ? { cycle: aidEndsAt, byShortage } : null,
    warEnd: winner && { cycle, winner, atLastCycle: endReason === 'max-cycles' },
  };
}

/** What will become of a fleet that the dry run has sent to the planet `id`, or told to conquer it. */
export function fleetForecast(
  { galaxy, reports, results }: OrdersResult,
  ships: Fleet['ships'],
  id: string,
): FleetForecast {
  const fleetId = results[0]?.fleetId ?? '';
  const here = reportsAt(reports.items, id);
  const arrival = here.findIndex((report) => dataOf(report, 'fleet.arrived')?.fleetId === fleetId);
  const isThere = results[0]?.type === 'conquer';
  const arrives = isThere || arrival >= 0;
  const afterArrival = arrives ? here.slice(isThere ? 0 : arrival) : [];
  const survivors = new Set(galaxy.fleets.flatMap((fleet) => fleet.ships.map((ship) => ship.id)));
  const sent = galaxy.fleets.find((fleet) => fleet.id === fleetId);
  const survivorsAreHere = sent !== undefined && !sent.journey;
  return {
    arrives,
    arrivesAt: isThere ? undefined : (afterArrival[0]?.at ?? sent?.journey?.arrivesAt),
    battles: afterArrival.flatMap((report) => dataOf(report, 'battle.ended') ?? []),
    stillFighting: survivorsAreHere && galaxy.planets.some((p) => p.id === id && p.inBattle),
    shipsLost: ships.filter((ship) => !survivors.has(ship.id)).length,
  };
}

const reportsAt = (reports: GalaxyReport[], id: string): GalaxyReport[] =>
  reports.filter(({ data }) => 'planetId' in data && data.planetId === id);

const dataOf = <Type extends keyof ReportData>(report: GalaxyReport, type: Type) =>
  report.type === type ? (report.data as ReportData[Type]) : undefined;

function changeIn(report: GalaxyReport, you: Faction): PlanetChange[] {
  const { type, at: cycle } = report;
  if (type === 'planet.conquered') return [{ cycle, status: 'rebellion', controller: you }];
  if (type === 'planet.gained') return [{ cycle, status: 'owned', controller: you }];

  const changed = dataOf(report, 'planet.changed');
  if (changed) return [{ cycle, status: changed.status, controller: changed.controller }];

  const lost = dataOf(report, 'planet.lost') ?? dataOf(report, 'occupation.ended');
  if (!lost) return [];
  const byForce = lost.cause === 'conquest' || lost.cause === 'defeat';
  return [
    { cycle, status: byForce ? 'taken' : lost.to ? 'owned' : 'neutral', controller: lost.to },
  ];
}
