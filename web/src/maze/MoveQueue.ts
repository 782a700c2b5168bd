import type { MazeGame, Move, Turn } from '../api/types.js';
import { attempt } from '../ui/notices.js';

const MAX_MOVES_A_REQUEST = 256;

type Send = (moves: Move[]) => Promise<{ turns: Turn[]; game: MazeGame }>;

/** Keeps one request in flight. Keys typed meanwhile go together in the next, so none is lost. */
export class MoveQueue {
  private moves: Move[] = [];

  constructor(private readonly send: Send) {}

  get busy(): boolean {
    return this.moves.length > 0;
  }

  push(move: Move): void {
    if (this.moves.push(move) === 1) attempt(this.drain());
  }

  private async drain(): Promise<void> {
    try {
      while (this.busy) {
        const { turns, game } = await this.send(this.moves.slice(0, MAX_MOVES_A_REQUEST));
        if (game.status !== 'playing') return;
        // The server stops a list at a wall, a lost life or a cleared screen. The rest goes again.
        this.moves.splice(0, turns.filter((turn) => turn.actor === 'player').length);
      }
    } finally {
      this.moves = [];
    }
  }
}
