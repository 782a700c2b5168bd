import { EventEmitter, on } from 'node:events';
import spawn from 'cross-spawn';
import { type BotAnswer, parseAnswer } from '../contest/answer.js';
import { asLine } from '../engine/json-line.js';
import { EXIT_GRACE_MS, type Program } from './bot-process.js';
import { readLines } from './read-lines.js';

const DEBUGGER_WITHOUT_INPUT =
  "stopped in a debugger that cannot read what you type. For that, play through the Python package's run_bot";

/**
 * A bot that is run for a person to debug: with no clock, and in their terminal. Its own input carries
 * the lines, so it gets theirs as file descriptor 3, where Python's `run_bot` points the debugger.
 */
export class RerunProcess {
  private readonly child;
  private readonly replies;
  private readonly closed: Promise<unknown>;

  /** @param breakFrom the index of the first line at which a breakpoint may stop it */
  constructor({ command, env }: Program, breakFrom: number) {
    const [program = '', ...args] = typeof command === 'string' ? [command] : command;
    const child = (this.child = spawn(program, args, {
      shell: typeof command === 'string',
      env: { PYTHONUNBUFFERED: '1', ...env, STARMAZE_BREAK_FROM: String(breakFrom) },
      stdio: ['pipe', 'pipe', 'inherit', 0],
    }));
    this.closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
    const events = new EventEmitter();
    this.replies = on(events, 'reply');
    child.on('error', ({ message }) => events.emit('reply', `could not be started: ${message}`));
    child.on('close', (code, signal) => {
      events.emit('reply', signal ? `was killed by ${signal}` : `exited with code ${String(code)}`);
    });
    // A write fails if the bot has exited, which `close` reports.
    child.stdin?.on('error', () => undefined);
    if (!child.stdout) return;
    readLines(child.stdout, (line) => {
      const answer = parseAnswer(line);
      if (answer) events.emit('reply', answer);
      else console.error(line);
    });
    child.stdout.on('data', (text: string) => {
      if (text.endsWith('(Pdb) ')) events.emit('reply', DEBUGGER_WITHOUT_INPUT);
    });
  }

  /** @returns the answer, or else why there is none, in words that complete "The bot …" */
  async ask(json: string): Promise<BotAnswer | string> {
    this.child.stdin?.write(asLine(json));
    const { value } = (await this.replies.next()) as IteratorYieldResult<[BotAnswer | string]>;
    return value[0];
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
}
