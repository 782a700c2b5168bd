import { Injectable } from '@nestjs/common';
import type { Order } from '../../engine/galaxy/index.js';
import type { Call } from '../../http/call.js';
import { MAX_PAGE } from '../../http/paging.js';
import { Problem } from '../../http/problems/problem.js';
import { tag } from '../../saves/store/etag.js';
import { Feed, toReport } from '../../saves/feed/feed.js';
import { GameStore, type Action } from '../../saves/store/game-store.js';
import type { Game, Viewer } from '../../saves/game.js';
import { Waiters } from '../../saves/waiting/waiters.js';
import type { Galaxy } from '../dto/galaxy.dto.js';
import type { PlanetDetail } from '../dto/planet.dto.js';
import type { AdvanceRequest, OrdersRequest, OrdersResult } from '../dto/turn.dto.js';
import { GALAXY, galaxyRef } from '../galaxy-kind.js';
import type { GalaxyTypes } from '../galaxy-types.js';
import { planetDetail } from '../planets/closer-views.js';
import { takeOrder, takeTurn, type TurnOutcome } from './take-turn.js';

type Answer<A> = Action<GalaxyTypes, TurnOutcome, A>['answer'];

@Injectable()
export class OrdersService {
  constructor(
    private readonly store: GameStore,
    private readonly feed: Feed,
    private readonly waiters: Waiters,
  ) {}

  toPlanet(id: string, call: Call, order: Order & { planetId: string }): Promise<PlanetDetail> {
    return this.store.change(galaxyRef(id), call, {
      act: (draft, seat) => takeOrder(draft, seat, order),
      answer: ({ state }, { seat }, { buildId }) => ({
        ...planetDetail(state, order.planetId, seat.side),
        buildId,
      }),
    });
  }

  advance(id: string, call: Call, { cycles, ...request }: AdvanceRequest): Promise<Galaxy> {
    const advance = cycles ?? (request.untilCycle === undefined ? 1 : undefined);
    return this.turn(id, call, { ...request, orders: [], advance }, (game, viewer) =>
      GALAXY.view(game, viewer),
    );
  }

  orders(id: string, call: Call, request: OrdersRequest): Promise<OrdersResult> {
    if (request.dryRun) return this.dryRun(id, call, request);
    return this.turn(id, call, request, async (game, viewer, { results, lastSeq }) => {
      const filter = { after: request.after ?? lastSeq, limit: MAX_PAGE };
      return {
        results,
        reports: await this.feed.page(id, viewer.seat, filter),
        galaxy: GALAXY.view(game, viewer),
      };
    });
  }

  private dryRun(id: string, call: Call, request: OrdersRequest): Promise<OrdersResult> {
    return this.store.rehearse(galaxyRef(id), call, async (draft, viewer) => {
      const { results, lastSeq } = await takeTurn(draft, draft.seat(viewer.seat.side), request);
      const after = request.after ?? lastSeq;
      const reports = await this.feed.page(id, viewer.seat, { after, limit: MAX_PAGE });
      if (reports.nextCursor === null) {
        const mine = draft.reports.filter(
          ({ side, seq }) => side === viewer.seat.side && seq > after,
        );
        reports.items = reports.items.concat(mine.map(toReport));
      }
      return { results, reports, galaxy: GALAXY.view(draft, viewer) };
    });
  }

  private turn<A>(id: string, call: Call, request: OrdersRequest, answer: Answer<A>): Promise<A> {
    const { store } = this;
    const { waitSeconds } = request;
    const ref = galaxyRef(id);
    const change = <R>(then: Answer<R>) =>
      store.change(ref, call, {
        act: (draft, seat) => takeTurn(draft, seat, request),
        answer: then,
      });
    if (!waitSeconds) return change(answer);

    return this.waiters.during(id, call, async (waiter) => {
      const first = await change(async (game, viewer, outcome, isRepeat) => ({
        outcome,
        answer: await answer(game, viewer, outcome, isRepeat),
        waits: isKeptWaiting(game, viewer, outcome),
      }));
      if (!first.waits) return first.answer;

      const look = async () => {
        await call.reauthenticate?.();
        return store.read(ref, call, (game, viewer) => isKeptWaiting(game, viewer, first.outcome));
      };
      try {
        await waiter.until(waitSeconds, look, (waits) => !waits);
        return await store.read(ref, call, async (game, viewer) => {
          const latest = await answer(game, viewer, first.outcome, false);
          tag(call, game, viewer);
          return latest;
        });
      } catch (error) {
        // The seat or the token has gone meanwhile. The turn was taken, so it cannot be refused.
        if (error instanceof Problem) return first.answer;
        throw error;
      }
    });
  }
}

function isKeptWaiting(
  { head: { terms }, state }: Game<GalaxyTypes>,
  { seat }: Viewer<GalaxyTypes>,
  { untilCycle = Infinity }: TurnOutcome,
): boolean {
  if (terms.mode !== 'lockstep' || state.winner) return false;
  return state.cycle < Math.min(untilCycle, terms.ready[seat.side].untilCycle);
}
