import { Injectable } from '@nestjs/common';
import type { GameTypes } from '../../../engine/definition.js';
import { Limits } from '../../config/limits.js';
import { Database } from '../../database/database.js';
import { WriteConflict } from '../../database/errors.js';
import { type Caller, NEVER_ABORTS } from '../../runtime/caller.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Result } from '../../runtime/result.js';
import { Scheduler } from '../../runtime/scheduler.js';
import { asDamage, isDamage } from '../damage.js';
import type { Game, GameRef, HistoricalView, Seat, Viewer } from '../game.js';
import { GameClock } from '../game-clock.js';
import { IdempotencyService } from '../idempotency/idempotency.service.js';
import { StorageQuota } from '../quotas/storage-quota.js';
import { callerIn, findSeat, gameNotFound, payerOf } from '../seats.js';
import type { Draft } from './draft.js';
import { DueWork } from './due-work.js';
import { GameCache } from './game-cache.js';
import { GameHosts } from './game-hosts.js';
import { GameLoader } from './game-loader.js';
import { GameSaver } from './game-saver.js';
import { TurnDelays } from './turn-delays.js';
import { checkVersion, versionTag } from './version-tag.js';

const SERVER: Caller = { share: 'server', signal: NEVER_ABORTS };

export type Awaitable<T> = T | Promise<T>;

/** Reads a game in its queue. It must copy what it takes from the state, which the next command changes. */
type LiveView<T extends GameTypes, Data> = (game: Game<T>, viewer: Viewer<T>) => Awaitable<Data>;

export interface Action<T extends GameTypes, Outcome, Data> {
  /** Plays on the draft, or throws a `Refusal`. Its outcome is stored as JSON, for repeated requests. */
  act(draft: Draft<T>, seat: Seat<T['side']>): Awaitable<Outcome>;
  /** Set for a change that a player must be able to make even at their limit of storage. */
  allowedOverQuota?: boolean;
  /** Makes the response, once the change is saved. A repeat gets the outcome of the first request. */
  respond(game: Game<T>, viewer: Viewer<T>, outcome: Outcome, isReplay: boolean): Awaitable<Data>;
}

/**
 * Reads and changes games. The jobs of one game run one at a time, and a change holds the game's
 * queue until it is on disk, so nobody ever sees what is not saved.
 */
