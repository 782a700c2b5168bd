import { Catalogue } from './catalogue.js';
import type { GalaxyEvent } from './events.js';
import { enemyOf, type Faction, type PerFaction, perFaction } from './faction.js';
import type { Fleet } from './fleet.js';
import type { Fleets } from './fleets.js';
import type { GalaxyMap } from './map/galaxy-map.js';
import { openingSnapshot } from './map/opening-snapshot.js';
import { countMaterials, type Materials } from './materials.js';
import { carryOut } from './orders/carry-out.js';
import type { Order, OrderOutcome } from './orders/order.js';
import type { EndReason, Outcome } from './outcome.js';
import { Planet } from './planet.js';
import { GAME_OVER, refuse } from './refusals.js';
import type { Rules } from './rules.js';
import { Serials } from './serials.js';
import { restoreFleets, restorePlanet } from './snapshots/restore.js';
import type { GalaxySnapshot } from './snapshots/snapshot.js';
import { takeSnapshot } from './snapshots/take-snapshot.js';
import { STEPS } from './steps/steps.js';

/** What never changes in a game. The map must be free of `mapProblems`. */
export interface GalaxySetup {
  readonly map: GalaxyMap;
  readonly rules: Rules;
  readonly maxCycles: number;
}

/** A war between red and blue. Only `give`, `runCycle` and `concede` may change it from outside. */
export class Galaxy {
  /** How many cycles have run, counting the one that is running. */
  cycle: number;
  outcome: Outcome | null;
  /** G11: who was in shortage in the last cycle. */
  readonly shortage: PerFaction<boolean>;
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly serials: Serials;
  /** In the map's order. */
  readonly planets: readonly Planet[];
  readonly capitals: PerFaction<Planet>;
  readonly fleets: Fleets;
  private readonly planetsById = new Map<string, Planet>();

  constructor(
    readonly setup: GalaxySetup,
    snapshot = openingSnapshot(setup.map, setup.rules),
  ) {
    this.cycle = snapshot.cycle;
    this.outcome = snapshot.outcome && { ...snapshot.outcome };
    this.shortage = perFaction((faction) => snapshot.shortage[faction]);
    this.rules = setup.rules;
    this.catalogue = Catalogue.of(setup.rules);
    this.serials = new Serials(snapshot.serials);
    for (const system of setup.map.systems) {
      for (const site of system.planets) {
        this.planetsById.set(site.id, new Planet(setup.rules.constants, system.id, site));
      }
    }
    this.planets = [...this.planetsById.values()];
    this.capitals = perFaction((faction) => this.planets.find((p) => p.capitalOf === faction)!);
    this.fleets = restoreFleets(this, snapshot);
    this.planets.forEach((planet, i) => restorePlanet(this, planet, snapshot.planets[i]!));
  }

  static restore(setup: GalaxySetup, snapshot: GalaxySnapshot): Galaxy {
    return new Galaxy(setup, snapshot);
  }

  get winner(): Faction | 'draw' | null {
    return this.outcome?.winner ?? null;
  }

  get endReason(): EndReason | null {
    return this.outcome?.reason ?? null;
  }

  planet(id: string): Planet {
    return this.planetsById.get(id) ?? refuse('planet-not-found', `There is no planet "${id}".`);
  }

  fleet(id: string): Fleet {
    return this.fleets.find(id) ?? refuse('fleet-not-found', `There is no fleet "${id}".`);
  }

  materials(faction: Faction): Materials {
    return countMaterials(this)[faction];
  }

  /** Carries the order out, or throws a `Refusal` having changed nothing. */
  give(faction: Faction, order: Order): OrderOutcome {
    this.requireUnfinished();
    const events: GalaxyEvent[] = [];
    return { result: carryOut({ galaxy: this, faction, events }, order), events };
  }

  runCycle(): GalaxyEvent[] {
    this.requireUnfinished();
    this.cycle++;
    const events: GalaxyEvent[] = [];
    for (const step of STEPS) step(this, events);
    return events;
  }

  concede(faction: Faction, reason: 'resigned' | 'timeout'): GalaxyEvent[] {
    this.requireUnfinished();
    this.outcome = { winner: enemyOf(faction), reason };
    return [{ type: 'game-ended', ...this.outcome }];
  }

  snapshot(): GalaxySnapshot {
    return takeSnapshot(this);
  }

  clone(): Galaxy {
    return new Galaxy(this.setup, this.snapshot());
  }

  private requireUnfinished(): void {
    if (this.outcome) refuse(GAME_OVER.code, GAME_OVER.detail);
  }
}
