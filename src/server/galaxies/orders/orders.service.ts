import { Injectable } from '@nestjs/common';
import { observe, type Order } from '../../../engine/galaxy/index.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Result } from '../../runtime/result.js';
import { Draft } from '../../saves/store/draft.js';
import { MAX_PAGE } from '../../database/page.dto.js';
import { Problem } from '../../errors/problem.js';
import { versionTag } from '../../saves/store/version-tag.js';
import { Feed, toReport } from '../../saves/feed/feed.js';
import { GameStore, type Action } from '../../saves/store/game-store.js';
import type { Game, Viewer } from '../../saves/game.js';
import { Waiters } from '../../saves/waiting/waiters.js';
import type { GalaxyDto } from '../dto/galaxy.dto.js';
import type { PlanetDetail } from '../dto/planet.dto.js';
import type { AdvanceRequest, OrdersRequest, OrdersResult } from '../dto/turn.dto.js';
import { GALAXY, galaxyRef } from '../galaxy-kind.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import { planetDetail } from '../planets/detail-views.js';
import { takeOrder, takeTurn, type TurnOutcome } from './take-turn.js';

type Answer<A> = Action<GalaxyTypes, TurnOutcome, A>['answer'];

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
      act: (draft, seat) => takeOrder(draft, seat, order),
      answer: ({ state }, { seat }, { buildId }) => ({
        ...planetDetail(observe(state, seat.side), order.planetId, seat.side),
        buildId,
      }),
    });
  }

  advance(
    id: string,
    context: RequestContext,
    { cycles, ...request }: AdvanceRequest,
  ): Promise<Result<GalaxyDto>> {
    const advance = cycles ?? (request.untilCycle === undefined ? 1 : undefined);
    return this.turn(id, context, { ...request, orders: [], advance }, (game, viewer) =>
      GALAXY.view(game, viewer),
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
        galaxy: GALAXY.view(game, viewer),
      };
    });
  }

  private dryRun(
    id: string,
    context: RequestContext,
    request: OrdersRequest,
  ): Promise<Result<OrdersResult>> {
    return this.store.dryRun(galaxyRef(id), context, async (draft, viewer) => {
      // The draft is a private copy, so the seat's view of it can be changed freely.
      draft.state = observe(draft.state, viewer.seat.side);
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

  private turn<A>(
    id: string,
    context: RequestContext,
    request: OrdersRequest,
    answer: Answer<A>,
  ): Promise<Result<A>> {
    const { store } = this;
    const { waitSeconds } = request;
    const ref = galaxyRef(id);
    const change = <R>(then: Answer<R>) =>
      store.change(ref, context, {
        act: (draft, seat) => takeTurn(draft, seat, request),
        answer: then,
      });
    if (!waitSeconds) return change(answer);

    return this.waiters.during(id, context, async (waiter) => {
      const first = await change(async (game, viewer, outcome, isReplay) => ({
        outcome,
        answer: await answer(game, viewer, outcome, isReplay),
        waits: isKeptWaiting(game, viewer, outcome),
        bytes: GALAXY.estimateBytes(game),
      }));
      const { outcome, waits } = first.data;
      if (!waits) return first.with(first.data.answer);
      // The first answer is kept through the wait, and is about as large as the game.
      this.waiters.hold(waiter, first.data.bytes);

      const isWaiting = () =>
        store.read(ref, context, (...both) => isKeptWaiting(...both, outcome));
      try {
        await waiter.until(waitSeconds, isWaiting, (stillWaits) => !stillWaits);
        return await store.read(ref, context, async (game, viewer) => {
          const facts = { ...first.facts, versionTag: versionTag(game, viewer) };
          return new Result(await answer(game, viewer, outcome, false), facts);
        });
      } catch (error) {
        // The game was deleted, or the token replaced, during the wait. The turn has been saved, so
        // the first answer is given instead of a refusal.
        if (error instanceof Problem) return first.with(first.data.answer);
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
