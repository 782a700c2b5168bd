import { bodyOf } from './body-of.js';
import type { Routes, Schemas } from './types.js';

type MovesResult = Schemas['MovesResult'];
type Move = Schemas['Turn']['move'];

/**
 * Sends the moves of one maze game with `If-Match`, so that a request which arrives late cannot
 * act on a position that its player has never seen.
 */
export class MoveSender {
  /** The game in the latest response, and that response's `ETag`. */
  private latest?: { game: Schemas['MazeGame']; etag?: string };

  constructor(
    private readonly api: Routes,
    private readonly id: string,
    private readonly query: { frames?: boolean } = {},
  ) {}

  /** Plays the moves only if the game is at `moveCount`. If it is not, the result has no turns. */
  async send(moves: Move[], moveCount: number): Promise<MovesResult> {
    const { game, etag } =
      this.latest?.game.moveCount === moveCount ? this.latest : await this.read();
    if (game.moveCount !== moveCount) return { turns: [], game };

    const params = { path: { id: this.id }, query: this.query, header: { 'If-Match': etag } };
    const call = this.api.POST('/v1/maze-games/{id}/moves', { params, body: { moves } });
    const { response } = await call;
    // A rename changes the tag too, so the position may still be the right one.
    if (response.status === 412 && (await this.read()).etag !== etag) {
      return this.send(moves, moveCount);
    }
    const result = await bodyOf(call);
    this.latest = { game: result.game, etag: etagOf(response) };
    return result;
  }

  /** Moves the ghosts of a game whose `ghostStrategy` is `bot`. */
  async sendGhosts(body: Schemas['GhostsRequest']): Promise<MovesResult> {
    const params = { path: { id: this.id }, query: this.query };
    const call = this.api.POST('/v1/maze-games/{id}/ghosts', { params, body });
    const result = await bodyOf(call);
    this.latest = { game: result.game, etag: etagOf((await call).response) };
    return result;
  }

  private async read() {
    const call = this.api.GET('/v1/maze-games/{id}', { params: { path: { id: this.id } } });
    return (this.latest = { game: await bodyOf(call), etag: etagOf((await call).response) });
  }
}

/** A proxy that compresses a response marks its tag as weak, and `If-Match` takes no weak tag. */
const etagOf = ({ headers }: Response) => headers.get('ETag')?.replace(/^W\//, '');

/**
 * True if moves were made that `turns` does not have: before the request, or between its first
 * attempt and a repeat. Keys that are still queued were then meant for a position that is gone.
 */
export const wasPlayedElsewhere = ({ turns, game }: MovesResult, sentAt: number): boolean =>
  game.moveCount !== (turns.at(-1)?.moveCount ?? sentAt);

/** True for a turn after which all characters are placed again. Only the next state says where. */
export const endsRound = ({ effects }: Schemas['Turn']): boolean =>
  effects.includes('caught') || effects.includes('screen-cleared');
