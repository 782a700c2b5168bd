import { endsRound, wasPlayedElsewhere } from '../../../src/client/move-sender.js';
import type { MazeGame, Move, Turn } from '../api/types.js';
import { attempt } from '../ui/notices.js';

const MAX_MOVES_PER_REQUEST = 256;

type Send = (moves: Move[], moveCount: number) => Promise<{ turns: Turn[]; game: MazeGame }>;

/**
 * Keeps one request in flight. Keys typed meanwhile go together in the next. They are dropped
 * after a catch, a cleared screen or a move made elsewhere, because they were meant for a position
 * that is gone.
 */
export class MoveQueue {
  private moves: Move[] = [];
  /** False once keys have been dropped, so that a held key must be pressed again. */
  private mayRepeat = false;

  /** @param shownAt gives the `moveCount` of the position that the player sees */
  constructor(
    private readonly send: Send,
    private readonly shownAt: () => number,
  ) {}

  push(move: Move): void {
    this.mayRepeat = true;
    if (this.moves.push(move) === 1) attempt(this.drain());
  }

  /** A held key repeats only after the last response, so that no moves remain when it is let go. */
  repeat(move: Move): void {
    if (this.mayRepeat && this.moves.length === 0) this.push(move);
  }

  private async drain(): Promise<void> {
    try {
      for (let at = this.shownAt(); this.moves.length > 0;) {
        const { turns, game } = await this.send(this.moves.slice(0, MAX_MOVES_PER_REQUEST), at);
        if (wasPlayedElsewhere({ turns, game }, at)) {
          throw new Error('This game was played on elsewhere, so your waiting moves were dropped.');
        }
        if (game.status !== 'playing' || turns.some(endsRound)) return;
        at = game.moveCount;
        // The server stops a list at a wall. The moves after that one are sent again.
        this.moves.splice(0, turns.filter((turn) => turn.actor === 'player').length);
      }
    } finally {
      if (this.moves.length > 0) this.mayRepeat = false;
      this.moves = [];
    }
  }
}
