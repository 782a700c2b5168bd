import { api, bodyOf } from '../api/client.js';
import { Seat } from '../api/Seat.js';
import type { MazeGame, Move, Turn } from '../api/types.js';
import { LiveGame } from '../game/LiveGame.js';
import { MoveQueue } from './MoveQueue.js';
import { Projector } from './Projector.js';

/** The player's, four replies, and four more where ghosts open a new round. */
const MOST_TURNS_A_MOVE = 9;

/** A moment of the past, with the turns of the move that led to it. */
export interface Moment {
  game: MazeGame;
  turns: Turn[];
}

/** One open maze game: moves go out through the queue, and turns come back to the projector. */
export class MazeTable {
  readonly queue = new MoveQueue((moves) => this.send(moves));
  readonly projector: Projector;
  private replaying = false;

  private constructor(readonly live: LiveGame<MazeGame>) {
    this.projector = new Projector(live.game.get());
    live.game.subscribe(() => {
      // Turns may run ahead of the state, which must not wind the board back.
      const game = live.game.get();
      if (!this.replaying && game.moveCount >= this.projector.at) this.projector.showState(game);
    });
  }

  static async open(id: string, watchKey?: string): Promise<MazeTable> {
    const seat = new Seat('maze-games', id, watchKey);
    const read = (at?: number) =>
      bodyOf(api.GET('/v1/maze-games/{id}', { params: seat.reading({ at }) }));
    return new MazeTable(await LiveGame.load(seat, read));
  }

  follow(): () => void {
    return this.live.follow({ turns: (turns) => this.showLive(turns) });
  }

  async momentAt(at: number): Promise<Moment> {
    const params = this.live.seat.reading({ at: Math.max(0, at - 1), limit: MOST_TURNS_A_MOVE });
    const [game, { items }] = await Promise.all([
      this.live.read(at),
      bodyOf(api.GET('/v1/maze-games/{id}/turns', { params })),
    ]);
    return { game, turns: items.filter((turn) => turn.moveCount === at) };
  }

  /** Shows a moment of the past, or else the present. */
  show(moment: Moment | undefined): void {
    this.replaying = moment !== undefined;
    const { game, turns } = moment ?? { game: this.live.game.get(), turns: [] };
    this.projector.showTurns(turns);
    this.projector.showState(game);
  }

  private async send(moves: Move[]) {
    const request = { params: this.live.seat.params, body: { moves } };
    const { turns, game } = await bodyOf(api.POST('/v1/maze-games/{id}/moves', request));
    this.showLive(turns);
    this.live.accept(game);
    return { turns, game };
  }

  private showLive(turns: Turn[]): void {
    if (!this.replaying) this.projector.showTurns(turns);
  }
}
