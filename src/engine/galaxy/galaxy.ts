import { blockedQueues, newlyBlocked } from './blocked-queues.js';
import { Catalogue } from './catalogue.js';
import type { Materials } from './dto/faction.dto.js';
import type { GalaxyMap } from './dto/map.dto.js';
import type { GalaxyEvent } from './events.js';
import { enemyOf, type Faction, type PerFaction, perFaction } from './faction.js';
import type { Fleet } from './fleet.js';
import { Fleets } from './fleets.js';
import { planetIndexes } from './map/galaxy-map.js';
import { openingSnapshot } from './map/opening-snapshot.js';
import { countMaterials } from './materials.js';
import { carryOut } from './orders/carry-out.js';
import type { Order, OrderOutcome } from './orders/order.js';
import type { EndReason, Outcome } from './outcome.js';
import { Planet } from './planet.js';
import { GAME_OVER, refuse } from './refusals.js';
import { noticeOf } from './reports/notices.js';
import type { Rules } from './rules.js';
import { PrivateSerials, type Serials, SharedSerials } from './serials.js';
import { restoreContents } from './snapshots/restore.js';
import type { GalaxySnapshot } from './snapshots/snapshot.js';
import { takeSnapshot } from './snapshots/take-snapshot.js';
import { scouting } from './steps/scouting.js';
import { STEPS } from './steps/steps.js';
import { SealedOrders } from './visibility/sealed-orders.js';
import { Sight } from './visibility/sight.js';
import type { Visibility } from './visibility/visibility.js';

/** What never changes in a game. The map must be free of `mapProblems`. */
export interface GalaxyConfig {
  readonly map: GalaxyMap;
  readonly rules: Rules;
  readonly maxCycles: number;
  /** The default is `open`. */
  readonly visibility?: Visibility;
}

/** A snapshot without planets or fleets, from which a galaxy starts blank. */
type Blank = Pick<
  GalaxySnapshot,
  'cycle' | 'outcome' | 'shortage' | 'serials' | 'knownTo' | 'outputLead'
>;

/**
 * A war between red and blue: either its true state, or what one faction knows of it, which `observe`
 * makes. Only `give`, `runCycle`, `concede` and `end` may change it from outside.
 */
export class Galaxy {
  /** How many cycles have run, counting the one that is running. */
  cycle: number;
  outcome: Outcome | null;
  /** G11: who was in shortage in the last cycle. */
  readonly shortage: PerFaction<boolean>;
  /**
   * Red's share of both sides' output less blue's, summed over the cycles. It stays 0 in what a faction
   * knows, where it would give away the enemy's output, and under rules in which output does not count.
   */
  outputLead: number;
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly serials: Serials;
  /** In the map's order. */
  readonly planets: readonly Planet[];
  readonly capitals: PerFaction<Planet>;
  readonly fleets: Fleets;
  readonly visibility: Visibility;
  /** The faction whose knowledge this is. Null in a true galaxy. */
  readonly knownTo: Faction | null;
  /** Only a true galaxy has these two, and only if its visibility calls for them. */
  readonly sealed: SealedOrders | null = null;
  readonly sight: PerFaction<Sight> | null = null;
  private readonly planetIndexes: ReadonlyMap<string, number>;

  constructor(
    readonly setup: GalaxyConfig,
    snapshot: GalaxySnapshot | Blank = openingSnapshot(setup.map, setup.rules),
  ) {
    const { map, rules, visibility = 'open' } = setup;
    this.cycle = snapshot.cycle;
    this.outcome = snapshot.outcome && { ...snapshot.outcome };
    this.shortage = perFaction((faction) => snapshot.shortage[faction]);
    this.outputLead = snapshot.outputLead ?? 0;
    this.rules = rules;
    this.catalogue = Catalogue.of(rules);
    this.visibility = visibility;
    this.knownTo = snapshot.knownTo ?? null;
    this.serials = new (visibility === 'open' ? SharedSerials : PrivateSerials)(snapshot.serials);
    this.planetIndexes = planetIndexes(map);
    const planets: Planet[] = [];
    for (const { id, planets: sites } of map.systems) {
      const system: Planet[] = [];
      for (const site of sites) system.push(new Planet(rules.constants, id, system, site));
      planets.push(...system);
    }
    this.planets = planets;
    this.capitals = perFaction((faction) => planets.find((p) => p.capitalOf === faction)!);
    this.fleets = new Fleets(this.serials);
    if (!('planets' in snapshot)) return;

    restoreContents(this, snapshot);
    if (visibility === 'open' || this.knownTo) return;
    this.sealed = new SealedOrders(this, snapshot.pending);
    if (visibility === 'fog') {
      this.sight = perFaction((faction) => new Sight(this, faction, snapshot.memory?.[faction]));
    }
  }

