import { GameStream, type StreamListeners } from '../api/GameStream.js';
import { Refusal } from '../api/Refusal.js';
import type { Seat } from '../api/Seat.js';
import type { Game } from '../api/types.js';
import { Store } from '../ui/Store.js';

/** Reports are numbered without gaps, so two numbers say which are unread. */
export interface Feed {
  lastSeq: number;
  readSeq: number;
}

/** The newest known state of a game, whether an answer or the stream brought it. */
export class LiveGame<G extends Game> {
  readonly game: Store<G>;
  readonly feed: Store<Feed>;
  /** Set when the game has been deleted or the watch key replaced. */
  readonly lost = new Store<Error | null>(null);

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
    const game = await read();
    const { items, readSeq } = await seat.newestReports({ limit: 1 });
    const lastSeq = items[0]?.seq ?? 0;
    return new LiveGame(seat, read, game, { lastSeq, readSeq });
  }

  /** Answers and events race each other, and the version says which is the newer. */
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
  }

  /** Follows the stream until the returned function is called. */
  follow({ report, turns }: Partial<Omit<StreamListeners<G>, 'state'>>): () => void {
    const stream = new GameStream<G>(
      (after) => this.seat.streamUrl(this.game.get().watchKey, after),
      this.feed.get().lastSeq,
      {
        state: (game) => this.accept(game),
        turns: (move) => turns?.(move),
        report: (news) => {
          this.feed.set({ ...this.feed.get(), lastSeq: news.seq });
          report?.(news);
        },
      },
      () => this.recover(),
    );
    return () => stream.close();
  }

  private async recover(): Promise<boolean> {
    await this.refresh().catch((error: unknown) => {
      if (error instanceof Refusal) this.lost.set(error);
    });
    return this.lost.get() === null;
  }
}
