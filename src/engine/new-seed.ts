/** Any 32-bit seed. It uses Web Crypto, so that `starmaze/engine` can call it in a browser. */
export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
