/** The largest seed that is a number. Zero is a seed like any other. */
export const MAX_SEED = 2 ** 32 - 1;

export const KEY_PATTERN = /^[0-9a-f]{64}$/;

/**
 * What a game's luck comes from. A number is easy to type, but can be found by trying them all. So a
 * seed that must stay hidden is a key: 256 bits, written as 64 hexadecimal digits.
 */
export type Seed = number | string;

/** A seed as a setup holds it. `seed` is always a number, and `seedKey` takes its place if present. */
export interface SeedFields {
  seed: number;
  seedKey?: string;
}

export const seedOf = ({ seed, seedKey }: SeedFields): Seed => seedKey ?? seed;

/** The number that stands for a key is its first 32 bits, so that lists can tell games apart. */
export const numberOf = (seed: Seed): number =>
  typeof seed === 'number' ? seed : parseInt(seed.slice(0, 8), 16);

export const seedFields = (seed: Seed): SeedFields =>
  typeof seed === 'number' ? { seed } : { seed: numberOf(seed), seedKey: seed };

/** Any 32-bit seed. It uses Web Crypto, so that `starmaze/engine` can call it in a browser. */
export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

const NO_SEED = { seed: 0, seedHidden: true };
const NO_KEYS = { seedKey: undefined, mapKey: undefined };

/** The fields to lay over a game's view, or over its summary in a list, to hide the seed and its keys. */
export function hiddenSeedOf(view: object): object {
  const { setup } = view as { setup?: object };
  return { ...NO_SEED, ...(setup && { setup: { ...setup, ...NO_SEED, ...NO_KEYS } }) };
}
