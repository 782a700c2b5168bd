import { Injectable } from '@nestjs/common';
import type { Call } from '../http/call.js';
import { Problem } from '../http/problems/problem.js';
import { Quotas } from '../saves/lifecycle/quotas.js';
import { SavedGames } from '../saves/api/saved-games.js';
import { takeSeat } from '../saves/seats.js';
import { realtimeClockOf } from './clock/clocks.js';
import type { Galaxy } from './dto/galaxy.dto.js';
import type { GalaxyChanges } from './dto/setup.dto.js';
import { galaxyRef } from './galaxy-kind.js';

/** Changes who sits at a galaxy and how its clock runs. None of it is a move in the war. */
@Injectable()
export class TableService {
  constructor(
    private readonly games: SavedGames,
    private readonly quotas: Quotas,
  ) {}

  join(id: string, call: Call, inviteCode: string): Promise<Galaxy> {
    const { me } = call;
    return this.quotas.inTurn(me.id, () =>
      this.games.edit(galaxyRef(id, inviteCode), call, async (draft, seat) => {
        if (seat.kind !== 'open') {
          throw new Problem(
            'already-seated',
            'you have a seat here; the code is for somebody else',
          );
        }
        draft.refuseIfOver();
        await this.quotas.checkGames(me.id);
        if (draft.head.running) await this.quotas.checkRunning(me.id);
        takeSeat(seat, me);
      }),
    );
  }

  update(id: string, call: Call, { name, secondsPerCycle }: GalaxyChanges): Promise<Galaxy> {
    return this.games.edit(galaxyRef(id), call, (draft, seat) => {
      if (secondsPerCycle !== undefined)
        realtimeClockOf(draft).setSpeed(seat.side, secondsPerCycle);
      seat.title = name ?? seat.title;
    });
  }

  pause(id: string, call: Call): Promise<Galaxy> {
    return this.games.edit(galaxyRef(id), call, (draft, seat) =>
      realtimeClockOf(draft).pause(seat.side),
    );
  }

  resume(id: string, call: Call): Promise<Galaxy> {
    return this.quotas.inTurn(call.me.id, () =>
      this.games.edit(galaxyRef(id), call, async (draft) => {
        const clock = realtimeClockOf(draft);
        if (clock.isPaused) await this.quotas.checkRunning(call.me.id);
        clock.resume();
      }),
    );
  }
}
