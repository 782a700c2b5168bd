import type { LinkResponse } from './link-server.js';

/** A game on a server, and a player who may see it. */
export type ShownGame = Record<'url' | 'path' | 'id' | 'token', string>;

/** Sends the browser to a game's replay. The token is in the fragment, which no server is sent. */
export function redirectTo(
  { url, path, id, token }: ShownGame,
  query: URLSearchParams,
): LinkResponse {
  const parameters = new URLSearchParams({ token, at: query.get('at') ?? '0' });
  return { location: `${url}/#/${path}/${id}?${parameters.toString()}` };
}
