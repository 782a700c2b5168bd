import { Injectable } from '@nestjs/common';
import type { GameDefinition, GameTypes } from '../../../engine/definition.js';
import { Refusal } from '../../../engine/refusal.js';
import { Database } from '../../database/database.js';
import type { Caller } from '../../runtime/caller.js';
import { Scheduler } from '../../runtime/scheduler.js';
import type { Game } from '../game.js';
import { GameClock } from '../game-clock.js';
import { StorageQuota } from '../quotas/storage-quota.js';
import { payerOf } from '../seats.js';
import { Clocks } from './clocks.js';
import { Draft } from './draft.js';
import { GameCache } from './game-cache.js';
import { GameEndListeners } from './game-end-listeners.js';
import { ListOrder } from './list-order.js';

/** Commits a draft together with all that follows from it, and keeps the cache equal to the disk. */
@Injectable()
export class GameSaver {
  constructor(
    private readonly database: Database,
    private readonly cache: GameCache,
    private readonly storage: StorageQuota,
    private readonly endListeners: GameEndListeners,
    private readonly listOrder: ListOrder,
    private readonly clock: GameClock,
    private readonly clocks: Clocks,
    private readonly scheduler: Scheduler,
  ) {}

  newDraft<T extends GameTypes>(
    kind: GameDefinition<T>,
    game: Game<T>,
    caller: Caller,
    receivedAt?: number,
  ): Draft<T> {
    return new Draft(kind, game, this.clock, this.scheduler, caller, receivedAt);
  }

  /**
   * Runs `act`, which plays on the draft, and saves the result. Call it only in the game's queue.
   * If the cached game may then differ from the disk, it is evicted, and the next request reloads it.
   */
  async save<T extends GameTypes, O>(
    draft: Draft<T>,
    act: () => O | Promise<O>,
    payerId = payerOf(draft.head),
  ): Promise<O> {
    try {
      const outcome = await act();
      // A substitute that has just taken a seat over may be on turn.
      const hasSubstitute = draft.head.seats.some(({ gaveUp }) => gaveUp);
      if (hasSubstitute && !draft.isAbandoned) await draft.run(draft.match.playOn());
      this.clocks.of(draft.kind).update(draft);
      const change = draft.finish();
      this.listOrder.update(draft);
      if (draft.endsGame) await this.endListeners.notify(draft);
      if (payerId) this.chargeStorage(draft, payerId);
      await this.database.commit(change);
      if (draft.isAbandoned) this.cache.drop(draft.record.id);
      else this.cache.keep(draft.kind, draft);
      return outcome;
    } catch (error) {
      this.listOrder.forget(draft);
      const isCacheIntact = error instanceof Refusal && !draft.hasChangedState;
      if (!isCacheIntact) this.cache.drop(draft.record.id);
      throw error;
    }
  }

  private chargeStorage<T extends GameTypes>(draft: Draft<T>, payerId: string): void {
    const { change, record, base, head } = draft;
    if (payerOf(head, payerId) !== payerId) this.storage.release(change, payerId, record.id);
    else if (base.head.version === 0 && record.origin.kind === 'new')
      this.storage.open(change, payerId, record.id);
    else this.storage.charge(change, payerId, record.id);
  }
}
