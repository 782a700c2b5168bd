import { isForfeit } from '../early-end.js';
import type { Match } from '../match.js';
import { LIVES } from './maze.js';
import type { MazeTypes } from './types.js';

/**
 * Each life earns up to an equal part of 1, and the less the later it was taken.
 * @param catches the `moveCount` at each catch
 */
export const scoreOfCatches = (catches: number[], maxMoves: number): number =>
  catches.reduce((score, at) => score + (1 - at / maxMoves) / LIVES, 0);

/** What the ghosts' bot has earned. The lives of a player who gave up count as taken at that move. */
export function ghostScoreOf(match: Match<MazeTypes>): number | undefined {
  const { state, at } = match;
  const { catches = [], maxMoves } = match.clockState;
  if (!state.setup.ghostsHaveSeat || maxMoves === undefined) return undefined;
  const forfeited = isForfeit(state.endReason) && !match.seat('ghosts').gaveUp ? state.lives : 0;
  return scoreOfCatches([...catches, ...Array<number>(forfeited).fill(at)], maxMoves);
}
