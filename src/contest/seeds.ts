import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Pairing } from '../engine/contest.js';
import { numberOf } from '../engine/seed.js';
import { type Fixture, seedIndexOf } from './schedule.js';
import { contestOf, type TournamentRules } from './tournament.js';

/**
 * The seeds of a game. They are keyed hashes, so one does not give away another.
 * @param luck gives an entrant luck of their own, so that a classmate's moves do not replay
 */
export function seedsOf(
  { secret, setup, rulesVersion }: TournamentRules & { secret: string },
  { opponent, round }: Fixture,
  luck: string | null = null,
): Pick<Pairing, 'mapSeed' | 'playSeed'> {
  // Each built-in opponent of a gauntlet has boards of its own. Bots share theirs, so that they can be compared.
  const hasOwnBoards = setup.format === 'gauntlet' && setup.opponents.includes(opponent);
  const place = [seedIndexOf(setup, round), hasOwnBoards ? opponent : null];
  const { firstKeyedVersion = 1 } = contestOf(setup);
  const seed = (...labels: unknown[]) => {
    const key = bytesToHex(hmac(sha256, secret, JSON.stringify(labels)));
    return rulesVersion < firstKeyedVersion ? numberOf(key) : key;
  };
  return { mapSeed: seed('map', ...place), playSeed: seed('play', ...place, luck) };
}
