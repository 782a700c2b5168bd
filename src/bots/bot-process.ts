import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { escapeControls } from '../engine/escape-controls.js';
import { killGroup, spawnGroup, type BotCommand } from './process-group.js';

/** How much a bot may print in one turn, on both outputs together. */
const MAX_OUTPUT_MIB = 1;
/** How much of a bot's last output is kept. With the reason in front, it fits in a note. */
const TAIL_LENGTH = 1500;
/** How long a bot has to exit by itself once its input is closed. */
const EXIT_GRACE_MS = 1000;

export interface Bot {
  command: BotCommand;
  /** All of the bot's environment variables. It inherits none from this process. */
  env: NodeJS.ProcessEnv;
  /** Is given each line of standard error and of debug output, with controls escaped. */
  onOutput?: (line: string) => void;
}

/** A bot cannot go on with its game. The message completes "The bot …". */
export class BotFailure extends Error {}

/** A running bot, which is sent a line of JSON and prints one. */
export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<unknown>;
  private question?: { resolve: (answer: object) => void; reject: (failure: Error) => void };
  private failure?: BotFailure;
  private bytesPrinted = 0;
  private tail = '';

  constructor(private readonly bot: Bot) {
    const child = (this.child = spawnGroup(bot.command, bot.env));
    this.exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
    child.on('error', ({ message }) => this.fail(`could not be started: ${message}`));
    // Kill the bot's child processes too, which would otherwise run on and keep its pipes open.
    child.on('exit', () => killGroup(child));
    child.on('close', (code, signal) =>
      this.fail(signal ? `was killed by ${signal}` : `exited with code ${String(code)}`),
    );
    // A write fails if the bot has exited, which `close` reports.
    child.stdin.on('error', () => undefined);

    for (const output of [child.stdout, child.stderr]) {
      output.on('data', ({ length }: Buffer) => this.countOutput(length));
    }
    createInterface(child.stdout).on('line', (line) => this.receiveLine(line));
    createInterface(child.stderr).on('line', (line) => this.logLine(line));
  }

  /** Gives the next JSON object that the bot prints, or throws a `BotFailure`. */
  async ask(input: object, timeoutMs: number): Promise<object> {
    if (this.failure) throw this.failure;
    this.bytesPrinted = 0;
    const timeOut = () => this.fail('gave no answer before its time ran out');
    // A longer delay than this overflows, and fires at once.
    const timer = setTimeout(timeOut, Math.min(timeoutMs, 2 ** 31 - 1));
    try {
      return await new Promise<object>((resolve, reject) => {
        this.question = { resolve, reject };
        this.child.stdin.write(`${JSON.stringify(input)}\n`);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Says why the bot failed, followed by the last lines that it printed. */
  report({ message }: BotFailure): string {
    return `The bot ${message}.${this.tail}`;
  }

  /** Closes the bot's input, and kills it if it does not exit soon. */
  async stop(): Promise<void> {
    const graceMs = this.failure || this.question ? 0 : EXIT_GRACE_MS;
    this.fail('was stopped');
    this.child.stdin.end();
    const timer = setTimeout(() => killGroup(this.child), graceMs);
    await this.exited;
    clearTimeout(timer);
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  private receiveLine(line: string): void {
    const { question } = this;
    const answer = question && parseObject(line);
    if (!answer) {
      this.logLine(line);
      return;
    }
    this.question = undefined;
    question.resolve(answer);
  }

  private logLine(line: string): void {
    const text = escapeControls(line.slice(0, TAIL_LENGTH).replaceAll('\t', '    '));
    this.bot.onOutput?.(text);
    this.tail += `\n${text.slice(0, TAIL_LENGTH - 1)}`;
    // Whole lines are dropped from the front.
    this.tail = this.tail.slice(this.tail.indexOf('\n', this.tail.length - TAIL_LENGTH));
  }

  private countOutput(bytes: number): void {
    this.bytesPrinted += bytes;
    if (this.bytesPrinted <= MAX_OUTPUT_MIB * 2 ** 20) return;
    this.fail(`printed more than ${MAX_OUTPUT_MIB} MiB in one turn`);
    this.child.stdout.destroy();
    this.child.stderr.destroy();
  }

  private fail(reason: string): void {
    this.failure ??= new BotFailure(reason);
    this.question?.reject(this.failure);
    this.question = undefined;
  }
}

function parseObject(line: string): object | undefined {
  // `trim` also removes the byte-order mark that some runtimes print first.
  const text = line.trim();
  try {
    return text.startsWith('{') ? (JSON.parse(text) as object) : undefined;
  } catch {
    return undefined;
  }
}