  static restore(setup: GalaxyConfig, snapshot: GalaxySnapshot): Galaxy {
    return new Galaxy(setup, snapshot);
  }

  get winner(): Faction | 'draw' | null {
    return this.outcome?.winner ?? null;
  }

  get endReason(): EndReason | null {
    return this.outcome?.reason ?? null;
  }

  planet(id: string): Planet {
    const index = this.planetIndexes.get(id);
    if (index === undefined) refuse('planet-not-found', `There is no planet "${id}".`);
    return this.planets[index]!;
  }

  /** The planet's place in `planets`. */
  indexOf(planet: Planet): number {
    return this.planetIndexes.get(planet.id)!;
  }

  fleet(id: string): Fleet {
    return this.fleets.find(id) ?? refuse('fleet-not-found', `There is no fleet "${id}".`);
  }

  materials(faction: Faction): Materials {
    return countMaterials(this)[faction];
  }

  /** G45: it is false for the enemy under fog, whose materials are then only an estimate. */
  knowsEconomyOf(faction: Faction): boolean {
    return this.knownTo === null || this.knownTo === faction || this.visibility !== 'fog';
  }

  /** G24: whether an occupier still has a ship at its planet. Out of sight, it is assumed to. */
  hasOccupier({ controller, orbit, seenAt }: Planet): boolean {
    return orbit[controller!].hasShips || (seenAt !== null && controller !== this.knownTo);
  }

  /**
   * Carries the order out, or throws a `Refusal` having changed nothing. A sealed order shows only
   * in `observe(galaxy, faction)` until the next cycle.
   */
  give(faction: Faction, order: Order): OrderOutcome {
    this.requireUnfinished();
    if (this.sealed) return this.sealed.give(faction, order);
    const events: GalaxyEvent[] = [];
    const blockedBefore = blockedQueues(this);
    const result = carryOut({ galaxy: this, faction, events }, order);
    events.push(...newlyBlocked(this, blockedBefore));
    if (this.visibility === 'open') return { result, events };
    return { result, events: events.filter((event) => !noticeOf(event, enemyOf(faction))) };
  }

  runCycle(): GalaxyEvent[] {
    this.requireUnfinished();
    const events: GalaxyEvent[] = [];
    const hadOrders = this.sealed?.merge(events) ?? false;
    this.cycle++;
    for (const step of STEPS) step(this, events);
    if (this.visibility !== 'open') scouting(this, events, hadOrders);
    return events;
  }

  concede(faction: Faction, reason: 'resigned' | 'timeout'): GalaxyEvent[] {
    return this.end({ winner: enemyOf(faction), reason });
  }

  /** Ends the game between two cycles. Sealed orders take effect, so that the last position shows them. */
  end(outcome: Outcome): GalaxyEvent[] {
    this.requireUnfinished();
    const hadOrders = this.sealed?.merge([]) ?? false;
    this.outcome = outcome;
    scouting(this, [], hadOrders);
    return [{ type: 'game-ended', ...outcome }];
  }

  snapshot(): GalaxySnapshot {
    return takeSnapshot(this);
  }

  clone(): Galaxy {
    return new Galaxy(this.setup, this.snapshot());
  }

  /** A galaxy with this map and cycle and nothing else, for `faction`'s knowledge to be copied into. */
  blankFor(faction: Faction): Galaxy {
    const serials = this.serials.snapshot();
    if (this.sight && serials.orders) serials.orders[enemyOf(faction)] = 0;
    const shortage = { red: false, blue: false };
    return new Galaxy(this.setup, {
      cycle: this.cycle,
      outcome: null,
      shortage,
      serials,
      knownTo: faction,
    });
  }

  private requireUnfinished(): void {
    if (this.outcome) refuse(GAME_OVER.code, GAME_OVER.detail);
  }
}
