export { BATTLE_WINNERS } from './battle/fight.js';
export {
  type BattleSetup,
  simulateBattle,
  type SimulatedBattle,
} from './battle/simulate-battle.js';
export type { GalaxyEvent } from './events.js';
export { enemyOf, type Faction, FACTIONS, type PerFaction } from './faction.js';
export { Galaxy, type GalaxySetup } from './galaxy.js';
export {
  type GalaxyMap,
  MAP_LIMITS,
  type MapFleet,
  type MapPlanet,
  type MapSystem,
} from './map/galaxy-map.js';
export { generateMap } from './map/generate-map.js';
export { mapProblems } from './map/map-problems.js';
export { DEFAULT_PARAMETERS, type GalaxyParameters, PARAMETER_RANGES } from './map/parameters.js';
export type { Materials } from './materials.js';
export type { Order, OrderOutcome, OrderResult } from './orders/order.js';
export { END_REASONS, type EndReason } from './outcome.js';
export { PLANET_STATUSES, type PlanetStatus } from './planet.js';
export type { Problem } from './problem.js';
export { GALAXY_REFUSALS, type GalaxyRefusalCode } from './refusals.js';
export {
  GALAXY_REPORT_TYPES,
  type GalaxyReport,
  type GalaxyReportData,
  type GalaxyReportType,
} from './reports/report.js';
export { reportsOf } from './reports/reports-of.js';
export {
  type Building,
  BUILDINGS,
  type BuildingType,
  type Constants,
  RULES,
  type Rules,
  RULES_VERSION,
  type ShipType,
} from './rules.js';
export { MAX_SHIPS, shipCountProblems, type ShipCounts, totalShips } from './ship-counts.js';
export type { GalaxySnapshot } from './snapshots/snapshot.js';
export { type BuildOption, buildOptions } from './views/build-options.js';
export { type FleetView, type JourneyView, type ShipView, viewFleet } from './views/view-fleet.js';
export {
  type FactionView,
  type GalaxyView,
  type SystemView,
  viewGalaxy,
} from './views/view-galaxy.js';
export {
  type PlanetView,
  type ProjectView,
  type StrengthView,
  viewPlanet,
} from './views/view-planet.js';
