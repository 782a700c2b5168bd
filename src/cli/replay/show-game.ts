import { OperatorError } from '../../server/config/operator-error.js';
import { commandLine, quote, serverFlags } from '../connect/command-line.js';
import { findGame } from '../connect/find-game.js';
import type { GameFile } from '../connect/game-file.js';
import type { ServerGame } from '../connect/game-on-server.js';
import type { ReplayOptions } from './replay-options.js';
import type { Show } from './show.js';
import { redirectTo, type ShownGame } from './web-address.js';

export async function showGame(name: string, options: ReplayOptions): Promise<Show> {
  const found = await findGame(name, options);
  if (options.at !== undefined && options.at > found.at) {
    if ('api' in found) await found.stop?.();
    throw new OperatorError(`--at ${options.at} is past the game's last moment, ${found.at}`);
  }
  return 'file' in found ? showFile(found, options) : showOnServer(found, options);
}

async function showFile(save: GameFile, options: ReplayOptions): Promise<Show> {
  const bot = botIn(save, options.side ?? save.side);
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

/** The arena's bot on one side, if there is one. Anybody can edit this part of a file. */
function botIn({ arena, at }: GameFile, side: string): { keyAt?: number } | undefined {
  type Bot = { side?: unknown; turns?: { keyAt?: unknown } | null } | null;
  const bots = Array.isArray(arena?.bots) ? (arena.bots as Bot[]) : [];
  const bot = bots.find((any) => any?.side === side);
  if (!bot) return undefined;
  const keyAt = bot.turns?.keyAt;
  const isMoment = typeof keyAt === 'number' && Number.isInteger(keyAt) && keyAt >= 0;
  return isMoment && keyAt <= at ? { keyAt } : {};
}

function rerunAdvice(game: string, at?: number, side?: string, flags: string[] = []): string[] {
  const moment = at === undefined ? [] : [`--at ${at}`];
  const seat = side === undefined ? [] : [`--side ${side}`];
  return [
    'To feed these turns to your bot again, run',
    `    ${commandLine('rerun', quote(game), ...moment, ...seat, ...flags, '-- COMMAND')}`,
  ];
}
