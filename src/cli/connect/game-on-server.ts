import { bodyOf, type Client, createClient, type Schemas } from '../../client/index.js';
import type { GameKind } from '../../client/stream.js';
import type { GameDefinition } from '../../engine/definition.js';
import { GAMES } from '../../engine/games.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { settingsFrom } from '../options.js';
import { checkSide } from './game-file.js';
import type { GameFlags } from './game-flags.js';
import { configuredUrl, findServer, isStarmaze, nameOf } from './server-target.js';
import { rememberedTokens } from './sign-in.js';

const CLIENT_OPTIONS = { retrySeconds: 10, timeoutSeconds: 60 };

/** A game on a server, and a player who has a seat in it or organises it. */
export interface ServerGame {
  api: Client;
  token: string;
  url: string;
  game: GameDefinition;
  path: GameKind;
  id: string;
  /** The player's side. */
  side: string;
  /** The moment that the game has reached. */
  at: number;
  tournamentId?: string;
  /** It is present if the server was started for this command. Call it as soon as you are done. */
  stop?: () => Promise<void>;
}

/** Looks on the server that was asked for, or else on the configured one and in its SQLite file. */
export async function findOnServer(id: string, flags: GameFlags): Promise<ServerGame> {
  const { server, host, port, databaseUrl, token, side } = flags;
  if (token && !/^[!-~]+$/.test(token)) throw new OperatorError('--token is not a token');
  const settings = settingsFrom({ host, port, databaseUrl });
  // The token that organises an arena's run sees only a game's first side, so the bots' are tried too.
  const tokensFor = (...names: string[]) => [
    ...(token ? [token] : []),
    ...names.flatMap(rememberedTokens),
  ];
  const database = nameOf(settings.databaseUrl);
  const places = ["this folder's runs"];

  const configured = configuredUrl(settings);
  // A token is remembered under the address in its link, which may say either.
  const urls = new Set([configured, configured.replace('//127.0.0.1:', '//localhost:')]);
  const isConfiguredUp = !server && settings.port !== 0 && (await isStarmaze(configured));
  const running = server ? [(await findServer(server, settings)).url] : isConfiguredUp ? urls : [];
  for (const url of running) {
    const game = await findSeat(url, id, server ? tokensFor(url) : tokensFor(url, database), side);
    if (game) return game;
  }
  places.push(...[...running].slice(0, 1));

  const isWorthOpening = !server && (databaseUrl ?? rememberedTokens(database).length > 0);
  if (isWorthOpening && settings.databaseUrl.driver === 'postgres' && !isConfiguredUp) {
    // A server of this command's own would run the clocks of every game in the database.
    throw new OperatorError(
      'a game in PostgreSQL is read through a server. Start one on that database, and run this again',
    );
  }
  if (isWorthOpening && settings.databaseUrl.driver === 'sqlite') {
    const { startScratchServer } = await import('./scratch-server.js');
    const { url, stop } = await startScratchServer(settings.databaseUrl.path);
    let game: ServerGame | undefined;
    try {
      game = await findSeat(url, id, tokensFor(database), side);
    } finally {
      if (!game) await stop();
    }
    if (game) return { ...game, stop };
    places.push(database);
  }

  const seat = side ? ` in which you are ${side}` : '';
  const advice =
    places.length > 1
      ? 'Give the --token of its player or organiser, or another --server or --database-url'
      : 'For one on a server or in a database, give --server or --database-url';
  throw new OperatorError(`there is no game ${id}${seat} in ${places.join(' or ')}. ${advice}`);
}

async function findSeat(
  url: string,
  id: string,
  tokens: string[],
  wanted?: string,
): Promise<ServerGame | undefined> {
  for (const token of tokens) {
    const api = createClient({ ...CLIENT_OPTIONS, url, token });
    for (const kind of GAMES) {
      const path = kind.collection as GameKind;
      const call = api.GET(`/v1/${path}/{id}`, { params: { path: { id } } });
      const { status } = (await call).response;
      if (status === 401) break;
      if (status === 404) continue;
      const game: Schemas['MazeGame' | 'Galaxy'] = await bodyOf(call);
      const sides = game.players.map(({ side }) => side);
      checkSide(wanted, sides);
      const side = game.you ?? sides[0] ?? '';
      const at = 'cycle' in game ? game.cycle : game.moveCount;
      if (side !== (wanted ?? side)) break;
      return { api, token, url, game: kind, path, id, side, at, tournamentId: game.tournamentId };
    }
  }
  return undefined;
}
