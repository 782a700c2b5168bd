import { Injectable } from '@nestjs/common';
import { GamesService } from '../../games/games.service.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import type { GalaxyMomentQuery } from '../dto/galaxy.dto.js';
import type { PlanetDetail, SystemDetail } from '../../../engine/galaxy/dto/planet.dto.js';
import { galaxyRef } from '../galaxy-api.js';
import { galaxyShown } from '../galaxy-shown.js';
import { planetDetail, systemDetail } from './detail-views.js';

/** Shows one system or one planet of a galaxy, now or at a past cycle. */
@Injectable()
export class PlanetsService {
  constructor(private readonly games: GamesService) {}

  system(
    id: string,
    context: RequestContext,
    systemId: string,
    { at, seenBy }: GalaxyMomentQuery,
  ): Promise<Result<SystemDetail>> {
    return this.games.show(galaxyRef(id), context, { at }, (game, viewer) =>
      systemDetail(galaxyShown(game, viewer, seenBy), systemId),
    );
  }

  planet(
    id: string,
    context: RequestContext,
    planetId: string,
    { at, seenBy }: GalaxyMomentQuery,
  ): Promise<Result<PlanetDetail>> {
    return this.games.show(galaxyRef(id), context, { at }, (game, viewer) =>
      planetDetail(galaxyShown(game, viewer, seenBy), planetId, seenBy ?? viewer.seat.side),
    );
  }
}
