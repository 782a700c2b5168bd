import { EventEmitter } from 'node:events';
import { OperatorError } from '../../server/config/operator-error.js';
import type { Settings } from '../../server/config/settings.js';
import type { Client } from '../../client/index.js';
import { exitCodeOf } from '../exit-code.js';
import type { MazeGame } from './types.js';
import type { PlayOptions } from './play-options.js';
import { exitMessage } from './exit-message.js';
import type { GhostBot } from './ghost-bot.js';
import { listGames, needsGhostBot, savedGame, startGame } from './games.js';
import { Session } from './session.js';
import { signIn } from '../connect/sign-in.js';
import { escapeLines } from '../runner/status-line.js';
import { Terminal } from './terminal.js';
import { findServer } from '../connect/server-target.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const ATTEMPT_SECONDS = 10;

/** Tells why the game is held up, for as long as it is. */
type Waits = EventEmitter<{ wait: [text: string] }>;

interface Playing {
  waits: Waits;
  stop: AbortController;
  options: PlayOptions;
  ghostBot?: GhostBot;
}

export async function play(
  boardFile: string | undefined,
  options: PlayOptions,
  settings: Settings,
): Promise<void> {
  const stop = new AbortController();
  const waits: Waits = new EventEmitter();
  // The output has no reader, as after `| head` or when the window is closed.
  process.stdout.on('error', () => stop.abort());

  const ghostBot = await ghostBotOf(options, stop.signal, waits);
  const target = await findServer(options.server, settings);
  try {
    const api = await signIn(
      target,
      { ...options, ...settings },
      {
        retrySeconds: options.retrySeconds,
        timeoutSeconds: ATTEMPT_SECONDS,
        signal: stop.signal,
        onRetry: () => waits.emit('wait', 'The server is unreachable. Trying again…'),
      },
    );
    if (options.list) {
      await listGames(api);
      return;
    }
    const game = options.continue
      ? await savedGame(api, options.continue)
      : await startGame(api, boardFile, options, ghostBot ? 'bot' : options.ghosts);
    if (options.continue && options.ghosts && !(ghostBot && needsGhostBot(game))) {
      throw new OperatorError(
        'with --continue, --ghosts is only for a game that a bot still plays',
      );
    }
    if (game.setup.playerStrategy) throw new OperatorError('this game has a built-in player');
    await playInTerminal(api, game, { waits, stop, options, ghostBot });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    await Promise.all([ghostBot?.stop(), target.stop?.()]);
  }
}

async function ghostBotOf({ ghosts }: PlayOptions, stopped: AbortSignal, waits: Waits) {
  if (ghosts === undefined) return undefined;
  // Running a bot needs the engine, which a game on a running server does not have to load.
  const { GhostBot, isCommand } = await import('./ghost-bot.js');
  const onWait = (text: string) => waits.emit('wait', text);
  return isCommand(ghosts) ? new GhostBot(ghosts, stopped, onWait) : undefined;
}

async function playInTerminal(
  api: Client,
  game: MazeGame,
  { waits, stop, options, ghostBot }: Playing,
): Promise<void> {
  const terminal = new Terminal();
  const { keyboard, display } = terminal;
  const session = new Session(api, game, keyboard, display, ghostBot);

  const stopBy = (signal: NodeJS.Signals) => {
    process.exitCode = exitCodeOf(signal);
    stop.abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stopBy);
  keyboard.on('interrupt', () => stopBy('SIGINT'));
  stop.signal.addEventListener('abort', () => keyboard.end('quit'));
  waits.on('wait', (text) => {
    // A person who pressed `q` wants to leave at once, but a script wants all its moves played.
    if (keyboard.isInteractive && keyboard.ending === 'quit') stop.abort();
    else session.showWaiting(text);
  });

  try {
    await terminal.use(() => session.run());
  } finally {
    if (ghostBot?.failure) console.error(escapeLines(ghostBot.failure));
    console.log(exitMessage(session.game, options));
  }
}
