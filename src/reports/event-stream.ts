import type { ServerResponse } from 'node:http';

/** A reader that takes nothing for this long is cut off. It can resume from its last id. */
const STALL_MS = 10_000;

/** Writes server-sent events. Nest's `@Sse` would invent ids, and could not make its producer wait. */
export class EventStream {
  private lastWrite = performance.now();

  constructor(private readonly response: ServerResponse) {
    response.writeHead(200, {
      'Content-Type': 'text/event-stream; charset=utf-8',
      'Cache-Control': 'no-cache, no-transform',
      // Or nginx would hold the events back until its buffer is full.
      'X-Accel-Buffering': 'no',
    });
    response.write('retry: 1000\n\n');
  }

  get isOpen(): boolean {
    return !this.response.destroyed && !this.response.writableEnded;
  }

  get silentMs(): number {
    return performance.now() - this.lastWrite;
  }

  /** Resolves when the reader can take more, or is gone. */
  send(event: string, data: unknown, id?: number): Promise<void> {
    const idLine = id === undefined ? '' : `id: ${id}\n`;
    return this.write(`event: ${event}\n${idLine}data: ${JSON.stringify(data)}\n\n`);
  }

  heartbeat(): Promise<void> {
    return this.write(': heartbeat\n\n');
  }

  /** A reader that is behind is not waited for. */
  end(): void {
    if (this.response.writableNeedDrain) this.response.destroy();
    else this.response.end();
  }

  private async write(text: string): Promise<void> {
    const { response } = this;
    this.lastWrite = performance.now();
    if (!this.isOpen || response.write(text)) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => response.destroy(), STALL_MS);
      const done = () => {
        clearTimeout(timer);
        response.off('drain', done).off('close', done);
        resolve();
      };
      response.on('drain', done).on('close', done);
    });
  }
}
