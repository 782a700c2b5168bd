import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Display } from './display/display.js';
import { FullScreen } from './display/full-screen.js';
import { Transcript } from './display/transcript.js';
import { Keyboard } from './keyboard.js';

/** Sets the terminal up for a game, and restores it however the game ends. */
export class Terminal {
  readonly keyboard = new Keyboard(process.stdin);
  readonly display: Display;
  private readonly screen?: FullScreen;

  constructor() {
    const canDraw = process.stdout.isTTY && process.env.TERM !== 'dumb';
    this.screen = canDraw ? new FullScreen(process.stdout) : undefined;
    this.display = this.screen ?? new Transcript(process.stdout);
    this.keyboard.on('redraw', () => this.screen?.redraw());
    // Raw mode turns Ctrl-Z into a key. Stop the whole job, `npx` included, as the terminal would.
    this.keyboard.on('suspend', () => this.keyboard.isInteractive && this.suspend(0));
    closeLostTerminalsAtExit();
  }

  async use(game: () => Promise<void>): Promise<void> {
    this.acquire();
    try {
      await game();
    } finally {
      this.restore();
      process.stdin.destroy();
    }
  }

  private acquire(): void {
    // In a crash, `exit` fires before the stack trace is printed, so the trace stays visible.
    process.on('exit', this.restore).on('SIGTSTP', this.onStopSignal);
    if (this.keyboard.isInteractive) process.stdin.setRawMode(true);
    this.screen?.enter();
  }

  private readonly restore = (): void => {
    process.off('exit', this.restore).off('SIGTSTP', this.onStopSignal);
    this.screen?.leave();
    if (this.keyboard.isInteractive) process.stdin.setRawMode(false);
  };

  private readonly onStopSignal = (): void => this.suspend(process.pid);

  /** Stops the process. The first `kill` returns only when the shell resumes it. */
  private suspend(pid: number): void {
    if (process.platform === 'win32') return;
    this.restore();
    process.kill(pid, 'SIGTSTP');
    this.acquire();
    // The window may have been resized meanwhile, and only the shell was told.
    process.kill(process.pid, 'SIGWINCH');
  }
}

/** At exit Node resets every open terminal, and aborts if one's window has been closed. */
function closeLostTerminalsAtExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
