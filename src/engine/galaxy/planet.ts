import type { Battle } from './battle/battle.js';
import { engagementAt } from './battle/engagement.js';
import { isBuilding } from './catalogue.js';
import type { MapPlanet } from './dto/map.dto.js';
import type { Faction, PerFaction } from './faction.js';
import { Garrison } from './garrison.js';
import { Loyalty } from './loyalty.js';
import { Presence } from './presence.js';
import type { Building, Constants, Item } from './rules.js';
import { Yard } from './yard.js';

export const PLANET_STATUSES = ['neutral', 'owned', 'rebellion'] as const;
export type PlanetStatus = (typeof PLANET_STATUSES)[number];

/** G20: a faction's standing order of aid to a planet. */
export interface Aid {
  materials: number;
  readonly untilPercent: number;
  /** Higher for newer orders (G37). */
  readonly serial: number;
}

export class Planet {
  readonly id: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly deposits: number;
  readonly capitalOf: Faction | null;

  /** The owner or the occupier. */
  controller: Faction | null = null;
  occupied = false;
  mines = 0;
  factories = 0;
  readonly garrison: Garrison;
  readonly loyalty: Loyalty;
  readonly aid: PerFaction<Aid | null> = { red: null, blue: null };
  readonly yard = new Yard();
  readonly orbit: PerFaction<Presence> = { red: new Presence(), blue: new Presence() };
  battle: Battle | null = null;
  /** The cycle of the last round here. Only that same cycle reads it, so it is not saved. */
  foughtAt = -1;
  /** How far the last loyalty step pushed it toward red. It is not saved either. */
  redUnitsMoved = 0;
  /** G45: in a galaxy as a faction knows it, the cycle in which it last saw this planet. Null if in sight. */
  seenAt: number | null = null;

  /** @param system all the planets of its system, itself included */
  constructor(
    private readonly constants: Constants,
    readonly systemId: string,
    readonly system: readonly Planet[],
    site: MapPlanet,
  ) {
    this.id = site.id;
    this.name = site.name ?? site.id;
    this.x = site.x;
    this.y = site.y;
    this.size = site.size;
    this.deposits = site.deposits;
    this.capitalOf = site.capitalOf ?? null;
    this.garrison = new Garrison(constants, site.size, 0);
    this.loyalty = new Loyalty(constants, site.size);
  }

  get status(): PlanetStatus {
    if (this.occupied) return 'rebellion';
    return this.controller ? 'owned' : 'neutral';
  }

  /** The faction whose economy the planet belongs to. */
  get owner(): Faction | null {
    return this.occupied ? null : this.controller;
  }

  /** G18, G21: whose the planet is when nobody occupies it. A capital is never neutral. */
  get rightfulOwner(): Faction | null {
    return this.loyalty.favoured ?? this.capitalOf;
  }

  /**
   * A battle between the factions is on as soon as they meet. One against a neutral planet starts
   * with its first round.
   */
  get inBattle(): boolean {
    const roles = engagementAt(this);
    if (!roles) return false;
    return (roles.red !== null && roles.blue !== null) || this.battle?.isBetween(roles) === true;
  }

  /** G15: planned buildings count against slots and deposits. */
  get freeSlots(): number {
    return this.size - this.mines - this.factories - this.garrison.defences - this.yard.planned();
  }

  get freeDeposits(): number {
    return this.deposits - this.mines - this.yard.planned('mine');
  }

  /** The materials that `faction` sends here each cycle. */
  aidFrom(faction: Faction): number {
    // Each cycle calls this often, and a look-up by key would be several times as slow.
    return (faction === 'red' ? this.aid.red : this.aid.blue)?.materials ?? 0;
  }

  /** G20: the share of `faction`'s aid that counts here. All of it does where it owns a planet of the system. */
  aidPercent(faction: Faction): number {
    const isNear = this.system.some((planet) => planet.owner === faction);
    return isNear ? 100 : this.constants.farAidPercent;
  }

  /** G20: the units of loyalty that `materials` of `faction`'s aid move here in a cycle. */
  aidUnits(faction: Faction, materials = this.aidFrom(faction)): number {
    return materials && Math.floor((materials * this.aidPercent(faction)) / 100);
  }

  count(building: Building): number {
    if (building === 'defence') return this.garrison.defences;
    return building === 'mine' ? this.mines : this.factories;
  }

  erect(building: Building): void {
    if (building === 'mine') this.mines++;
    else if (building === 'factory') this.factories++;
    else this.garrison.defences++;
  }

  demolish(building: Building): void {
    if (building === 'mine') this.mines--;
    else if (building === 'factory') this.factories--;
    else this.garrison.demolishDefence();
  }

  /** G14, G15: the work that a cycle here does on `item`. */
  workOn(item: Item): number {
    if (this.factories > 0) return this.factories * this.constants.factoryWork;
    return isBuilding(item.id) ? this.constants.handWork : 0;
  }

  /** How long `work` on `item` takes here, or null for a ship on a planet with no factory. */
  cyclesFor(item: Item, work = item.materials): number | null {
    const rate = this.workOn(item);
    return rate > 0 ? Math.ceil(work / rate) : null;
  }

  /** Every change of controller goes through here. Returns how many builds were lost (G15). */
  passTo(controller: Faction | null, occupied: boolean): number {
    this.controller = controller;
    this.occupied = occupied;
    if (controller) this.orbit[controller].conquering = false;
    return this.yard.clear();
  }
}
