import { api, bodyOf, serverUrl, successOf } from './client.js';
import type { GameKind } from './types.js';

/** My place at one game, or a watcher's view of it: the routes that both games have. */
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
    return successOf(api.DELETE(`/v1/${this.kind}/{id}`, { params: this.params }));
  }

  resign() {
    return bodyOf(api.POST(`/v1/${this.kind}/{id}/resign`, { params: this.params }));
  }

  replaceWatchKey() {
    return bodyOf(api.POST(`/v1/${this.kind}/{id}/watch-key`, { params: this.params }));
  }

  fork(at: number) {
    return bodyOf(api.POST(`/v1/${this.kind}/{id}/fork`, { params: this.params, body: { at } }));
  }

  exportSave() {
    const params = this.reading({});
    return bodyOf(api.GET(`/v1/${this.kind}/{id}/export`, { params, parseAs: 'blob' }));
  }

  newestReports(query: { type?: string[]; unread?: boolean; cursor?: string; limit?: number }) {
    const params = this.reading({ ...query, order: 'desc' as const });
    return bodyOf(api.GET(`/v1/${this.kind}/{id}/reports`, { params }));
  }

  markRead(seq: number) {
    const request = { params: this.params, body: { seq } };
    return bodyOf(api.PUT(`/v1/${this.kind}/{id}/reports/read`, request));
  }

  /** `EventSource` cannot send a token, so the seat's own player also listens by watch key. */
  streamUrl(watchKey: string, after: number): string {
    const query = new URLSearchParams({ watchKey, after: String(after) });
    return `${serverUrl}v1/${this.kind}/${encodeURIComponent(this.id)}/stream?${query}`;
  }
}
