import { api, bodyOf, deletionOf } from './client.js';
import type { Game, GameKind } from './types.js';

const DEBUG_MOMENTS_A_PAGE = 500;

/** How somebody who has no seat reads a game. With neither, it is read as its player. */
export interface Watcher {
  watchKey?: string;
  /** The token of a tournament's organiser opens its games, with their real names. */
  asOrganiser?: boolean;
}

/** Calls the routes that both games share, for one game, as its player or as a watcher. */
export class Seat {
  constructor(
    readonly kind: GameKind,
    readonly id: string,
    readonly watcher: Watcher = {},
  ) {}

  get watching(): boolean {
    return this.watcher.watchKey !== undefined || this.watcher.asOrganiser === true;
  }

  /** The parameters of a write. */
  get params() {
    return { path: { id: this.id } };
  }

  /** The parameters of a read, which carry the watch key if there is one. */
  reading<Query extends object>(query: Query) {
    return { ...this.params, query: { ...query, watchKey: this.watcher.watchKey } };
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
    return api.stream(this.kind, this.id, { watchKey: this.watcher.watchKey, after, at, signal });
  }
}
