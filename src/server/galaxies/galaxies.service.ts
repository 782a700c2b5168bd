import { Injectable } from '@nestjs/common';
import { viewClock } from '../../engine/galaxy/clock.js';
import { GALAXY } from '../../engine/galaxy/definition.js';
import type { GalaxyRequest } from '../../engine/galaxy/dto/setup.dto.js';
import type { Faction } from '../../engine/galaxy/index.js';
import { newGalaxy } from '../../engine/galaxy/setup.js';
import type { GalaxyTypes } from '../../engine/galaxy/types.js';
import { viewWar } from '../../engine/galaxy/views/view-war.js';
import { Problem } from '../errors/problem.js';
import { GameList } from '../games/game-list.js';
import { GamesService } from '../games/games.service.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { type Game, positionOf, type Viewer } from '../saves/game.js';
import { GameClock } from '../saves/game-clock.js';
import { viewGame } from '../saves/game-view.js';
import { GameStore } from '../saves/store/game-store.js';
import { CampaignService } from './campaign/campaign.service.js';
import type { Galaxy, GalaxyListQuery, GalaxyPage, GalaxyQuery } from './dto/galaxy.dto.js';
import { galaxyRef } from './galaxy-api.js';
import { galaxyShown } from './galaxy-shown.js';
import { galaxyText } from './galaxy-text.js';

/** Creates, lists and shows galaxies. */
@Injectable()
export class GalaxiesService {
  constructor(
    private readonly campaign: CampaignService,
    private readonly games: GamesService,
    private readonly store: GameStore,
    private readonly gameList: GameList,

    private readonly clock: GameClock,
  ) {}

  create(context: RequestContext, request: GalaxyRequest): Promise<Result<Galaxy>> {
    return this.games.create(GALAXY, context, async (run) => {
      const game = await run(newGalaxy(request));
      if (request.stage) await this.campaign.refuseIfLocked(context.me.id, request.stage);
      return game;
    });
  }

  get(id: string, context: RequestContext, query: GalaxyQuery): Promise<Result<Galaxy>> {
    const ref = galaxyRef(id, query.inviteCode);
    return this.games.show(ref, context, query, (...both) => viewOf(...both, query.seenBy));
  }

  getText(id: string, context: RequestContext, query: GalaxyQuery): Promise<Result<string>> {
    const ref = galaxyRef(id, query.inviteCode);
    return this.games.show(ref, context, { at: query.at, format: 'text' }, (...both) =>
      galaxyText(viewOf(...both, query.seenBy)),
    );
  }

  async list(context: RequestContext, query: GalaxyListQuery): Promise<GalaxyPage> {
    const page = await this.gameList.page(GALAXY, context.me.id, query, (base, head, seat) => ({
      ...base,
      ...head.summary,
      visibility: head.summary.visibility ?? 'open',
      you: seat.side,
      clock: viewClock(head, this.clock.downtime),
    }));
    for (const item of page.items) {
      if (!Object.hasOwn(item, 'endReason')) item.endReason = await this.endReasonOf(item, context);
    }
    return page;
  }

  /** Loads the galaxy. Release 1.0 stored no end reason for a copy of one that a cycle had ended. */
  private async endReasonOf({ id }: { id: string }, context: RequestContext) {
    try {
      return await this.store.read(galaxyRef(id), context, ({ state }) => state.endReason);
    } catch (error) {
      // One galaxy that is damaged, or has just been deleted, must not fail the whole list.
      if (error instanceof Problem) return null;
      throw error;
    }
  }
}

function viewOf(game: Game<GalaxyTypes>, viewer: Viewer<GalaxyTypes>, seenBy?: Faction): Galaxy {
  const shown = viewWar(positionOf(game), viewer.seat.side, galaxyShown(game, viewer, seenBy));
  return viewGame(GALAXY, game, viewer, shown);
}
