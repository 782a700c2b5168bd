import { Injectable } from '@nestjs/common';
import { Limits } from '../../config/limits.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import type { Caller } from '../../runtime/caller.js';
import { giveWay, restAfter } from '../../runtime/scheduler.js';
import { newId } from '../../runtime/ids.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Result } from '../../runtime/result.js';
import { GameRow } from '../entities/game.entity.js';
import { HeadRow, hiddenHeadRow } from '../entities/head.entity.js';
import { GameClock } from '../game-clock.js';
import type { GameKind } from '../game-kind.js';
import type { Entry, Game, GameRecord, GameTypes, Head, InitialState } from '../game.js';
import type { Origin, Seat, Viewer } from '../game.js';
import type { Position } from '../history/history.js';
import type { JournalChunk } from '../history/journal-recorder.js';
import { writeChunk } from '../history/write-chunk.js';
import { IdempotencyService } from '../idempotency/idempotency.service.js';
import { countCommand, findSeat, gameNotFound } from '../seats.js';
import { Draft } from '../store/draft.js';
import { GameStore } from '../store/game-store.js';
import { versionTag } from '../store/version-tag.js';
import { Quotas } from '../quotas/quotas.js';
import { StorageQuota } from '../quotas/storage-quota.js';
import { Sweeper } from './sweeper.js';

/** The settings of a new game, who plays it, and how its clock starts. */
export interface Seating<T extends GameTypes> {
  setup: T['setup'];
  seats: Seat<T['side']>[];
  clockState: T['clockState'];
}

/** Where a forked or imported game stands, and how it got there. */
interface CopiedHistory<T extends GameTypes> extends Position<T> {
  chunks: AsyncIterable<JournalChunk> | Iterable<JournalChunk>;
}

export interface GamePlan<T extends GameTypes> extends Seating<T>, InitialState<T> {
  origin: Origin;
  history?: CopiedHistory<T>;
}

/** Creates every game: new ones, forks and imports. */
@Injectable()
export class GameCreator {
  private readonly copies: KeyedQueue;

  constructor(
    private readonly database: Database,
    private readonly store: GameStore,
    private readonly idempotency: IdempotencyService,
    private readonly quotas: Quotas,
    private readonly storage: StorageQuota,
    private readonly sweeper: Sweeper,
    private readonly clock: GameClock,
    limits: Limits,
  ) {
    this.copies = new KeyedQueue('a fork or an import', { maxWaiting: limits.waitingRequests });
  }

  /**
   * Creates a game in which the caller has a seat, within the caller's quotas.
   * @param makePlan is not called for a repeat, whose board or source may be gone by now
   */
  create<T extends GameTypes>(
    kind: GameKind<T>,
    context: RequestContext,
    makePlan: () => Promise<GamePlan<T>>,
  ): Promise<Result<T['view']>> {
    const present = (game: Game<T>, viewer: Viewer<T>) =>
      new Result(kind.view(game, viewer), { versionTag: versionTag(game, viewer) });
    const create = async () => {
      await this.storage.check(context.me.id);
      const plan = await makePlan();
      if (plan.history) await this.quotas.checkGames(context.me.id);
      return this.withFirstDraft(kind, plan, context, (draft) => {
        const seat = findSeat(draft.head.seats, context);
        if (!seat) throw gameNotFound();
        const viewer = { seat, isGuest: false, downtime: this.clock.downtime };
        return this.saveWithinQuotas(draft, context, () => present(draft, viewer));
      });
    };
    return this.idempotency.createOnce(context, create, (id) =>
      this.store.read({ kind, id }, context, present),
    );
  }

  /**
   * Creates a game for whoever the plan seats, outside their quotas, and gives its id.
   * @param prepare may add the caller's own rows to the commit that creates the game
   */
  createForOthers<T extends GameTypes>(
    kind: GameKind<T>,
    plan: GamePlan<T>,
    caller: Caller,
    prepare?: (draft: Draft<T>) => void,
  ): Promise<string> {
    return this.withFirstDraft(kind, plan, caller, (draft) => {
      prepare?.(draft);
      return this.store.add(draft, () => draft.record.id);
    });
  }

  private saveWithinQuotas<T extends GameTypes, A>(
    draft: Draft<T>,
    context: RequestContext,
    present: () => A,
  ): Promise<A> {
    this.idempotency.attach(context, draft.record.id, draft.change);
    return this.quotas.exclusively(context, async () => {
      await this.quotas.checkGames(context.me.id);
      if (draft.head.running) await this.quotas.checkRunning(context.me.id);
      return this.store.add(draft, present);
    });
  }

  /** A copied history is written in chunks while the game is hidden, so no commit waits long. */
  private async withFirstDraft<T extends GameTypes, A>(
    kind: GameKind<T>,
    plan: GamePlan<T>,
    caller: Caller,
    save: (draft: Draft<T>) => Promise<A>,
  ): Promise<A> {
    const { rulesVersion, world, setup, origin, history } = plan;
    const id = newId();
    const record = {
      id,
      kind: kind.name,
      createdAt: Date.now(),
      rulesVersion,
      origin,
      setup,
      world,
    };
    await giveWay(caller);
    if (!history) {
      const { state, events } = kind.begin(record);
      const draft = this.firstDraft(kind, record, plan, { state, step: 0 }, caller);
      draft.change.insert(GameRow, [record]);
      draft.report(events);
      return save(draft);
    }

    return this.copies.run(caller.share, caller, async () => {
      const payerId = plan.seats.find((seat) => seat.playerId !== null)?.playerId;
      const commit = async (change: Change) => {
        if (payerId) await this.storage.check(payerId);
        if (payerId) this.storage.charge(change, payerId, id);
        await restAfter(this.database.commit(change), caller);
      };
      await commit(new Change().insert(GameRow, [record]).insert(HeadRow, [hiddenHeadRow(id, 0)]));
      try {
        for await (const chunk of history.chunks) {
          await giveWay(caller);
          countCommands(chunk, plan.seats);
          await commit(writeChunk(new Change(), id, chunk));
        }
        return await save(this.firstDraft(kind, record, plan, history, caller));
      } catch (error) {
        this.sweeper.purge(id);
        throw error;
      }
    });
  }

  private firstDraft<T extends GameTypes>(
    kind: GameKind<T>,
    record: GameRecord<T>,
    { seats, clockState }: Seating<T>,
    { state, step }: Position<T>,
    caller: Caller,
  ): Draft<T> {
    const head: Head<T> = {
      version: 0,
      step,
      at: kind.momentOf(state),
      updatedAt: record.createdAt,
      dueAt: null,
      running: false,
      seats,
      clockState,
      summary: kind.summarise(state, seats, record.setup),
    };
    const draft = new Draft(kind, { record, head, state }, this.clock, caller);
    // This starts the clock, so that the quota of running games can be checked before the commit.
    kind.updateClock?.(draft);
    return draft;
  }
}

function countCommands({ journal }: JournalChunk, seats: Seat[]): void {
  for (const { entry } of journal) {
    const { side } = JSON.parse(entry) as Entry<GameTypes>;
    for (const seat of seats) if (seat.side === side) countCommand(seat, entry);
  }
}
