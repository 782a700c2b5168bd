/** A stopwatch must be read at least this often. */
export const TICK_MS = 20;
/** A longer gap between two readings means that this program was stopped, as by Ctrl-Z or sleep. */
const LONGEST_GAP_MS = 200;

/** Measures time, and leaves out any for which this program was stopped. */
export class Stopwatch {
  private readAt = performance.now();
  private ms = 0;

  read(): number {
    const gap = performance.now() - this.readAt;
    this.readAt += gap;
    return (this.ms += gap > LONGEST_GAP_MS ? TICK_MS : gap);
  }
}
