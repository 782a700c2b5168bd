import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BotAnswer, parseAnswer } from '../contest/answer.js';
import { MIB } from '../engine/bytes.js';
import { asLine } from '../engine/json-line.js';
import { signalGroup } from './process-group.js';
import { killProgram, onEnd, type Program, startProgram } from './program.js';
import { readLines } from './read-lines.js';
import { Stopwatch, TICK_MS } from './stopwatch.js';

/** How much a bot may print in one turn, on both outputs together. */
const MAX_OUTPUT_MIB = 1;
/** How long a bot has to exit by itself once its input is closed. */
export const EXIT_GRACE_MS = 1000;
/** After an answer, this share of its time is spent listening for another, up to a limit. */
const LISTENING = { share: 0.02, maxMs: 20 };

export const TIMED_OUT = 'gave no answer before its time ran out';

export interface BotProgram extends Program {
  /** Whether it is suspended between its turns, so that its threads cannot slow a rival. */
  hasRival?: boolean;
}

interface Listener {
  /** Is given each line that is printed and not played. */
  onLine(line: string): void;
  /** Is called when the bot gives an answer that was not asked for. */
  onSurplus(): void;
  /** Is called again and again while the bot thinks, with the time that it has taken so far. */
  onThinking(ms: number): void;
}

/** The bot's answer, or else why it cannot go on, in words that complete "The bot …". */
type Reply = { ms: number } & ({ answer: BotAnswer } | { failure: string });

/** A running bot, which is sent a line of JSON and prints one. */
export class BotProcess {
  /** What it has printed on standard output since it was last asked. */
  printed = '';
  answers = 0;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<unknown>;
  private readonly endLines: Record<'stdout' | 'stderr', () => void>;
  private readonly ticker: NodeJS.Timeout;
  private question?: { stopwatch: Stopwatch; msLeft: number; resolve: (reply: Reply) => void };
  private failure?: string;
  private bytesPrinted = 0;
  private hasSurplus = false;

  constructor(
    private readonly program: BotProgram,
    private readonly actionFields: string[],
    private readonly listener: Listener,
  ) {
    this.ticker = setInterval(() => {
      const ms = this.checkTime();
      if (ms !== undefined) listener.onThinking(ms);
    }, TICK_MS).unref();
    const child = (this.child = startProgram(program, (reason) => this.fail(reason)));
    this.closed = onEnd(child, (reason) => this.fail(reason));
    this.endLines = {
      stdout: readLines(child.stdout, (line) => this.receiveLine(line)),
      stderr: readLines(child.stderr, (line) => listener.onLine(line)),
    };
    child.stdout.on('data', (text: string) => {
      this.countOutput(text);
      if (!this.failure) this.printed += text;
    });
    child.stderr.on('data', (text: string) => this.countOutput(text));
  }

  /** Sends a line, and waits for the answer. The bot's time runs from the one to the other. */
  async ask(json: string, msLeft: number): Promise<Reply> {
    const { child, program } = this;
    if (this.failure) return { failure: this.failure, ms: 0 };
    // What was begun before this line is sent cannot be the answer to it.
    this.endLines.stdout();
    [this.printed, this.bytesPrinted] = ['', 0];
    child.stdin.write(asLine(json));
    const reply = await new Promise<Reply>((resolve) => {
      this.question = { stopwatch: new Stopwatch(), msLeft, resolve };
      if (program.hasRival) signalGroup(child, 'SIGCONT');
    });

    // A second answer can be told from the next turn's only until the next line is sent. A timer
    // takes a millisecond, so a quicker bot is listened to only at first, or once it has given one.
    const listenMs = Math.min(reply.ms * LISTENING.share, LISTENING.maxMs);
    if (listenMs >= 1 || this.answers === 1 || this.hasSurplus) await sleep(listenMs);
    // Node may read a log just after the answer that followed it. This timer runs once both are read,
    // and costs less if it does not keep the event loop awake.
    else if ('answer' in reply) await new Promise((resolve) => setImmediate(resolve).unref());
    this.endLines.stderr();
    if (program.hasRival) signalGroup(child, 'SIGSTOP');
    return reply;
  }

  /**
   * Closes the bot's input, and kills it if it does not exit soon.
   * @param last a line that needs no answer, and the extra time for which the bot may work on it
   */
  async stop(last?: { json: string; ms: number }): Promise<void> {
    if (this.question) this.fail('was stopped');
    const timer = setTimeout(() => killProgram(this.child), EXIT_GRACE_MS + (last?.ms ?? 0));
    this.bytesPrinted = 0;
    if (last) this.child.stdin.write(asLine(last.json));
    this.child.stdin.end();
    signalGroup(this.child, 'SIGCONT');
    await this.closed;
    clearTimeout(timer);
    clearInterval(this.ticker);
    for (const endLine of Object.values(this.endLines)) endLine();
  }

  private countOutput(text: string): void {
    this.bytesPrinted += Buffer.byteLength(text);
    if (this.bytesPrinted <= MAX_OUTPUT_MIB * MIB) return;
    this.fail(`printed more than ${MAX_OUTPUT_MIB} MiB in one turn`);
  }

  private receiveLine(line: string): void {
    const answer = parseAnswer(line, this.actionFields);
    const ms = answer && this.checkTime();
    if (answer && ms !== undefined) {
      this.answers++;
      this.question?.resolve({ answer, ms });
      this.question = undefined;
      return;
    }
    this.listener.onLine(line);
    if (!answer || this.failure) return;
    this.hasSurplus = true;
    this.listener.onSurplus();
  }

  /** @returns the time that the bot has taken, if it has been asked and still has some left */
  private checkTime(): number | undefined {
    if (!this.question) return undefined;
    const ms = this.question.stopwatch.read();
    if (ms <= this.question.msLeft) return ms;
    this.fail(TIMED_OUT);
    return undefined;
  }

  private fail(reason: string): void {
    this.failure ??= reason;
    this.question?.resolve({ failure: this.failure, ms: this.question.stopwatch.read() });
    this.question = undefined;
    killProgram(this.child);
  }
}
