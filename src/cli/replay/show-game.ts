import { readBot } from '../../contest/debug/read-arena.js';
import { commandLine, quote, serverFlags } from '../connect/command-line.js';
import { findGame } from '../connect/find-game.js';
import type { GameFile } from '../connect/game-file.js';
import type { ServerGame } from '../connect/game-on-server.js';
import type { ReplayOptions } from './replay-options.js';
import type { Show } from './show.js';
import { redirectTo, type ShownGame } from './web-address.js';

export async function showGame(name: string, options: ReplayOptions): Promise<Show> {
  const found = await findGame(name, options);
  return 'file' in found ? showFile(found, options) : showOnServer(found, options);
}

async function showFile(save: GameFile, options: ReplayOptions): Promise<Show> {
  const bot = readBot(save.arena, options.side ?? save.side);
  const at = options.at ?? bot?.keyAt;
  // A game on a running server needs none of the server's code, which is slow to load.
  const viewer = await (await import('./viewer.js')).Viewer.start();
  const { stop } = viewer.server;
  const game = await viewer.import(save, options.side).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const advice = bot && rerunAdvice(save.file, at, options.side);
  return { ...linkTo(game, at), title: save.file, advice, stop };
}

function showOnServer(game: ServerGame, options: ReplayOptions): Show {
  const { id, token, tournamentId, stop } = game;
  const isTokenTyped = token === options.token && token !== process.env.STARMAZE_TOKEN;
  const flags = [...serverFlags(options), ...(isTokenTyped ? ['--token …'] : [])];
  const advice = tournamentId ? rerunAdvice(id, options.at, options.side, flags) : undefined;
  return { ...linkTo(game, options.at), title: `game ${id}`, advice, stop };
}

function linkTo(game: ShownGame, at = 0): Pick<Show, 'handle' | 'query'> {
  return { handle: (query) => redirectTo(game, query), query: { at: String(at) } };
}

function rerunAdvice(game: string, at?: number, side?: string, flags: string[] = []): string[] {
  const moment = at === undefined ? [] : [`--at ${at}`];
  const seat = side === undefined ? [] : [`--side ${side}`];
  return [
    'To feed these turns to your bot again, run',
    `    ${commandLine('rerun', quote(game), ...moment, ...seat, ...flags, '-- COMMAND')}`,
  ];
}
