// A maze has no clock of its own. Its host may limit the time for each move, and their number.
import { TurnTimers } from '../../engine/turn-timers.js';
import type { Ending } from '../saves/game.js';
import type { Draft } from '../saves/store/draft.js';
import type { MazeTypes } from '../../engine/maze/types.js';

type MazeDraft = Draft<MazeTypes>;

export function endEarly(draft: MazeDraft, { reason }: Ending<'player'>): void {
  draft.played(draft.seat('player'), { type: 'end', reason }, draft.state.resign(reason));
}

export const isOutOfMoves = ({ head }: MazeDraft): boolean =>
  head.at >= (head.clockState.maxMoves ?? Infinity);

/** A move starts the time for the next one. A blocked move does not, so the time runs on. */
export function updateMoveClock(draft: MazeDraft): void {
  const { head, base, state } = draft;
  if (!head.clockState.timers) return;
  if (state.status === 'playing' && isOutOfMoves(draft)) endEarly(draft, { reason: 'max-moves' });

  const timers = new TurnTimers(head.clockState.timers);
  const isOver = state.status !== 'playing';
  if (isOver || head.at !== base.head.at) timers.stop('player', draft.receivedAt);
  if (!isOver && timers.dueAt === null) timers.startTurn(draft.readClock());
  head.dueAt = timers.dueAt;
}
