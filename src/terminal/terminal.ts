import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Display } from './display/display.js';
import { FullScreen } from './display/full-screen.js';
import { Transcript } from './display/transcript.js';
import { Keyboard } from './keyboard.js';

/** The process's terminal, borrowed for a game and given back as it was, however the game ends. */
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
    this.keyboard.on('suspend', () => this.keyboard.isLive && this.suspend(0));
    forgetIfHungUp();
  }

  async borrowFor(game: () => Promise<void>): Promise<void> {
    this.take();
    try {
      await game();
    } finally {
      this.giveBack();
      process.stdin.destroy();
    }
  }

  private take(): void {
    // After a crash, `exit` comes before the stack trace, which so lands on the shell's screen.
    process.on('exit', this.giveBack).on('SIGTSTP', this.onStopSignal);
    if (this.keyboard.isLive) process.stdin.setRawMode(true);
    this.screen?.enter();
  }

  private readonly giveBack = (): void => {
    process.off('exit', this.giveBack).off('SIGTSTP', this.onStopSignal);
    this.screen?.leave();
    if (this.keyboard.isLive) process.stdin.setRawMode(false);
  };

  private readonly onStopSignal = (): void => this.suspend(process.pid);

  /** `kill` returns when the shell lets the job go on. */
  private suspend(pid: number): void {
    if (process.platform === 'win32') return;
    this.giveBack();
    process.kill(pid, 'SIGTSTP');
    this.take();
    // The window may have been resized meanwhile, and only the shell was told.
    process.kill(process.pid, 'SIGWINCH');
  }
}

/** At exit Node resets each terminal that is still open, and aborts if its window was closed. */
function forgetIfHungUp(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
