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
