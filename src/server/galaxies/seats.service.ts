import { Injectable } from '@nestjs/common';
import { Problem } from '../errors/problem.js';
import { GamesService } from '../games/games.service.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { Quotas } from '../saves/quotas/quotas.js';
import { takeSeat } from '../saves/seats.js';
import type { Galaxy } from './dto/galaxy.dto.js';
import { galaxyRef } from './galaxy-api.js';

/** Seats the second player of a galaxy. */
@Injectable()
export class SeatsService {
  constructor(
    private readonly games: GamesService,
    private readonly quotas: Quotas,
  ) {}

  join(id: string, context: RequestContext, inviteCode: string): Promise<Result<Galaxy>> {
    const { me } = context;
    return this.quotas.exclusively(context, () =>
      this.games.edit(galaxyRef(id, inviteCode), context, async (draft, seat) => {
        if (seat.kind !== 'open') {
          throw new Problem(
            'already-seated',
            'you have a seat here; the code is for somebody else',
          );
        }
        draft.match.refuseIfOver();
        await this.quotas.checkGames(me.id);
        if (draft.head.running) await this.quotas.checkRunning(me.id);
        takeSeat(seat, me);
      }),
    );
  }
}
