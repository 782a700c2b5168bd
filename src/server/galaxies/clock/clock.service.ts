import { Injectable } from '@nestjs/common';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import { Problem } from '../../errors/problem.js';
import { GamesService } from '../../games/games.service.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { Result } from '../../runtime/result.js';
import { Quotas } from '../../saves/quotas/quotas.js';
import type { Draft } from '../../saves/store/draft.js';
import type { GalaxyChanges } from '../dto/changes.dto.js';
import type { Galaxy } from '../dto/galaxy.dto.js';
import { galaxyRef } from '../galaxy-api.js';
import { clockOf } from './clock-of.js';
import { RealtimeClock } from './realtime-clock.js';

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
  ): Promise<Result<Galaxy>> {
    return this.games.edit(galaxyRef(id), context, (draft, seat) => {
      if (secondsPerCycle !== undefined)
        realtimeClockOf(draft).setSpeed(seat.side, secondsPerCycle);
      seat.title = name ?? seat.title;
    });
  }

  pause(id: string, context: RequestContext): Promise<Result<Galaxy>> {
    return this.games.edit(galaxyRef(id), context, (draft, seat) =>
      realtimeClockOf(draft).pause(seat.side),
    );
  }

  resume(id: string, context: RequestContext): Promise<Result<Galaxy>> {
    return this.quotas.exclusively(context, () =>
      this.games.edit(galaxyRef(id), context, async (draft) => {
        const clock = realtimeClockOf(draft);
        if (clock.isPaused) await this.quotas.checkRunning(context.me.id);
        clock.resume();
      }),
    );
  }
}

function realtimeClockOf(draft: Draft<GalaxyTypes>): RealtimeClock {
  draft.match.refuseIfOver();
  const clock = clockOf(draft);
  if (clock instanceof RealtimeClock) return clock;
  const detail = 'this galaxy runs in lock-step, and stands still until you advance';
  throw new Problem('wrong-clock', detail);
}
