import { EventEmitter } from 'node:events';
import { constants } from 'node:os';
import type { Settings } from '../../server/config/settings.js';
import type { Client } from '../../client/index.js';
import type { MazeGame } from './types.js';
import type { PlayOptions } from './play-options.js';
import { exitMessage } from './exit-message.js';
import { listGames, savedGame, startGame } from './games.js';
import { Session } from './session.js';
import { signIn } from '../connect/sign-in.js';
import { Terminal } from './terminal.js';
import { findServer } from '../connect/server-target.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const ATTEMPT_SECONDS = 10;

type Retries = EventEmitter<{ retry: [] }>;

export async function play(
  boardFile: string | undefined,
  options: PlayOptions,
  settings: Settings,
): Promise<void> {
  const stop = new AbortController();
  const retries: Retries = new EventEmitter();
  // The output has no reader, as after `| head` or when the window is closed.
  process.stdout.on('error', () => stop.abort());

  const target = await findServer(options.server, settings);
  try {
    const api = await signIn(
      target,
      { ...options, ...settings },
      {
        retrySeconds: options.retrySeconds,
        timeoutSeconds: ATTEMPT_SECONDS,
        signal: stop.signal,
        onRetry: () => retries.emit('retry'),
      },
    );
    if (options.list) {
      await listGames(api);
      return;
    }
    const game = options.continue
      ? await savedGame(api, options.continue)
      : await startGame(api, boardFile, options);
    await playInTerminal(api, game, { retries, stop, options });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    await target.stop?.();
  }
}

async function playInTerminal(
  api: Client,
  game: MazeGame,
  { retries, stop, options }: { retries: Retries; stop: AbortController; options: PlayOptions },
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
  retries.on('retry', () => {
    // A person who pressed `q` wants to leave at once, but a script wants all its moves played.
    if (keyboard.isInteractive && keyboard.ending === 'quit') stop.abort();
    else session.showRetrying();
  });

  try {
    await terminal.use(() => session.run());
  } finally {
    console.log(exitMessage(session.game, options));
  }
}
