import { KeyedStream } from './keyed-stream.js';
import type { Seed } from './seed.js';

const GOLDEN_RATIO = 0x9e3779b9;

/**
 * A seeded stream of random numbers: SplitMix32 for a number, and ChaCha20 for a key.
 *
 * Saved games replay through it, so its output may never change.
 */
export class Random {
  private state = 0;
  private readonly keyed: KeyedStream | null = null;

  /**
   * Each list of labels gives a stream of its own, such as `new Random(seed, 'portal', turn)`.
   * A game therefore stores no random state, and one kind of draw never shifts another.
   * A label that counts, such as a turn, goes last, where it makes a key's streams cheap.
   */
  constructor(seed: Seed, ...labels: (string | number)[]) {
    if (typeof seed === 'string') {
      this.keyed = new KeyedStream(seed, labels);
      return;
    }
    this.state = scramble(seed + GOLDEN_RATIO);
    for (const label of labels) {
      if (typeof label === 'number') this.absorb(label);
      else for (let i = 0; i < label.length; i++) this.absorb(label.charCodeAt(i));
    }
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    if (this.keyed) return this.keyed.below(bound);
    this.state = (this.state + GOLDEN_RATIO) | 0;
    return Math.floor((scramble(this.state) / 2 ** 32) * bound);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j]!, result[i]!];
    }
    return result;
  }

  private absorb(value: number): void {
    this.state = scramble((this.state ^ value) + GOLDEN_RATIO);
  }
}

function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return (x ^ (x >>> 15)) >>> 0;
}
