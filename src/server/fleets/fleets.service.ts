import { Injectable } from '@nestjs/common';
import type { Fleet } from '../../engine/galaxy/dto/fleet.dto.js';
import { observe, type Order, viewFleet } from '../../engine/galaxy/index.js';
import { Cursors } from '../database/cursors.js';
import type { GalaxyMomentQuery } from '../galaxies/dto/galaxy.dto.js';
import { galaxyRef } from '../galaxies/galaxy-api.js';
import { galaxyShown } from '../galaxies/galaxy-shown.js';
import { refuseUnlessPlaying, takeOrder } from '../galaxies/orders/take-turn.js';
import { GamesService } from '../games/games.service.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { GameStore } from '../saves/store/game-store.js';
import type { FleetPage, FleetQuery } from './fleets.dto.js';

/** A cursor is a fleet's id without its `f`. */
const cursors = new Cursors('fleets', (key) => /^\d{1,15}([p-]\d{1,15}){0,3}$/.test(key));
const keyOf = (fleet: { id: string }): string => fleet.id.slice(1);

/**
 * Oldest first. Numbered fleets (`f1`, `f2`…) go by their numbers. Where orders are sealed, later
 * fleets follow those, and go by the cycle with which their ids begin (G43).
 */
function compareKeys(a: string, b: string): number {
  const isDated = (key: string) => Number(/\D/.test(key));
  return isDated(a) - isDated(b) || parseInt(a) - parseInt(b) || Number(a > b) - Number(a < b);
}

const NO_SHIPS = {
  ships: [],
  materials: 0,
  attack: 0,
  defence: 0,
  endurance: 0,
  maxEndurance: 0,
  speed: 0,
};

@Injectable()
export class FleetsService {
  constructor(
    private readonly store: GameStore,
    private readonly games: GamesService,
  ) {}

  list(id: string, context: RequestContext, query: FleetQuery): Promise<Result<FleetPage>> {
    const { limit, faction, seenBy } = query;
    const after = cursors.read(query.cursor) ?? '0';
    return this.games.show(galaxyRef(id), context, query, (game, viewer) => {
      const galaxy = galaxyShown(game, viewer, seenBy);
      const found = [...galaxy.fleets]
        .filter((fleet) => !faction || fleet.faction === faction)
        .filter((fleet) => compareKeys(keyOf(fleet), after) > 0)
        .sort((a, b) => compareKeys(keyOf(a), keyOf(b)));
      const { items, nextCursor } = cursors.page(found, limit, keyOf);
      return { items: items.map((fleet) => viewFleet(galaxy, fleet.id)), nextCursor };
    });
  }

  get(
    id: string,
    context: RequestContext,
    fleetId: string,
    { at, seenBy }: GalaxyMomentQuery,
  ): Promise<Result<Fleet>> {
    return this.games.show(galaxyRef(id), context, { at }, (game, viewer) =>
      viewFleet(galaxyShown(game, viewer, seenBy), fleetId),
    );
  }

  /** Returns the fleet that the order left its ships in. One that is no more has no ships. */
  give(
    id: string,
    context: RequestContext,
    order: Order & { fleetId: string },
  ): Promise<Result<Fleet>> {
    return this.store.change(galaxyRef(id), context, {
      act(draft, seat): Fleet {
        refuseUnlessPlaying(draft);
        const before = viewFleet(observe(draft.state, seat.side), order.fleetId);
        const { fleetId = order.fleetId } = takeOrder(draft, seat.side, order);
        return { ...before, ...NO_SHIPS, id: fleetId };
      },
      respond: ({ state }, { seat }, remains) => {
        const known = observe(state, seat.side);
        return known.fleets.find(remains.id) ? viewFleet(known, remains.id) : remains;
      },
    });
  }
}
