import { createCipheriv } from 'node:crypto';
import { Random } from '../../src/engine/random.js';

const draw = (random, count = 4) => Array.from({ length: count }, () => random.below(1000));

describe('Random', () => {
  it('gives the numbers that saved games were played with', () => {
    expect(draw(new Random(0))).toEqual([788, 332, 801, 696]);
    expect(draw(new Random(4294967295, 'portal', 7))).toEqual([325, 130, 542, 506]);
  });

  it('does not confuse the next seed with the next label', () => {
    expect(draw(new Random(1, 2))).not.toEqual(draw(new Random(2, 1)));
  });

  it('reaches both ends of a range and nothing beyond', () => {
    const random = new Random(5);
    const seen = new Set(Array.from({ length: 200 }, () => random.between(3, 6)));
    expect([...seen].sort()).toEqual([3, 4, 5, 6]);
  });
});

describe('Random with a key', () => {
  const KEY = '0123456789abcdef'.repeat(4);
  const words = (random, count) => Array.from({ length: count }, () => random.below(2 ** 32));

  /** Words of OpenSSL's ChaCha20, whose IV is a block counter and then the nonce. */
  function keystream(...nonce) {
    const iv = Buffer.from(Uint32Array.of(0, ...nonce).buffer);
    const bytes = createCipheriv('chacha20', Buffer.from(KEY, 'hex'), iv).update(Buffer.alloc(512));
    return Array.from({ length: 128 }, (_, index) => bytes.readUInt32LE(4 * index));
  }
  /** FNV-1a of the label `portal`. */
  const PORTAL = 0x150c5d8b;

  it('gives the numbers that saved games were played with', () => {
    expect(draw(new Random(KEY))).toEqual([11, 590, 379, 589]);
    expect(draw(new Random(KEY, 'portal', 7))).toEqual([526, 104, 771, 931]);
  });

  it('draws from ChaCha20: a shared word first, and then words of its own', () => {
    const firstDraws = [128, 129, 255].map((turn) =>
      new Random(KEY, 'portal', turn).below(2 ** 16),
    );
    const shared = keystream(PORTAL, 1, 0);
    expect(firstDraws).toEqual([0, 1, 127].map((index) => shared[index] >>> 16));
    expect(words(new Random(KEY, 'portal', 7), 256)).toEqual([
      ...keystream(PORTAL, 7, 1),
      ...keystream(PORTAL, 7, 2),
    ]);
  });

  it('gives other numbers when any digit of the key, or any label, differs', () => {
    const keys = Array.from(KEY, (digit, at) =>
      [...KEY].with(at, digit === '0' ? '1' : '0').join(''),
    );
    const streams = [
      ...[KEY, ...keys].map((key) => new Random(key, 'portal', 7)),
      ...[
        ['portal', 8],
        ['portal', 135],
        ['ghost', 7],
        ['portal', 1, 7],
      ].map((labels) => new Random(KEY, ...labels)),
    ];
    expect(new Set(streams.map((random) => draw(random).join())).size).toBe(69);
  });

  it('gives the same numbers whatever other streams have drawn meanwhile', () => {
    const random = new Random(KEY, 'board');
    const interrupted = Array.from({ length: 4 }, () => {
      for (let other = 0; other < 2000; other++) draw(new Random(KEY, 'other', other));
      return random.below(1000);
    });
    expect(interrupted).toEqual(draw(new Random(KEY, 'board')));
  });

  it('shuffles evenly, though the draws of a shuffle share one word', () => {
    const counts = new Map();
    for (let turn = 0; turn < 120_000; turn++) {
      const order = new Random(KEY, 'order', turn).shuffled([0, 1, 2, 3, 4]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
    expect(counts.size).toBe(120);
    // With 119 degrees of freedom, even shuffles stay below this 999 times in 1,000.
    expect(chiSquared).toBeLessThan(172);
  });
});
