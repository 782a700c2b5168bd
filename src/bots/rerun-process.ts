import { setImmediate as afterReads, setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { type BotAnswer, parseAnswer } from '../contest/answer.js';
import { asLine } from '../engine/json-line.js';
import { printable } from './bot-log.js';
import { EXIT_GRACE_MS } from './bot-process.js';
import { onEnd, type Program } from './program.js';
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
  /** It goes before the first output of a turn. */
  private label = '';
  private hasSurplus = false;

  /** @param breakFrom the index of the first line at which a breakpoint may stop it */
  constructor(
    { command, env }: Program,
    private readonly actionFields: string[],
    breakFrom: number,
  ) {
    const [program = '', ...args] = typeof command === 'string' ? [command] : command;
    const child = (this.child = spawn(program, args, {
      shell: typeof command === 'string',
      env: { PYTHONUNBUFFERED: '1', ...env, STARMAZE_BREAK_FROM: String(breakFrom) },
      stdio: ['pipe', 'pipe', 'pipe', 0],
    }));
    this.closed = onEnd(child, (reason) => this.fail(reason));
    if (!child.stdout || !child.stderr) return;
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.show(text));
    readLines(child.stdout, (line) => this.receiveLine(line));
    child.stdout.on('data', (text: string) => {
      if (text.endsWith('(Pdb) ')) this.fail(DEBUGGER_WITHOUT_INPUT);
    });
  }

  /**
   * @param place labels what the bot prints meanwhile, as in "move 3"
   * @returns the answer, or else why there is none, in words that complete "The bot …"
   */
  async ask(json: string, place: string): Promise<BotAnswer | string> {
    if (this.failure) return this.failure;
    this.label = `${place}: `;
    this.child.stdin?.write(asLine(json));
    const reply = await new Promise<BotAnswer | string>((resolve) => (this.resolve = resolve));
    // As in a game, it listens after the first answer, and always once there has been a surplus.
    await (++this.answers === 1 || this.hasSurplus ? sleep(LISTENING_MS) : afterReads());
    return reply;
  }

  /** Closes the bot's input, and ends it if it does not exit soon. */
  async stop(): Promise<void> {
    const { child } = this;
    child.stdin?.end();
    const timer = setTimeout(() => {
      child.kill('SIGKILL');
      for (const pipe of child.stdio) pipe?.destroy();
    }, EXIT_GRACE_MS);
    await this.closed;
    clearTimeout(timer);
  }

  private receiveLine(line: string): void {
    const answer = parseAnswer(line, this.actionFields);
    if (answer && this.resolve) {
      this.resolve(answer);
      this.resolve = undefined;
    } else {
      this.hasSurplus ||= answer !== undefined;
      this.show(answer ? `a surplus answer is dropped: ${line}\n` : `${line}\n`);
    }
  }

  /** Shows output as it comes, since a debugger's prompt has no line end. */
  private show(text: string): void {
    process.stderr.write(this.label + text.split(/\r?\n/).map(printable).join('\n'));
    this.label = '';
  }

  private fail(reason: string): void {
    this.failure ??= reason;
    this.resolve?.(this.failure);
  }
}
