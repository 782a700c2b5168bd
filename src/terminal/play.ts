import { constants } from 'node:os';
import type { Settings } from '../config/settings.js';
import type { Api, MazeGame } from './api.js';
import type { PlayOptions } from './command.js';
import { farewell } from './farewell.js';
import { listGames, savedGame, startGame } from './games.js';
import { Line } from './line.js';
import { Session } from './session.js';
import { signIn } from './sign-in.js';
import { Terminal } from './terminal.js';
import { findVenue } from './venue.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export async function play(
  boardFile: string | undefined,
  options: PlayOptions,
  settings: Settings,
): Promise<void> {
  const stop = new AbortController();
  const line = new Line(options.retrySeconds * 1000, stop.signal);
  // Nobody is reading any more, as after `| head`, or when the window was closed.
  process.stdout.on('error', () => stop.abort());

  const venue = await findVenue(options.server, settings);
  try {
    const api = await signIn(venue, line, { ...options, ...settings });
    if (options.list) {
      await listGames(api);
      return;
    }
    const game = options.continue
      ? await savedGame(api, options.continue)
      : await startGame(api, boardFile, options);
    await playInTerminal(api, game, { line, stop, options });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    await venue.leave?.();
  }
}

async function playInTerminal(
  api: Api,
  game: MazeGame,
  { line, stop, options }: { line: Line; stop: AbortController; options: PlayOptions },
): Promise<void> {
  const terminal = new Terminal();
  const { keyboard, display } = terminal;
  const session = new Session(api, game, keyboard, display);

  const stopBy = (signal: NodeJS.Signals) => {
    process.exitCode = 128 + constants.signals[signal];
    stop.abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stopBy);
  keyboard.on('interrupt', () => stopBy('SIGINT'));
  stop.signal.addEventListener('abort', () => keyboard.end('quit'));
  line.on('retry', () => {
    // Whoever has pressed `q` does not want to wait. A script wants all its moves played.
    if (keyboard.isLive && keyboard.ending === 'quit') stop.abort();
    else session.showTrouble();
  });

  try {
    await terminal.borrowFor(() => session.run());
  } finally {
    console.log(farewell(session.game, options));
  }
}
