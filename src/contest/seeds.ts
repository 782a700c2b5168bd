import { createHmac } from 'node:crypto';
import { seedIndexOf, type Fixture } from './schedule.js';
import { entryOf, hasRoster, type Tournament } from '../server/tournaments/tournament.js';

export interface Seeds {
  /** It makes the board or the map. */
  map: number;
  /** Portals, ghosts and the computer draw on this one, since a map can betray its own seed. */
  play: number;
}

/** The seeds of a game. They are keyed hashes, so one does not give away another. */
export function seedsOf(tournament: Tournament, { entryId, opponent, round }: Fixture): Seeds {
  const { secret, setup } = tournament;
  const place = [seedIndexOf(setup, round), setup.format === 'gauntlet' ? opponent : null];
  const seed = (...labels: unknown[]) =>
    createHmac('sha256', secret).update(JSON.stringify(labels)).digest().readUInt32BE();
  // With a roster each name gets its own luck, so that a classmate's moves do not replay.
  const name = hasRoster(tournament) ? entryOf(tournament, entryId)?.name : null;
  return { map: seed('map', ...place), play: seed('play', ...place, name) };
}
