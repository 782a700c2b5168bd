import type { MazeGame, Move, Turn } from '../api/types.js';
import { attempt } from '../ui/notices.js';
import { endsRound } from './scene.js';

const MAX_MOVES_PER_REQUEST = 256;

type Send = (moves: Move[]) => Promise<{ turns: Turn[]; game: MazeGame }>;

/**
 * Keeps one request in flight. Keys typed meanwhile go together in the next. They are dropped
 * after a catch or a cleared screen, because they were meant for a position that is gone.
 */
export class MoveQueue {
  private moves: Move[] = [];
  /** False once a round has ended, so that a held key must be pressed again. */
  private mayRepeat = false;

  constructor(private readonly send: Send) {}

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
      while (this.moves.length > 0) {
        const { turns, game } = await this.send(this.moves.slice(0, MAX_MOVES_PER_REQUEST));
        if (game.status !== 'playing' || turns.some(endsRound)) {
          this.mayRepeat = false;
          return;
        }
        // The server stops a list at a wall. The moves after that one are sent again.
        this.moves.splice(0, turns.filter((turn) => turn.actor === 'player').length);
      }
    } finally {
      this.moves = [];
    }
  }
}
