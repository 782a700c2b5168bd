import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database.js';
import { Refusal } from '../../engine/refusal.js';
import type { Call } from '../../http/call.js';
import { Receipts } from '../../http/retries/receipts.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import { asDamage, isDamage } from './damage.js';
import { Draft } from './draft.js';
import { checkVersion, tag } from './etag.js';
import { GameCache } from './game-cache.js';
import type { GameKind, GameRef } from '../game-kind.js';
import { GameLoader } from './game-loader.js';
import type { Game, GameTypes, Past, Seat, Viewer } from '../game.js';
import { findSeat, gameNotFound } from '../seats.js';
import { Uptime } from '../uptime.js';

const MAX_WAITING_PER_GAME = 1000;

type Awaitable<T> = T | Promise<T>;

/** Makes an answer. It must copy what it takes from the state, which the next command changes. */
type Present<T extends GameTypes, Answer> = (game: Game<T>, viewer: Viewer<T>) => Awaitable<Answer>;

export interface Action<T extends GameTypes, Outcome, Answer> {
  /** Plays on the draft, or throws a `Refusal`. What it returns is kept, as JSON, for repeats. */
  act(draft: Draft<T>, seat: Seat<T['side']>): Awaitable<Outcome>;
  /** Makes the answer, once the change is saved. A repeat gets the outcome of the first request. */
  answer(game: Game<T>, viewer: Viewer<T>, outcome: Outcome, isRepeat: boolean): Awaitable<Answer>;
}

/**
 * The one way to a game. Its reads and changes run one at a time, and a change holds the queue
 * until it is on disk, so nobody ever sees what is not saved.
 */
@Injectable()
export class GameStore {
  private readonly queue = new KeyedQueue('game', MAX_WAITING_PER_GAME);

  constructor(
    private readonly database: Database,
    private readonly loader: GameLoader,
    private readonly cache: GameCache,
    private readonly receipts: Receipts,
    private readonly uptime: Uptime,
  ) {}

  read<T extends GameTypes, A>(ref: GameRef<T>, call: Call, present: Present<T, A>): Promise<A> {
    return this.queue.run(ref.id, async () => present(...(await this.enter(ref, call))));
  }

  /** Lends `use` the game's past. That never changes, so the queue is not held meanwhile. */
  async recall<T extends GameTypes, A>(
    ref: GameRef<T>,
    call: Call,
    use: (past: Past<T>, seat: Seat<T['side']>) => Promise<A>,
  ): Promise<A> {
    const [{ record, head }, { seat }] = await this.queue.run(ref.id, () => this.enter(ref, call));
    try {
      return await use({ record, head }, seat);
    } catch (error) {
      await this.confirm(ref, call);
      throw asDamage(ref.id, error);
    }
  }

  /** Throws if the game is gone, since rows that were read while it went may have gaps. */
  confirm<T extends GameTypes>(ref: GameRef<T>, call: Call): Promise<void> {
    return this.read(ref, call, () => undefined);
  }

  /** A read that answers a GET, with an `ETag` and under the request's conditions. */
  show<T extends GameTypes, A>(
    ref: GameRef<T>,
    call: Call,
    present: Present<T, A>,
    variant = 'json',
  ): Promise<A> {
    return this.read(ref, call, async (game, viewer) => {
      const answer = await present(game, viewer);
      checkVersion(call, game);
      call.checkIfNoneMatch(tag(call, game, viewer, variant));
      return answer;
    });
  }

  change<T extends GameTypes, O, A>(
    ref: GameRef<T>,
    call: Call,
    action: Action<T, O, A>,
  ): Promise<A> {
    const attempt = async () => {
      const [game, viewer] = await this.enter(ref, call);
      const receipt = await this.receipts.find(call);
      if (receipt) {
        // Another server may have saved the first request's effect since the game was loaded.
        const now = await this.enter(ref, call);
        tag(call, ...now);
        return action.answer(...now, receipt.outcome as O, true);
      }

      checkVersion(call, game);
      const draft = new Draft(ref.kind, game, this.uptime.now());
      const seat = draft.seat(viewer.seat.side);
      const outcome = await this.save(ref.kind, draft, async () => {
        const result = await action.act(draft, seat);
        this.receipts.attach(call, result, draft.change);
        return result;
      });
      const seated = { ...viewer, seat, isGuest: false };
      if (call.route.status !== 204) tag(call, draft, seated);
      return action.answer(draft, seated, outcome, false);
    };
    return this.queue.run(ref.id, () => this.database.contend(ref.id, attempt));
  }

  /** Lends `play` a draft on a copy of the game, and saves nothing. */
  rehearse<T extends GameTypes, A>(
    ref: GameRef<T>,
    call: Call,
    play: (draft: Draft<T>, viewer: Viewer<T>) => Promise<A>,
  ): Promise<A> {
    return this.read(ref, call, (game, viewer) => {
      checkVersion(call, game);
      // The answer is not the game, so the tag may serve `If-Match` but never `If-None-Match`.
      tag(call, game, viewer, 'rehearsal');
      const draft = new Draft(ref.kind, game, this.uptime.now());
      draft.detach();
      return play(draft, viewer);
    });
  }

  /** A change that no player asked for. It gives `undefined` if the game is gone. */
  changeUnasked<T extends GameTypes, O>(
    ref: GameRef<T>,
    act: (draft: Draft<T>) => Promise<O>,
  ): Promise<O | undefined> {
    const attempt = async () => {
      const game = await this.loader.load(ref);
      const draft = game && new Draft(ref.kind, game, this.uptime.now());
      return draft && this.save(ref.kind, draft, () => act(draft));
    };
    return this.queue.run(ref.id, () => this.database.contend(ref.id, attempt));
  }

  /** Runs in the queue of a game that cannot be loaded, for work on its rows. */
  bypass<R>(id: string, work: () => Promise<R>): Promise<R> {
    return this.queue.run(id, () =>
      this.database.contend(id, work).finally(() => this.cache.drop(id)),
    );
  }

  private async enter<T extends GameTypes>(
    ref: GameRef<T>,
    call: Call,
  ): Promise<[Game<T>, Viewer<T>]> {
    const seatAmong = (seats: Seat<T['side']>[]) => findSeat(seats, call, ref.inviteCode);
    const game = await this.loader.load(ref).catch(async (error: unknown) => {
      // To a stranger, a damaged game is as absent as a sound one.
      const seats = isDamage(error) ? await this.loader.readSeats(ref.id) : undefined;
      if (!seats || seatAmong(seats)) throw error;
      return undefined;
    });
    const seat = game && seatAmong(game.head.seats);
    if (!seat) throw gameNotFound((call.watchKey ?? ref.inviteCode) !== undefined);
    const isGuest = seat.playerId !== call.player?.id;
    return [game, { seat, isGuest, downtime: this.uptime.downtime }];
  }

  /** On any doubt the game leaves the cache, and the next request reads what is really on disk. */
  private async save<T extends GameTypes, O>(
    kind: GameKind<T>,
    draft: Draft<T>,
    act: () => Promise<O>,
  ): Promise<O> {
    try {
      const outcome = await act();
      await this.database.commit(draft.seal());
      if (draft.isAbandoned) this.cache.drop(draft.record.id);
      else this.cache.keep(kind, draft);
      return outcome;
    } catch (error) {
      if (!(error instanceof Refusal) || draft.hasSpoiltBase) this.cache.drop(draft.record.id);
      throw error;
    }
  }
}
