import type { GalaxyEvent } from '../events.js';
import { type Faction, FACTIONS, type PerFaction, perFaction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { warnOfAid } from '../orders/aid.js';
import { carryOut } from '../orders/carry-out.js';
import type { Order, OrderOutcome } from '../orders/order.js';
import type { Planet } from '../planet.js';
import { refuse } from '../refusals.js';
import { copyAsKnown } from './known-galaxy.js';

// A faction's orders between two cycles are merged in one step, so there is a limit to them and
// to the ships that they name.
export const MAX_SEALED_ORDERS = 1000;
const MAX_NAMED_SHIPS = 20_000;

/**
 * G42: the orders that wait for the next cycle. Until then the true galaxy stays as the last cycle
 * left it, and each faction's orders are checked and shown on its own copy.
 */
export class SealedOrders {
  readonly pending: PerFaction<Order[]>;
  /** Each copy is made when it is first needed. */
  private readonly known: PerFaction<Galaxy | null> = { red: null, blue: null };

  constructor(
    private readonly galaxy: Galaxy,
    saved?: PerFaction<Order[]>,
  ) {
    this.pending = perFaction((faction) => saved?.[faction].map(copyOf) ?? []);
  }

  /** What the faction saw of the galaxy after the last cycle, with its own orders since. */
  knownTo(faction: Faction): Galaxy {
    let known = this.known[faction];
    if (!known) {
      known = this.known[faction] = copyAsKnown(this.galaxy, faction);
      for (const order of this.pending[faction]) known.give(faction, order);
    }
    return known;
  }

  give(faction: Faction, order: Order): OrderOutcome {
    const pending = this.pending[faction];
    if (pending.length >= MAX_SEALED_ORDERS) {
      refuse('limit-reached', `At most ${MAX_SEALED_ORDERS} sealed orders can wait for a cycle.`);
    }
    if (
      shipsNamed(order) > 0 &&
      pending.reduce((sum, each) => sum + shipsNamed(each), shipsNamed(order)) > MAX_NAMED_SHIPS
    ) {
      refuse(
        'limit-reached',
        `The sealed orders of one cycle can name at most ${MAX_NAMED_SHIPS} ships.`,
      );
    }
    const outcome = this.knownTo(faction).give(faction, order);
    pending.push(copyOf(order));
    return outcome;
  }

  /**
   * Carries both factions' orders out on the true galaxy. None can be refused here, and it makes no
   * difference that red's go first: an order changes only its own faction's planets, aid, fleets and
   * ids, and all that it can do to the enemy's orders is to lift `planet-in-battle`.
   *
   * @returns whether there were any orders
   */
  merge(events: GalaxyEvent[]): boolean {
    this.known.red = this.known.blue = null;
    if (this.isEmpty) return false;
    const aidBefore = perFaction((faction) => this.carryOutAll(faction));
    // The enemy is told only of the aid that stands at the end, and not of orders that were undone.
    for (const faction of FACTIONS.filter((each) => aidBefore[each].size > 0)) {
      for (const planet of this.galaxy.planets) {
        const before = aidBefore[faction].get(planet);
        if (before !== undefined) warnOfAid(planet, faction, before, events);
      }
    }
    return true;
  }

  snapshot(): PerFaction<Order[]> | undefined {
    if (this.isEmpty) return undefined;
    return JSON.parse(JSON.stringify(this.pending)) as PerFaction<Order[]>;
  }

  private get isEmpty(): boolean {
    return this.pending.red.length === 0 && this.pending.blue.length === 0;
  }

  /** Returns the faction's earlier aid to each planet for which it has given an order of aid. */
  private carryOutAll(faction: Faction): Map<Planet, number> {
    const { galaxy } = this;
    const aidBefore = new Map<Planet, number>();
    const context = { galaxy, faction, events: [] };
    for (const order of this.pending[faction].splice(0)) {
      if (order.type === 'aid') {
        const planet = galaxy.planet(order.planetId);
        if (!aidBefore.has(planet)) aidBefore.set(planet, planet.aidFrom(faction));
      }
      carryOut(context, order);
    }
    return aidBefore;
  }
}

function copyOf(order: Order): Order {
  return 'shipIds' in order && order.shipIds
    ? { ...order, shipIds: [...order.shipIds] }
    : { ...order };
}

function shipsNamed(order: Order): number {
  return 'shipIds' in order ? (order.shipIds?.length ?? 0) : 0;
}
