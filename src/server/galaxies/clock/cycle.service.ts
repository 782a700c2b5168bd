import { Injectable } from '@nestjs/common';
import { GALAXY } from '../../../engine/galaxy/definition.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import { Limits } from '../../config/limits.js';
import type { Head } from '../../saves/game.js';
import { type ClockHandler, Clocks } from '../../saves/store/clocks.js';
import type { Draft } from '../../saves/store/draft.js';
import { Waiters } from '../../saves/waiting/waiters.js';
import { clockOf } from './clock-of.js';
import { RealtimeClock } from './realtime-clock.js';

/** Runs the cycles of real-time galaxies, and ends lock-step galaxies whose turn has timed out. */
@Injectable()
export class CycleService implements ClockHandler<GalaxyTypes> {
  constructor(
    clocks: Clocks,
    private readonly waiters: Waiters,
    private readonly limits: Limits,
  ) {
    clocks.register(GALAXY, this);
  }

  update(draft: Draft<GalaxyTypes>): void {
    clockOf(draft).update();
  }

  async onDue(draft: Draft<GalaxyTypes>, dueAt: number): Promise<void> {
    const clock = clockOf(draft);
    await clock.onDue(dueAt);
    if (clock instanceof RealtimeClock) {
      clock.defer(this.waiters.isWatched(draft.record.id) ? 0 : this.limits.unwatchedLagMs);
    }
  }

  onHalt({ clockState }: Head<GalaxyTypes>): void {
    if (clockState.mode === 'realtime') clockState.paused = true;
  }
}
