// What the arena does for the maze's second seat, which has the flag `--ghosts`.
import { otherSeatOf } from '../../contest/tournament.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { ArenaOptions } from './arena-options.js';

/** The `BOT` arguments of the ghosts. If there are any, those of `--against` join them. */
export function ghostBotsOf(game: string, { seat, ghosts, against = [] }: ArenaOptions): string[] {
  if (!ghosts) return [];
  if (otherSeatOf({ game, seat }).seat === 'ghosts') return [...ghosts, ...against];
  throw new OperatorError('--ghosts is for the players of a maze');
}

/** A bot for the ghosts that is entered as the player fails on `toMove`, which its lines then lack. */
export const wrongSeatAdvice = (name: string, side: string, note: string): string | undefined =>
  side === 'player' && note.includes('toMove')
    ? `If ${name} plays the ghosts, add --seat ghosts.`
    : undefined;
