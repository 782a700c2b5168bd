import { Injectable } from '@nestjs/common';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import { Quotas } from '../../saves/quotas/quotas.js';
import { GamesService } from '../../games/games.service.js';
import { realtimeClockOf } from './clocks.js';
import type { GalaxyDto } from '../dto/galaxy.dto.js';
import type { GalaxyChanges } from '../../../engine/galaxy/dto/setup.dto.js';
import { galaxyRef } from '../galaxy-kind.js';

/** Pauses, resumes and changes the speed of real-time galaxies. */
@Injectable()
export class ClockService {
  constructor(
    private readonly games: GamesService,
    private readonly quotas: Quotas,
  ) {}

  /** It also renames the galaxy, since one request may ask for both. */
  update(
    id: string,
    context: RequestContext,
    { name, secondsPerCycle }: GalaxyChanges,
  ): Promise<Result<GalaxyDto>> {
    return this.games.edit(galaxyRef(id), context, (draft, seat) => {
      if (secondsPerCycle !== undefined)
        realtimeClockOf(draft).setSpeed(seat.side, secondsPerCycle);
      seat.title = name ?? seat.title;
    });
  }

  pause(id: string, context: RequestContext): Promise<Result<GalaxyDto>> {
    return this.games.edit(galaxyRef(id), context, (draft, seat) =>
      realtimeClockOf(draft).pause(seat.side),
    );
  }

  resume(id: string, context: RequestContext): Promise<Result<GalaxyDto>> {
    return this.quotas.exclusively(context, () =>
      this.games.edit(galaxyRef(id), context, async (draft) => {
        const clock = realtimeClockOf(draft);
        if (clock.isPaused) await this.quotas.checkRunning(context.me.id);
        clock.resume();
      }),
    );
  }
}
