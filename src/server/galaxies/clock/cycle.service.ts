import { Injectable } from '@nestjs/common';
import { Limits } from '../../config/limits.js';
import { metrics } from '../../runtime/metrics.js';
import type { Head } from '../../saves/game.js';
import { DueWork, type DueHandler } from '../../saves/store/due-work.js';
import { Waiters } from '../../saves/waiting/waiters.js';
import { GALAXY } from '../galaxy-kind.js';
import type { GalaxyTypes } from '../../../engine/galaxy/types.js';
import type { GalaxyDraft } from '../../../engine/galaxy/play.js';
import { clockOf } from './clocks.js';
import { RealtimeClock } from './realtime-clock.js';

/** Runs the cycles of real-time galaxies, and ends lock-step galaxies whose turn has timed out. */
@Injectable()
export class CycleService implements DueHandler<GalaxyTypes, number> {
  readonly kind = GALAXY;

  constructor(
    dueWork: DueWork,
    private readonly waiters: Waiters,
    private readonly limits: Limits,
  ) {
    dueWork.register(this);
  }

  /** @returns how many cycles ran */
  async onDue(draft: GalaxyDraft, dueAt: number): Promise<number> {
    const { at } = draft.head;
    const clock = clockOf(draft);
    await clock.onDue(dueAt);
    if (clock instanceof RealtimeClock) {
      clock.defer(this.waiters.isWatched(draft.record.id) ? 0 : this.limits.unwatchedLagMs);
    }
    return draft.head.at - at;
  }

  onSaved(cycles: number): void {
    metrics.cycles.inc(cycles);
  }

  onHalt({ clockState }: Head<GalaxyTypes>): void {
    if (clockState.mode === 'realtime') clockState.paused = true;
  }
}
