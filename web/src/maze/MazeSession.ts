import { MoveSender } from '../../../src/client/move-sender.js';
import { api, bodyOf, rethrowForPlayer } from '../api/client.js';
import { Seat } from '../api/Seat.js';
import type { MazeGame, Move, Turn } from '../api/types.js';
import { LiveGame } from '../game/LiveGame.js';
import { MoveQueue } from './MoveQueue.js';
import { type Moment, momentOf } from './scene.js';
import { TurnAnimator } from './TurnAnimator.js';

/** The player's turn, and before and after it four ghosts' replies and four more for a new round. */
const MAX_TURNS_PER_MOVE = 17;

/** One open maze game. The queue sends its moves, and the animator draws the resulting turns. */
export class MazeSession {
  readonly queue = new MoveQueue(
    (moves, at) => this.send(moves, at),
    () => this.animator.at,
  );
  readonly animator: TurnAnimator;
  private readonly sender: MoveSender;
  private replaying = false;

  private constructor(readonly live: LiveGame<MazeGame>) {
    this.sender = new MoveSender(api, live.seat.id);
    this.animator = new TurnAnimator(live.game.get(), (at) => live.read(at));
    live.game.subscribe(() => {
      // Turns can arrive before their state. An older state must not undo them on the board.
      const game = live.game.get();
      if (!this.replaying && game.moveCount >= this.animator.at) this.animator.showState(game);
    });
  }

  static async open(id: string, watchKey?: string): Promise<MazeSession> {
    const seat = new Seat('maze-games', id, watchKey);
    const read = (at?: number) =>
      bodyOf(api.GET('/v1/maze-games/{id}', { params: seat.reading({ at }) }));
    return new MazeSession(await LiveGame.load(seat, read));
  }

  follow(): () => void {
    return this.live.follow({ turns: (turns) => this.showLive(turns) });
  }

  async momentAt(at: number): Promise<Moment> {
    const params = this.live.seat.reading({ at: Math.max(0, at - 1), limit: MAX_TURNS_PER_MOVE });
    const [game, { items }] = await Promise.all([
      this.live.read(at),
      bodyOf(api.GET('/v1/maze-games/{id}/turns', { params })),
    ]);
    return momentOf(
      game,
      items.filter((turn) => turn.moveCount === at),
    );
  }

  /** Shows a moment of the past, or else the present. */
  show(moment: Moment | undefined): void {
    this.replaying = moment !== undefined;
    const { game, turns } = moment ?? { game: this.live.game.get(), turns: [] };
    this.animator.showTurns(turns);
    this.animator.showState(game, turns);
  }

  private async send(moves: Move[], moveCount: number) {
    const { turns, game } = await this.sender.send(moves, moveCount).catch(rethrowForPlayer);
    this.showLive(turns);
    this.live.accept(game);
    return { turns, game };
  }

  private showLive(turns: Turn[]): void {
    if (!this.replaying) this.animator.showTurns(turns);
  }
}
