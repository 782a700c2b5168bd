import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import type { Pairing } from '../engine/contest.js';
import { type Fixture, seedIndexOf } from './schedule.js';
import type { TournamentSetup } from './setup.dto.js';

/**
 * The seeds of a game. They are keyed hashes, so one does not give away another.
 * @param name gives an entrant luck of their own, so that a classmate's moves do not replay
 */
export function seedsOf(
  secret: string,
  setup: TournamentSetup,
  { opponent, round }: Fixture,
  name: string | null = null,
): Pick<Pairing, 'mapSeed' | 'playSeed'> {
  const place = [seedIndexOf(setup, round), setup.format === 'gauntlet' ? opponent : null];
  const seed = (...labels: unknown[]) =>
    new DataView(hmac(sha256, secret, JSON.stringify(labels)).buffer).getUint32(0);
  return { mapSeed: seed('map', ...place), playSeed: seed('play', ...place, name) };
}
