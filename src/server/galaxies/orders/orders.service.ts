import { Injectable } from '@nestjs/common';
import { GALAXY } from '../../../engine/galaxy/definition.js';
import { type Faction, observe, type Order } from '../../../engine/galaxy/index.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import { MAX_PAGE } from '../../database/page.dto.js';
import { Problem } from '../../errors/problem.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Result } from '../../runtime/result.js';
import { toReport } from '../../../engine/report.js';
import { Feed } from '../../saves/feed/feed.js';
import { type Game, positionOf, type Viewer } from '../../saves/game.js';
import { viewGame } from '../../saves/game-view.js';
import { Draft } from '../../saves/store/draft.js';
import { type Action, GameStore } from '../../saves/store/game-store.js';
import { versionTag } from '../../saves/store/version-tag.js';
import { Waiters } from '../../saves/waiting/waiters.js';
import type { Galaxy } from '../dto/galaxy.dto.js';
import type { PlanetDetail } from '../../../engine/galaxy/dto/planet.dto.js';
import type { AdvanceRequest, OrdersRequest, OrdersResult } from '../dto/turn.dto.js';
import { galaxyRef } from '../galaxy-api.js';
import { planetDetail } from '../planets/detail-views.js';
import { takeOrder, takeOrders, type TurnOutcome } from './take-turn.js';

type Respond<Data> = Action<GalaxyTypes, TurnOutcome, Data>['respond'];

/** A dry run plays on what the seat knows, so that its forecast tells nothing that is hidden. */
const copyAsSeen = (state: GalaxyTypes['state'], side: Faction) => observe(state.clone(), side);

@Injectable()
export class OrdersService {
  constructor(
    private readonly store: GameStore,
    private readonly feed: Feed,
    private readonly waiters: Waiters,
  ) {}

  toPlanet(
    id: string,
    context: RequestContext,
    order: Order & { planetId: string },
  ): Promise<Result<PlanetDetail>> {
    return this.store.change(galaxyRef(id), context, {
      act: (draft, seat) => takeOrder(draft, seat.side, order),
      respond: ({ state }, { seat }, { buildId }) => ({
        ...planetDetail(observe(state, seat.side), order.planetId, seat.side),
        buildId,
      }),
    });
  }

  advance(
    id: string,
    context: RequestContext,
    { cycles, ...request }: AdvanceRequest,
  ): Promise<Result<Galaxy>> {
    const advance = cycles ?? (request.untilCycle === undefined ? 1 : undefined);
    return this.turn(id, context, { ...request, orders: [], advance }, (game, viewer) =>
      viewGame(GALAXY, game, viewer),
    );
  }

  orders(
    id: string,
    context: RequestContext,
    request: OrdersRequest,
  ): Promise<Result<OrdersResult>> {
    if (request.dryRun) return this.dryRun(id, context, request);
    return this.turn(id, context, request, async (game, viewer, { results, lastSeq }) => {
      const filter = { after: request.after ?? lastSeq, limit: MAX_PAGE };
      return {
        results,
        reports: await this.feed.page(
          id,
          viewer.seat,
          filter,
          game instanceof Draft ? game.reports : [],
        ),
        galaxy: viewGame(GALAXY, game, viewer),
      };
    });
  }

  private dryRun(
    id: string,
    context: RequestContext,
    request: OrdersRequest,
  ): Promise<Result<OrdersResult>> {
    return this.store.dryRun(galaxyRef(id), context, copyAsSeen, async (draft, viewer) => {
      const startCycle = draft.match.at;
      const { results, lastSeq } = await takeOrders(draft, draft.seat(viewer.seat.side), request);
      const after = request.after ?? lastSeq;
      const reports = await this.feed.page(id, viewer.seat, { after, limit: MAX_PAGE });
      if (reports.nextCursor === null) {
        const mine = draft.reports.filter(
          ({ side, seq }) => side === viewer.seat.side && seq > after,
        );
        reports.items = reports.items.concat(mine.map(toReport));
      }
      return { results, reports, galaxy: viewGame(GALAXY, draft, viewer), startCycle };
    });
  }

  private turn<A>(
    id: string,
    context: RequestContext,
    request: OrdersRequest,
    respond: Respond<A>,
  ): Promise<Result<A>> {
    const { store } = this;
    const { waitSeconds } = request;
    const ref = galaxyRef(id);
    const change = <R>(then: Respond<R>) =>
      store.change(ref, context, {
        act: (draft, seat) => takeOrders(draft, seat, request),
        respond: then,
      });
    if (!waitSeconds) return change(respond);

    return this.waiters.during(id, context, async (waiter) => {
      const first = await change(async (game, viewer, outcome, isReplay) => ({
        outcome,
        response: await respond(game, viewer, outcome, isReplay),
        waits: isKeptWaiting(game, viewer, outcome),
        bytes: GALAXY.estimateBytes(positionOf(game)),
      }));
      const { outcome, waits } = first.data;
      if (!waits) return first.with(first.data.response);

      // The first response is kept through the wait, and is about as large as the game.
      this.waiters.hold(waiter, first.data.bytes);
      const isWaiting = () =>
        store.read(ref, context, (...both) => isKeptWaiting(...both, outcome));
      try {
        await waiter.until(waitSeconds, isWaiting, (stillWaits) => !stillWaits);
        return await store.read(ref, context, async (game, viewer) => {
          const facts = { ...first.facts, versionTag: versionTag(game, viewer) };
          return new Result(await respond(game, viewer, outcome, false), facts);
        });
      } catch (error) {
        // The game was deleted, or the token replaced, during the wait. The turn has been saved, so
        // the first response is sent instead of a refusal.
        if (error instanceof Problem) return first.with(first.data.response);
        throw error;
      }
    });
  }
}

function isKeptWaiting(
  { head: { clockState }, state }: Game<GalaxyTypes>,
  { seat }: Viewer<GalaxyTypes>,
  { untilCycle = Infinity }: TurnOutcome,
): boolean {
  if (clockState.mode !== 'lockstep' || state.winner) return false;
  return state.cycle < Math.min(untilCycle, clockState.ready[seat.side].untilCycle);
}
