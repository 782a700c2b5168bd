import type { StreamEvent } from '../../../src/client/index.js';
import { StreamSlot } from './StreamSlot.js';
import type { Report, Turn } from './types.js';

const REOPEN_MS = 500;
const POLL_MS = 1000;

interface StreamEvents<G> {
  state: G;
  report: Report;
  /** A player's move and the ghosts' replies. */
  turns: Turn[];
}

export type StreamListeners<G> = {
  [Name in keyof StreamEvents<G>]: (data: StreamEvents<G>[Name]) => void;
};

/**
 * Keeps a game's event stream open while the window is visible. A window without a `StreamSlot`
 * polls instead: it opens the stream, catches up and closes it again.
 */
export class GameStream<G> {
  private connection: AbortController | undefined;
  private timer: number | undefined;
  private readonly closing = new AbortController();
  private readonly slot = new StreamSlot(() => this.pause(POLL_MS, () => this.open()));

  /**
   * @param connect opens a stream that starts after what the listeners have had
   * @param recover reads the game once the server responds, and says whether it still exists
   */
  constructor(
    private readonly connect: (signal: AbortSignal) => AsyncIterable<StreamEvent>,
    private readonly listeners: StreamListeners<G>,
    private readonly recover: () => Promise<boolean>,
  ) {
    const { signal } = this.closing;
    document.addEventListener('visibilitychange', () => this.followVisibility(), { signal });
    addEventListener('focus', () => this.slot.claim(), { signal });
    addEventListener('pagehide', () => this.slot.release(), { signal });
    if (!document.hidden) this.slot.claim();
    this.open();
  }

  close(): void {
    this.closing.abort();
    this.disconnect();
    this.slot.close();
  }

  private followVisibility(): void {
    this.disconnect();
    if (document.hidden) {
      this.slot.release();
    } else {
      this.slot.claim();
      void this.resume();
    }
  }

  private open(): void {
    this.disconnect();
    if (document.hidden || this.closing.signal.aborted) return;

    this.connection = new AbortController();
    void this.listen(this.connection.signal);
  }

  private async listen(signal: AbortSignal): Promise<void> {
    try {
      for await (const { type, data } of this.connect(signal)) {
        if (type === 'turns') this.listeners.turns(data);
        if (type === 'report') this.listeners.report(data);
        if (type !== 'state') continue;
        this.listeners.state(data as G);
        // The server sends the state after the turns and reports that led to it.
        if (!this.slot.held) this.pause(POLL_MS, () => this.open());
      }
    } catch {
      // The stream was refused, or the server stayed away. Reading the game tells which.
      if (!signal.aborted) this.pause(REOPEN_MS, () => void this.resume());
    }
  }

  private async resume(): Promise<void> {
    if (await this.recover()) this.open();
  }

  private pause(ms: number, then: () => void): void {
    this.disconnect();
    this.timer = window.setTimeout(then, ms);
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.connection?.abort();
  }
}