@Injectable()
export class GameStore {
  private readonly queue: KeyedQueue;

  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly loader: GameLoader,
    private readonly cache: GameCache,
    private readonly idempotency: IdempotencyService,
    private readonly storage: StorageQuota,
    private readonly saver: GameSaver,
    private readonly dueWork: DueWork,
    private readonly hosts: GameHosts,
    private readonly clock: GameClock,
    private readonly delays: TurnDelays,
    limits: Limits,
  ) {
    this.queue = new KeyedQueue('this game', { maxWaiting: limits.waitingRequests });
  }

  read<T extends GameTypes, A>(
    ref: GameRef<T>,
    context: RequestContext,
    present: LiveView<T, A>,
  ): Promise<A> {
    return this.inQueue(ref.id, context, async () => {
      const [game, viewer] = await this.openGame(ref, context, { onlyReads: true });
      this.noteShown(game, viewer, context);
      return present(game, viewer);
    });
  }

  /** A read that checks the expected version, and tags its result with the present one. */
  readTagged<T extends GameTypes, A>(
    ref: GameRef<T>,
    context: RequestContext,
    present: LiveView<T, A>,
    variant?: string,
  ): Promise<Result<A>> {
    return this.read(ref, context, async (game, viewer) => {
      const data = await present(game, viewer);
      checkVersion(context, game, viewer.seat);
      return new Result(data, { versionTag: versionTag(game, viewer, variant) });
    });
  }

  /** Lets `use` read the game's history. That never changes, so the queue is not held meanwhile. */
  async readHistory<T extends GameTypes, A>(
    ref: GameRef<T>,
    context: RequestContext,
    use: (past: HistoricalView<T>, viewer: Viewer<T>) => Promise<A>,
  ): Promise<A> {
    const [{ record, head }, viewer] = await this.read(ref, context, (...both) => both);
    try {
      return await use({ record, head }, viewer);
    } catch (error) {
      await this.checkExists(ref, context);
      throw asDamage(ref.id, error);
    }
  }

  /** Throws if the game has been deleted. Rows that were read during a deletion may have gaps. */
  checkExists<T extends GameTypes>(ref: GameRef<T>, context: RequestContext): Promise<void> {
    return this.read(ref, context, () => undefined);
  }

  change<T extends GameTypes, O, A>(
    ref: GameRef<T>,
    context: RequestContext,
    action: Action<T, O, A>,
  ): Promise<Result<A>> {
    const respond = async (game: Game<T>, viewer: Viewer<T>, outcome: O, isReplay: boolean) => {
      this.noteShown(game, viewer, context);
      const data = await action.respond(game, viewer, outcome, isReplay);
      return new Result(data, { versionTag: versionTag(game, viewer), isReplay });
    };
    const { receivedAt = this.clock.now() } = context;
    const attempt = async () => {
      const [game, viewer] = await this.openGame(ref, context);
      const earlier = await this.idempotency.find(context);
      // Another server may have saved the first request's effect since the game was loaded.
      if (earlier)
        return respond(...(await this.openGame(ref, context)), earlier.outcome as O, true);

      checkVersion(context, game, viewer.seat);
      const payerId = payerOf(game.head, context.player?.id);
      if (payerId && !action.allowedOverQuota) await this.storage.check(payerId);
      const countsFrom = receivedAt - this.delays.of(game, viewer.seat);
      const draft = this.saver.newDraft(ref.kind, game, callerIn(game, context), countsFrom);
      const seat = draft.seat(viewer.seat.side);
      const act = async () => {
        const result = await action.act(draft, seat);
        this.idempotency.attach(context, result, draft.change);
        return result;
      };
      const outcome = await this.saver.save(draft, act, payerId);
      this.scheduler.chargeTo(draft.caller);
      return respond(draft, { ...viewer, seat, isGuest: false }, outcome, false);
    };
    return this.inQueue(ref.id, context, attempt);
  }

  /**
   * Lets `play` try things on a copy of the game, outside its queue. Nothing is saved.
   * @param copyState gives a state that shares nothing with the game's
   */
  async dryRun<T extends GameTypes, A>(
    ref: GameRef<T>,
    context: RequestContext,
    copyState: (state: T['state'], side: T['side']) => T['state'],
    play: (draft: Draft<T>, viewer: Viewer<T>) => Promise<A>,
  ): Promise<Result<A>> {
    const copy = ({ record, head, state }: Game<T>, viewer: Viewer<T>) => {
      const game = { record, head, state: copyState(state, viewer.seat.side) };
      const draft = this.saver.newDraft(ref.kind, game, context);
      return [draft, viewer] as const;
    };
    // A dry run's response differs from the game's own view, so it needs its own version tag.
    const result = await this.readTagged(ref, context, copy, 'dry-run');
    return result.with(await play(...result.data));
  }

  /** Saves the first draft of a new game, and keeps the game loaded. */
  add<T extends GameTypes, A>(draft: Draft<T>, present: () => A): Promise<A> {
    return this.queue.run(draft.record.id, draft.caller, async () => {
      await this.saver.save(draft, () => undefined);
      this.scheduler.chargeTo(draft.caller);
      return present();
    });
  }

  /** Makes a change that no player asked for. It gives `undefined` if the game is gone. */
  systemUpdate<T extends GameTypes, O>(
    ref: GameRef<T>,
    act: (draft: Draft<T>) => Awaitable<O>,
  ): Promise<O | undefined> {
    const attempt = async () => {
      const game = await this.loader.load(ref);
      const draft = game && this.saver.newDraft(ref.kind, game, callerIn(game));
      return draft && this.saver.save(draft, () => act(draft));
    };
    return this.inQueue(ref.id, SERVER, attempt);
  }

  /** Runs what is due in a game, if anything still is. */
  runDue<T extends GameTypes>(ref: GameRef<T>): Promise<'done' | 'postponed'> {
    return this.inQueue(ref.id, SERVER, async () => {
      const game = await this.loader.load(ref);
      if (game && this.delays.postpones(game)) return 'postponed';
      if (game) await this.dueWork.run(ref.kind, game);
      return 'done';
    });
  }

  /** Runs `work` in the queue of a game without loading it, so that it works on a damaged one. */
  withoutLoading<R>(id: string, work: () => Promise<R>): Promise<R> {
    return this.inQueue(id, SERVER, () => work().finally(() => this.cache.drop(id)));
  }

  /** Runs a job in its turn, and again if it loses a race with another server. */
  private inQueue<R>(id: string, caller: Caller, job: () => Promise<R>): Promise<R> {
    return this.queue.run(id, caller, () => this.database.contend(id, job));
  }

  private noteShown<T extends GameTypes>(
    game: Game<T>,
    { seat, oversees }: Viewer<T>,
    context: RequestContext,
  ) {
    if (!context.respondsLater && !oversees) this.delays.noteShown(game, seat, context);
  }

  /** Loads a game, and finds the caller's seat in it. */
  private async openGame<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    { onlyReads = false } = {},
  ): Promise<[Game<T>, Viewer<T>]> {
    const seatAmong = (seats: Seat<T['side']>[]) => findSeat(seats, context, ref.inviteCode);
    const saved = await this.loader.load(ref, context).catch(async (error: unknown) => {
      // A stranger must not learn that the game exists, even if it is damaged.
      const seats = isDamage(error) ? await this.loader.readSeats(ref.id) : undefined;
      if (!seats || seatAmong(seats)) throw error;
      return undefined;
    });
    const mayBeBehind = saved?.head.deferredMs && seatAmong(saved.head.seats);
    const game = mayBeBehind ? await this.catchUp(ref, saved) : saved;
    const own = game && seatAmong(game.head.seats);
    const isGuest = !own || own.playerId !== context.player?.id;
    const readerId = context.player?.id ?? context.watcherId;
    const oversees = isGuest && onlyReads && (await this.isOverseer(game, readerId));
    // Without a key, an overseer reads from the same seat as the holder of the lasting one.
    const seat = own ?? game?.head.seats.find(({ lastingKey }) => oversees && lastingKey);
    if (!game || !seat) throw gameNotFound((context.watchKey ?? ref.inviteCode) !== undefined);
    const { record, head, state } = game;
    const isOver = ref.kind.resultOf(state) !== undefined;
    // A tournament cannot have finished before this game has, so only a finished game needs the look-up.
    const hidesSeed =
      head.host && !(isOver && (await this.hosts.showsSeeds(head.host.id, readerId)));
    const isDuel = head.seats.every(({ kind }) => kind !== 'computer');
    const hidesState = isDuel && !isOver && ref.kind.hasSecrets?.(record.world);
    await this.scheduler.yieldToOthers(callerIn(game, context));
    const { downtime } = this.clock;
    return [game, { seat, isGuest, oversees, downtime, hidesSeed, hidesState }];
  }

  private async isOverseer<T extends GameTypes>(game?: Game<T>, playerId?: string) {
    const host = game?.head.host;
    if (!host || !playerId) return false;
    return (await this.hosts.termsOf(host.id, game.record.id, playerId))?.oversees ?? false;
  }

  /** Runs the cycles that were deferred while the game had no readers, so that this reader sees no lag. */
  private async catchUp<T extends GameTypes>(
    ref: GameRef<T>,
    game: Game<T>,
  ): Promise<Game<T> | undefined> {
    try {
      const present = await this.dueWork.run(ref.kind, game);
      this.dueWork.wakeWatchersWhenDue(present);
      return present;
    } catch (error) {
      if (error instanceof WriteConflict) throw error;
      // The game can still be read as it was saved. `DueGames` meets the same failure, and handles it.
      return this.loader.load(ref);
    }
  }
}
