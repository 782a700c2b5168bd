import { api, bodyOf, deletionOf } from './client.js';
import type { Game, GameKind } from './types.js';

const DEBUG_MOMENTS_A_PAGE = 500;

/** Calls the routes that both games share, for one game, as its player or with a watch key. */
export class Seat {
  constructor(
    readonly kind: GameKind,
    readonly id: string,
    readonly watchKey?: string,
  ) {}

  get watching(): boolean {
    return this.watchKey !== undefined;
  }

  /** The parameters of a write. */
  get params() {
    return { path: { id: this.id } };
  }

  /** The parameters of a read, which carry the watch key if there is one. */
  reading<Query extends object>(query: Query) {
    return { ...this.params, query: { ...query, watchKey: this.watchKey } };
  }

  rename(name: string) {
    return bodyOf(api.PATCH(`/v1/${this.kind}/{id}`, { params: this.params, body: { name } }));
  }

  remove() {
    return deletionOf(api.DELETE(`/v1/${this.kind}/{id}`, { params: this.params }));
  }

  resign() {
    return bodyOf(api.POST(`/v1/${this.kind}/{id}/resign`, { params: this.params }));
  }

  replaceWatchKey() {
    return bodyOf(api.POST(`/v1/${this.kind}/{id}/watch-key`, { params: this.params }));
  }

  fork(at: number, name?: string) {
    return bodyOf(
      api.POST(`/v1/${this.kind}/{id}/fork`, { params: this.params, body: { at, name } }),
    );
  }

  exportSave() {
    const params = this.reading({});
    return bodyOf(api.GET(`/v1/${this.kind}/{id}/export`, { params, parseAs: 'blob' }));
  }

  newestReports(query: { type?: string[]; unread?: boolean; cursor?: string; limit?: number }) {
    const params = this.reading({ ...query, order: 'desc' as const });
    return bodyOf(api.GET(`/v1/${this.kind}/{id}/reports`, { params }));
  }

  /** A watch key never opens a bot's log, so only the token is sent. */
  debugPage(from: number) {
    const params = { ...this.params, query: { from, limit: DEBUG_MOMENTS_A_PAGE } };
    return bodyOf(api.GET(`/v1/${this.kind}/{id}/debug`, { params }));
  }

  markRead(seq: number) {
    const request = { params: this.params, body: { seq } };
    return bodyOf(api.PUT(`/v1/${this.kind}/{id}/reports/read`, request));
  }

  /** The game's events that come after the report `after` and after the moment of `game`. */
  stream(game: Game, after: number, signal: AbortSignal) {
    const at = 'moveCount' in game ? game.moveCount : undefined;
    return api.stream(this.kind, this.id, { watchKey: this.watchKey, after, at, signal });
  }
}
