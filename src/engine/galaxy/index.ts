export { BATTLE_WINNERS } from './battle/fight.js';
export { simulateBattle } from './battle/simulate-battle.js';
export type { GalaxyEvent } from './events.js';
export { enemyOf, type Faction, FACTIONS, type PerFaction } from './faction.js';
export { Galaxy } from './galaxy.js';
export type { GalaxyMap } from './dto/map.dto.js';
export { MAP_LIMITS } from './map/galaxy-map.js';
export { generateMap } from './map/generate-map.js';
export { mapProblems } from './map/map-problems.js';
export { DEFAULT_PARAMETERS, type GalaxyParameters, PARAMETER_RANGES } from './map/parameters.js';

export type { Order, OrderResult } from './orders/order.js';
export { END_REASONS } from './outcome.js';
export { PLANET_STATUSES } from './planet.js';
export { GALAXY_REFUSALS, type GalaxyRefusalCode } from './refusals.js';
export { reportsOf } from './reports/reports-of.js';
export {
  type Building,
  BUILDINGS,
  type Constants,
  RULES,
  type Rules,
  RULES_VERSION,
  type ShipType,
} from './rules.js';
export { MAX_SHIPS, shipCountProblems, type ShipCounts, totalShips } from './ship-counts.js';
export type { GalaxySnapshot } from './snapshots/snapshot.js';
export { buildOptions } from './views/build-options.js';
export { demolishOptions } from './views/demolish-options.js';
export { viewFleet } from './views/view-fleet.js';
export { viewGalaxy } from './views/view-galaxy.js';
export { viewPlanet } from './views/view-planet.js';
export { viewTotals } from './views/view-totals.js';
export { observe, type Observed } from './visibility/observe.js';
export { MAX_SEALED_ORDERS } from './visibility/sealed-orders.js';
export { VISIBILITIES, type Visibility } from './visibility/visibility.js';
