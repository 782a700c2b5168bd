import { Injectable } from '@nestjs/common';
import { viewFleet, type Order } from '../engine/galaxy/index.js';
import type { Fleet, FleetPage } from '../galaxies/dto/fleet.dto.js';
import { galaxyRef } from '../galaxies/galaxy-kind.js';
import { takeOrder } from '../galaxies/orders/take-turn.js';
import { refuseUnlessPlaying } from '../galaxies/play.js';
import type { Call } from '../http/call.js';
import { Cursors } from '../http/paging.js';
import { GameStore } from '../saves/store/game-store.js';
import { SavedGames } from '../saves/api/saved-games.js';
import type { FleetQuery } from './fleets.dto.js';

const cursors = new Cursors('fleets', (key) => /^\d{1,15}$/.test(key));

/** Fleets are numbered as they are formed: `f1`, `f2`… */
const numberOf = (fleet: { id: string }) => Number(fleet.id.slice(1));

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
    private readonly games: SavedGames,
  ) {}

  list(id: string, call: Call, query: FleetQuery): Promise<FleetPage> {
    const { limit, faction } = query;
    const after = Number(cursors.read(query.cursor) ?? 0);
    return this.games.show(galaxyRef(id), call, query, ({ state }) => {
      const found = [...state.fleets]
        .filter((fleet) => numberOf(fleet) > after && (!faction || fleet.faction === faction))
        .sort((a, b) => numberOf(a) - numberOf(b));
      const { items, nextCursor } = cursors.page(found, limit, numberOf);
      return { items: items.map((fleet) => viewFleet(state, fleet.id)), nextCursor };
    });
  }

  get(id: string, call: Call, fleetId: string, at?: number): Promise<Fleet> {
    return this.games.show(galaxyRef(id), call, { at }, ({ state }) => viewFleet(state, fleetId));
  }

  /** Answers the fleet that the order left its ships in. One that is no more has no ships. */
  give(id: string, call: Call, order: Order & { fleetId: string }): Promise<Fleet> {
    return this.store.change(galaxyRef(id), call, {
      act(draft, seat): Fleet {
        refuseUnlessPlaying(draft);
        const before = viewFleet(draft.state, order.fleetId);
        const { fleetId = order.fleetId } = takeOrder(draft, seat, order);
        return { ...before, ...NO_SHIPS, id: fleetId };
      },
      answer: ({ state }, _viewer, remains) =>
        state.fleets.find(remains.id) ? viewFleet(state, remains.id) : remains,
    });
  }
}
