/**
 * Sends items in batches. An item goes at once, unless a batch is on its way. It then goes with
 * the next, which leaves when the response comes or after `maxDelayMs`, whichever is sooner.
 */
export class Outbox<Item> {
  private readonly items: Item[] = [];
  private batchesUnderWay = 0;
  private timer?: NodeJS.Timeout;

  /** @param send must not reject */
  constructor(
    private readonly send: (batch: Item[]) => Promise<void>,
    private readonly maxDelayMs: number,
  ) {}

  add(item: Item): void {
    if (this.items.push(item) > 1) return;
    if (this.batchesUnderWay === 0) setImmediate(() => this.flush());
    else this.timer = setTimeout(() => this.flush(), this.maxDelayMs);
  }

  private flush(): void {
    clearTimeout(this.timer);
    if (this.items.length === 0) return;
    this.batchesUnderWay++;
    void this.send(this.items.splice(0)).then(() => {
      this.batchesUnderWay--;
      this.flush();
    });
  }
}
