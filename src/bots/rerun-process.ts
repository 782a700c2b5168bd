import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { type BotAnswer, parseAnswer } from '../contest/answer.js';
import { asLine } from '../engine/json-line.js';
import { printable } from './bot-log.js';
import { EXIT_GRACE_MS, onEnd, type Program } from './bot-process.js';
import { readLines } from './read-lines.js';

const DEBUGGER_WITHOUT_INPUT =
  "stopped in a debugger that cannot read what you type. For that, play through the Python package's run_bot";

/** How long it listens for a second answer to one line. */
const LISTENING_MS = 5;

/**
 * A bot that is run for a person to debug: with no clock, and in their terminal. Its own input carries
 * the lines, so it gets theirs as file descriptor 3, where Python's `run_bot` points the debugger.
 */
export class RerunProcess {
  private readonly child;
  private readonly closed: Promise<unknown>;
  private resolve?: (reply: BotAnswer | string) => void;
  private failure?: string;
  private answers = 0;
  private hasSurplus = false;

  /** @param breakFrom the index of the first line at which a breakpoint may stop it */
  constructor({ command, env }: Program, breakFrom: number) {
    const [program = '', ...args] = typeof command === 'string' ? [command] : command;
    const child = (this.child = spawn(program, args, {
      shell: typeof command === 'string',
      env: { PYTHONUNBUFFERED: '1', ...env, STARMAZE_BREAK_FROM: String(breakFrom) },
      stdio: ['pipe', 'pipe', 'inherit', 0],
    }));
    this.closed = onEnd(child, (reason) => this.fail(reason));
    if (!child.stdout) return;
    readLines(child.stdout, (line) => this.receiveLine(line));
    child.stdout.on('data', (text: string) => {
      if (text.endsWith('(Pdb) ')) this.fail(DEBUGGER_WITHOUT_INPUT);
    });
  }

  /** @returns the answer, or else why there is none, in words that complete "The bot …" */
  async ask(json: string): Promise<BotAnswer | string> {
    if (this.failure) return this.failure;
    this.child.stdin?.write(asLine(json));
    const reply = await new Promise<BotAnswer | string>((resolve) => (this.resolve = resolve));
    // As in a game, it listens after the first answer, and always once there has been a surplus.
    if (++this.answers === 1 || this.hasSurplus) await sleep(LISTENING_MS);
    return reply;
  }

  /** Closes the bot's input, and ends it if it does not exit soon. */
  async stop(): Promise<void> {
    const { child } = this;
    child.stdin?.end();
    const timer = setTimeout(() => {
      child.kill('SIGKILL');
      child.stdout?.destroy();
    }, EXIT_GRACE_MS);
    await this.closed;
    clearTimeout(timer);
  }

  private receiveLine(line: string): void {
    const answer = parseAnswer(line);
    if (answer && this.resolve) {
      this.resolve(answer);
      this.resolve = undefined;
    } else {
      this.hasSurplus ||= answer !== undefined;
      console.error(answer ? `A surplus answer is dropped: ${printable(line)}` : printable(line));
    }
  }

  private fail(reason: string): void {
    this.failure ??= reason;
    this.resolve?.(this.failure);
  }
}
