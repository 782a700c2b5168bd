import { chacha20 } from '@noble/ciphers/chacha.js';
import { hexToBytes } from '@noble/hashes/utils';

// Saved games replay through this layout, so only the size of the cache may ever change.

/** The 32-bit words that one call of the cipher makes. */
const CHUNK_WORDS = 128;
/** A word serves several draws while their bounds multiply to at most this, which keeps them even. */
const OUTCOMES_PER_WORD = 2 ** 16;

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

const CACHE_SLOTS = 1024;

/**
 * Random numbers from ChaCha20. Without the key, no draw tells anything about another.
 *
 * A call of the cipher takes longer than a maze's turn, and each turn has a stream of its own. So a
 * stream takes its first word from a chunk that it shares with the streams of the nearby turns, and
 * that word is enough for a few small draws. Only a longer stream gets chunks of its own.
 */
export class KeyedStream {
  /** What is left of the current word, from 0 up to 1. */
  private fraction: number;
  /** The product of the bounds that have been drawn from the current word. */
  private outcomes = 1;
  private ownWordsUsed = 0;

  /** A hash of the labels, less the index. It tells kinds of draws apart, such as portals from ghosts. */
  private readonly kind: number;
  /** The last label if it is a number, such as a turn's, and otherwise 0. */
  private readonly index: number;

  /** @param key 64 hexadecimal digits */
  constructor(
    private readonly key: string,
    labels: readonly (string | number)[],
  ) {
    const last = labels[labels.length - 1];
    const hasIndex = typeof last === 'number';
    this.kind = hashOf(labels, labels.length - (hasIndex ? 1 : 0));
    this.index = hasIndex ? last : 0;
    const shared = chunkOf(key, this.kind, Math.floor(this.index / CHUNK_WORDS), 0);
    this.fraction = fractionAt(shared, this.index);
  }

  below(bound: number): number {
    this.outcomes *= bound;
    if (this.outcomes > OUTCOMES_PER_WORD) {
      const position = this.ownWordsUsed++;
      const part = 1 + Math.floor(position / CHUNK_WORDS);
      this.fraction = fractionAt(chunkOf(this.key, this.kind, this.index, part), position);
      this.outcomes = bound;
    }
    const scaled = this.fraction * bound;
    const draw = Math.floor(scaled);
    this.fraction = scaled - draw;
    return draw;
  }
}

/** FNV-1a of the first labels. It need not be strong, since labels are fixed and no secret. */
function hashOf(labels: readonly (string | number)[], count: number): number {
  let hash = FNV_BASIS;
  for (let at = 0; at < count; at++) {
    const label = labels[at]!;
    if (typeof label === 'number') hash = Math.imul(hash ^ label, FNV_PRIME);
    else
      for (let i = 0; i < label.length; i++)
        hash = Math.imul(hash ^ label.charCodeAt(i), FNV_PRIME);
  }
  return hash;
}

/** A word as a number from 0 up to 1. */
const fractionAt = (words: DataView, position: number): number =>
  words.getUint32(4 * (position % CHUNK_WORDS), true) / 2 ** 32;

interface Chunk {
  key: string;
  kind: number;
  index: number;
  /** 0 for a shared chunk. A stream's own chunks count from 1. */
  part: number;
  words: DataView;
}

/** The latest chunk in each slot. A chunk depends on nothing else, so a hit never changes a draw. */
const cache = Array.from<Chunk | undefined>({ length: CACHE_SLOTS });

function chunkOf(key: string, kind: number, index: number, part: number): DataView {
  // Two digits of the key spread the games that are played at once over the slots.
  const slot =
    (kind + index + 7 * part + 31 * key.charCodeAt(0) + 997 * key.charCodeAt(1)) &
    (CACHE_SLOTS - 1);
  const cached = cache[slot];
  if (
    cached?.key === key &&
    cached.kind === kind &&
    cached.index === index &&
    cached.part === part
  ) {
    return cached.words;
  }
  const words = keystream(key, [kind, index, part]);
  cache[slot] = { key, kind, index, part, words };
  return words;
}

const ZEROS = new Uint8Array(4 * CHUNK_WORDS);
const nonce = new Uint8Array(12);
const nonceWords = new DataView(nonce.buffer);

/** The first words of the keystream whose nonce is these three numbers, each little-endian. */
function keystream(key: string, numbers: number[]): DataView {
  numbers.forEach((number, at) => nonceWords.setUint32(4 * at, number, true));
  return new DataView(chacha20(hexToBytes(key), nonce, ZEROS).buffer);
}
