import type { Materials } from '../dto/faction.dto.js';
import { enemyOf, type Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';
import { Budget } from './budget.js';
import { FleetControl } from './fleets/fleet-control.js';
import { type Give, OrderLimiter, ordersAllowed } from './order-limiter.js';
import type { StrategyConfig } from './strategy-config.js';

/** What the tasks of one plan share: the galaxy as the faction knows it, and the means to give orders. */
export class PlanningContext {
  readonly enemy: Faction;
  readonly capital: Planet;
  readonly owned: readonly Planet[];
  /** Both economies, as they were before this plan's first order. */
  readonly ours: Materials;
  readonly theirs: Materials;
  readonly orders: OrderLimiter;
  readonly budget: Budget;
  readonly fleetControl: FleetControl;
  private readonly hasEnoughPlanets: boolean;

  constructor(
    readonly galaxy: Galaxy,
    readonly faction: Faction,
    readonly config: StrategyConfig,
    give: Give,
    /** True if the enemy can give no order that this plan has not seen until the next plan. */
    readonly seesEveryOrder: boolean,
  ) {
    this.enemy = enemyOf(faction);
    this.capital = galaxy.capitals[faction];
    this.owned = galaxy.planets.filter((planet) => planet.owner === faction);
    this.ours = galaxy.materials(faction);
    this.theirs = galaxy.materials(this.enemy);
    this.orders = new OrderLimiter(give, ordersAllowed(galaxy.cycle, config.interval));
    this.budget = new Budget(galaxy, faction, this.orders);
    this.fleetControl = new FleetControl(galaxy, faction, this.orders);
    const colonies = galaxy.planets.filter((planet) => planet.controller === faction).length - 1;
    this.hasEnoughPlanets = colonies * config.cyclesPerPlanet > galaxy.cycle;
  }

  /** Whether the strategy forbids going for a planet. One that is loyal to us is always allowed. */
  isOffLimits(planet: Planet): boolean {
    const { faction, enemy, config } = this;
    if (planet.controller === faction || planet.rightfulOwner === faction) return false;
    const isPeace = this.galaxy.cycle < config.peaceUntil;
    if (planet.controller === enemy) return isPeace;
    if (this.hasEnoughPlanets || !isPeace) return this.hasEnoughPlanets;
    const isNeighbour = planet.systemId === this.galaxy.capitals[enemy].systemId;
    return isNeighbour || planet.aidFrom(enemy) > 0 || planet.orbit[enemy].hasShips;
  }
}
