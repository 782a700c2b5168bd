import { DIRECTIONS } from '../moves.js';
import { PLAYER } from '../turn.js';
import { approachesIn } from './approaches.js';
import { Cover } from './cover.js';
import type { GhostStrategy } from './ghost-strategy.js';
import { LookAhead } from './look-ahead.js';

/** The ghosts as a team: each takes the step that, with the others' help, leaves him least room. */
export const packGhosts: GhostStrategy = {
  choose({ sight }) {
    const cover = new Cover(sight);
    const approaches = approachesIn(sight, cover.fromPlayerAt(sight.cells[PLAYER]!));
    // A lone ghost cannot cut him off. It could only sit on the cookies and stall the game.
    const isAlone = sight.cells.length === 2;
    const options = isAlone
      ? approaches.filter(({ distance }) => distance === approaches[0]!.distance)
      : approaches;
    const best = options.length > 1 ? new LookAhead(sight, cover).bestOf(options) : options[0];
    return DIRECTIONS[best?.way ?? 0]!;
  },
};
