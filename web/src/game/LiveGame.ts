import { GameStream, type StreamListeners } from '../api/GameStream.js';
import { isRefusal, Refusal } from '../api/Refusal.js';
import type { Seat } from '../api/Seat.js';
import type { Game } from '../api/types.js';
import { Store } from '../ui/Store.js';

/** Reports are numbered without gaps, so two numbers say which are unread. */
export interface Feed {
  lastSeq: number;
  readSeq: number;
}

/** Tells this browser's other tabs that reports have been marked as read. */
const readMarks = new BroadcastChannel('starmaze.read');

/** To a spectator, a game that is not found means that the link has stopped working. */
function forSeat<E>(seat: Seat, error: E): E | Error {
  if (!seat.watching || !isRefusal(error, 'game-not-found')) return error;
  return new Error('This watch link has been replaced, or its game deleted. Ask for a new one.');
}

/** The newest known state of a game, whether it came in a response or on the stream. */
export class LiveGame<G extends Game> {
  readonly game: Store<G>;
  readonly feed: Store<Feed>;
  /** Set when the game has been deleted or the watch key replaced. */
  readonly accessError = new Store<Error | null>(null);

  private constructor(
    readonly seat: Seat,
    readonly read: (at?: number) => Promise<G>,
    game: G,
    feed: Feed,
  ) {
    this.game = new Store(game);
    this.feed = new Store(feed);
  }

  static async load<G extends Game>(seat: Seat, read: (at?: number) => Promise<G>) {
    const game = await read().catch((error: unknown) => {
      throw forSeat(seat, error);
    });
    const { items, readSeq } = await seat.newestReports({ limit: 1 });
    const lastSeq = items[0]?.seq ?? 0;
    return new LiveGame(seat, read, game, { lastSeq, readSeq });
  }

  /** Ignores an outdated state, because responses and stream events arrive in any order. */
  accept(game: G): void {
    if (game.version >= this.game.get().version) this.game.set(game);
  }

  async refresh(): Promise<void> {
    this.accept(await this.read());
  }

  async markAllRead(): Promise<void> {
    const { lastSeq } = this.feed.get();
    await this.seat.markRead(lastSeq);
    this.feed.set({ ...this.feed.get(), readSeq: lastSeq });
    readMarks.postMessage(null);
  }

  /** Follows the stream until the returned function is called. */
  follow({ report, turns }: Partial<Omit<StreamListeners<G>, 'state'>>): () => void {
    const stream = new GameStream<G>(
      (signal) => this.seat.stream(this.game.get(), this.feed.get().lastSeq, signal),
      {
        state: (game) => this.accept(game),
        turns: (move) => turns?.(move),
        report: (added) => {
          this.feed.set({ ...this.feed.get(), lastSeq: added.seq });
          report?.(added);
        },
      },
      () => this.recover(),
    );
    const following = new AbortController();
    const { signal } = following;
    // The stream does not tell when another tab, or another device, marks reports as read.
    const refreshReadSeq = () => void this.refreshReadSeq();
    readMarks.addEventListener('message', refreshReadSeq, { signal });
    addEventListener('focus', refreshReadSeq, { signal });
    return () => {
      following.abort();
      stream.close();
    };
  }

  /** A failure is ignored here, because the stream meets and reports the same one. */
  private async refreshReadSeq(): Promise<void> {
    const page = await this.seat.newestReports({ limit: 1 }).catch(() => null);
    if (page) this.feed.set({ ...this.feed.get(), readSeq: page.readSeq });
  }

  private async recover(): Promise<boolean> {
    await this.refresh().catch((error: unknown) => {
      if (error instanceof Refusal) this.accessError.set(forSeat(this.seat, error));
    });
    return this.accessError.get() === null;
  }
}
