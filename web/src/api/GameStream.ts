import type { Report, Turn } from './types.js';

const REOPEN_MS = 500;

export interface StreamEvents<G> {
  state: G;
  report: Report;
  /** A player's move and the ghosts' replies. */
  turns: Turn[];
}

export type StreamListeners<G> = {
  [Name in keyof StreamEvents<G>]: (data: StreamEvents<G>[Name]) => void;
};

/** A game's event stream, which resumes after the last report whenever it has been broken. */
export class GameStream<G> {
  private source: EventSource | undefined;
  private readonly life = new AbortController();

  /** @param recover resolves once the server answers again, to whether the game is still there */
  constructor(
    private readonly urlAfter: (seq: number) => string,
    private lastSeq: number,
    private readonly listeners: StreamListeners<G>,
    private readonly recover: () => Promise<boolean>,
  ) {
    const { signal } = this.life;
    document.addEventListener('visibilitychange', () => this.reopen(), { signal });
    this.reopen();
  }

  close(): void {
    this.life.abort();
    this.source?.close();
  }

  private reopen(): void {
    this.source?.close();
    // A browser allows six connections to a host, so hidden tabs give theirs up.
    if (document.hidden || this.life.signal.aborted) return;

    const source = (this.source = new EventSource(this.urlAfter(this.lastSeq)));
    this.listen('state', this.listeners.state);
    this.listen('turns', this.listeners.turns);
    this.listen('report', (report) => {
      this.lastSeq = report.seq;
      this.listeners.report(report);
    });
    // EventSource would retry by itself, but it gives up for good on a proxy's 502.
    source.onerror = () => {
      source.close();
      setTimeout(() => void this.resume(), REOPEN_MS);
    };
  }

  private async resume(): Promise<void> {
    if (!this.life.signal.aborted && (await this.recover())) this.reopen();
  }

  private listen<Name extends keyof StreamEvents<G>>(
    name: Name,
    listener: (data: StreamEvents<G>[Name]) => void,
  ): void {
    this.source?.addEventListener(name, ({ data }: MessageEvent<string>) => {
      // Events come as text, which the generated client does not see.
      listener(JSON.parse(data) as StreamEvents<G>[Name]);
    });
  }
}
