import { DIRECTIONS } from '../moves.js';
import { PLAYER } from '../turn.js';
import { approachesIn } from './approaches.js';
import { Cover } from './cover.js';
import type { GhostStrategy } from './ghost-strategy.js';
import { LookAhead } from './look-ahead.js';
import type { Sight } from './sight.js';

/** The nearest ghost may hang back only within this distance, which one rush is enough to close. */
const STALKING_DISTANCE = 12;
const RUSH_PERCENT = 15;

/** The ghosts as a team: each takes the step that, with the others' help, leaves him least room. */
export const packGhosts: GhostStrategy = {
  choose({ sight }) {
    const cover = new Cover(sight);
    const toPlayer = cover.fromPlayerAt(sight.cells[PLAYER]!);
    const approaches = approachesIn(sight);
    const options = mustCloseIn(sight, toPlayer)
      ? approaches.filter(({ distance }) => distance === approaches[0]!.distance)
      : approaches;
    const best = options.length > 1 ? new LookAhead(sight, cover).bestOf(options) : options[0];
    return DIRECTIONS[best?.way ?? 0]!;
  },
};

/**
 * Ghosts that only guarded could stall a game for ever, holding good junctions or the last cookie.
 * So the nearest one closes in when it is alone, when it is far, and in a rush now and then.
 */
function mustCloseIn({ cells, order, lastingRandom }: Sight, toPlayer: Int16Array): boolean {
  const gaps = cells.slice(1).map((cell) => toPlayer[cell]!);
  const least = Math.min(...gaps);
  if (gaps.indexOf(least) + 1 !== order[0]) return false;
  if (gaps.length === 1 || least > STALKING_DISTANCE) return true;
  return lastingRandom('rush', STALKING_DISTANCE).chance(RUSH_PERCENT);
}
