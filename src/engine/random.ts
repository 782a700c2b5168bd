const GOLDEN_RATIO = 0x9e3779b9;

/** The largest seed. Zero is a seed like any other. */
export const MAX_SEED = 2 ** 32 - 1;

/**
 * A seeded stream of random numbers (SplitMix32).
 *
 * Saved games replay through it, so its output may never change. That is why it is not a library's.
 */
export class Random {
  private state: number;

  /**
   * Each list of labels gives a stream of its own, such as `new Random(seed, 'portal', turn)`.
   * A game therefore stores no random state, and one kind of draw never shifts another.
   */
  constructor(seed: number, ...labels: (string | number)[]) {
    this.state = scramble(seed + GOLDEN_RATIO);
    for (const label of labels) {
      if (typeof label === 'number') this.absorb(label);
      else for (let i = 0; i < label.length; i++) this.absorb(label.charCodeAt(i));
    }
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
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

/** Any 32-bit seed. It uses Web Crypto, so that `starmaze/engine` can call it in a browser. */
export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
