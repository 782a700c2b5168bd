/** A browser allows six connections to a host. The other three are left for requests. */
const MAX_STREAMS = 3;

interface Message {
  window: number;
  streaming: boolean;
}

/**
 * Shares the browser's few connections among its windows: the three that claimed a slot last may
 * keep a stream open. Web Locks would be simpler, but a page served over plain http has none.
 */
export class StreamSlot {
  private readonly id = Math.random();
  private readonly channel = new BroadcastChannel('starmaze.streams');
  /** The windows that have claimed a slot since this one did. */
  private readonly newer = new Set<number>();

  constructor(onLost: () => void) {
    this.channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data.streaming) this.newer.add(data.window);
      else this.newer.delete(data.window);
      if (data.streaming && this.newer.size === MAX_STREAMS) onLost();
    };
  }

  get held(): boolean {
    return this.newer.size < MAX_STREAMS;
  }

  claim(): void {
    this.newer.clear();
    this.announce(true);
  }

  release(): void {
    this.announce(false);
  }

  close(): void {
    this.release();
    this.channel.close();
  }

  private announce(streaming: boolean): void {
    this.channel.postMessage({ window: this.id, streaming } satisfies Message);
  }
}
