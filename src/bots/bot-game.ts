import { actionFieldsOf, type BotAnswer } from '../contest/answer.js';
import { readDrawing } from '../contest/debug/read-drawing.js';
import type { DebugPart } from '../contest/debug/debug-parts.js';
import { MAX_ANSWERS_A_TURN } from '../contest/limits.js';
import { type Line, lineFor, mostMsLeft } from '../contest/line.js';
import type { Shown } from '../contest/seat-view.js';
import type { TournamentSetup } from '../contest/setup.dto.js';
import { contestOf } from '../contest/tournament.js';
import { escapeControls } from '../engine/escape-controls.js';
import { BotLog, lastLines, printable } from './bot-log.js';
import { BotProcess, type BotProgram, TIMED_OUT } from './bot-process.js';
import { type BuiltIn, BuiltInBot, namesBuiltIn } from './built-in-bot.js';
import { likelyCause } from './likely-cause.js';
import { MAX_DETAIL, TurnTally } from './turn-tally.js';

/** After this many games in a row in which a bot has failed, no more are spent on it. */
export const MAX_FAILURES_IN_A_ROW = 3;
/** It stands for the note of a bot that resigned without one. */
export const RESIGNED = 'The bot resigned.';

/** How much of a bot's last output is shown. With the reason in front, it fits in a note. */
const TAIL_LENGTH = 1500;

/** A bot that misses the end of its input may print without end, which must not push out its log. */
const MAX_LINES_AFTER_END = 100;
/** The most time that a bot has for the last line, if its turns have more. */
const MAX_END_MS = 30_000;

const SURPLUS =
  'gave more answers than it was asked for. It must print one for each line that it reads.';
const SURPLUS_AFTER_END =
  'gave an answer after its game had ended. Either it does not exit when its input ends, or it answered a line twice, and its later answers were played a turn late.';
const GIVEN_UP = `was not started, since it gave no first answer in ${MAX_FAILURES_IN_A_ROW} games in a row`;

export interface Bot extends Omit<BotProgram, 'command'> {
  command: BotProgram['command'] | BuiltIn;
  /** If so, it forfeits without being started. */
  isGivenUp?: boolean;
  /** Is given each line of debug output, with controls escaped, and where it was written, as in "GAME, move 3". */
  onOutput?: (line: string, place: string) => void;
  /** Is told of a mistake that has not cost the game yet, in words that complete "The bot …". */
  onWarning?: (text: string) => void;
}

export interface Turn extends Line, Shown {
  at: number;
  /** It tells the turns of one moment apart. */
  turn: number;
}

export interface Decision extends Pick<DebugPart, 'log' | 'debug'> {
  answer: object;
  ms: number;
  /** Why the bot has failed, if it has. The answer then resigns. */
  failure?: string;
}

type Setup = Pick<TournamentSetup, 'game' | 'seat' | 'turnTimeoutSeconds' | 'bankSeconds'>;

/** Plays the turns of one game with a process of its own, in memory or for a server. */
export class BotGame {
  readonly tally: TurnTally;
  /** The moment of its latest turn. */
  at = -1;
  /** Whether its time ran out before it gave its first answer. */
  wasSilent = false;
  /** Whether it has asked for a last line with the finished game, and can still be sent it. */
  wantsEnd = false;
  private readonly log = new BotLog();
  private readonly mostMsLeft: number;
  private process?: BotProcess | BuiltInBot;
  private turn = -1;
  private answersThisTurn = 0;
  private readonly warnings = new Set<string>();
  private isStopped = false;
  private hasLastLine = false;
  private linesAfterEnd = 0;

  /**
   * @param setup its `seat` is the bot's own
   * @param name what the game is called in the labels of debug output
   * @param rules the game's rules, which are sent with the first line only
   */
  constructor(
    private readonly bot: Bot,
    private readonly setup: Setup,
    private readonly name: string,
    private rules?: object,
  ) {
    this.mostMsLeft = mostMsLeft(setup);
    this.tally = new TurnTally(setup);
  }

  async decide(turn: Turn): Promise<Decision> {
    const { at, game, prompt, reports, refusals, msLeft } = turn;
    if (this.isStopped) return this.resign('was stopped');
    if (this.bot.isGivenUp && !this.process) return this.resign(GIVEN_UP);
    // A turn is asked again if its answer was blocked or unreadable.
    this.answersThisTurn = turn.turn === this.turn ? this.answersThisTurn + 1 : 0;
    if (this.answersThisTurn >= MAX_ANSWERS_A_TURN) {
      const detail = escapeControls(refusals[0]?.detail ?? '').slice(0, MAX_DETAIL);
      return this.resign(
        `gave ${MAX_ANSWERS_A_TURN} blocked or unreadable answers in a row (${detail})`,
      );
    }

    [this.at, this.turn] = [at, turn.turn];
    const process = (this.process ??= this.start());
    const line = { game, prompt, reports, refusals, msLeft: Math.min(msLeft, this.mostMsLeft) };
    const reply = await process.ask(lineFor(line, this.rules), msLeft);
    this.rules = undefined;
    this.tally.addTurn(at, turn.progress, reply.ms);
    if ('answer' in reply) return this.accept(reply.answer, reply.ms);
    if (reply.failure !== TIMED_OUT) return this.resign(reply.failure, reply.ms);
    this.wasSilent = process.answers === 0;
    const cause = this.causeOfDelay();
    return this.resign(cause ? `${TIMED_OUT}. ${cause}` : TIMED_OUT, reply.ms);
  }

  /**
   * Waits for the bot to exit.
   * @param last the finished game, for a bot that `wantsEnd`
   * @returns what it has printed since its last answer
   */
  async stop(last?: Omit<Line, 'msLeft'>): Promise<string | undefined> {
    const ms = Math.min(1000 * this.setup.turnTimeoutSeconds, MAX_END_MS);
    [this.isStopped, this.wantsEnd] = [true, false];
    this.hasLastLine ||= last !== undefined;
    await this.process?.stop(last && { json: lineFor({ ...last, msLeft: ms }), ms });
    return this.log.take();
  }

  warnOnce(warning: string, details = ''): void {
    if (!this.warnings.has(warning)) this.bot.onWarning?.(warning + details);
    this.warnings.add(warning);
  }

  private get place(): string {
    return `${this.name}, ${contestOf(this.setup).turns.unit} ${this.at}`;
  }

  private accept({ debug, wantsEnd, ...answer }: BotAnswer, ms: number): Decision {
    this.wantsEnd ||= wantsEnd === true;
    const { drawing, fault } = readDrawing(debug);
    if (fault)
      this.warnOnce(`gave a drawing that was dropped: ${fault}.`, `\nFirst in ${this.place}.`);
    return { answer, ms, log: this.log.take(), debug: drawing };
  }

  private start(): BotProcess | BuiltInBot {
    const { bot, log, setup } = this;
    const { command } = bot;
    if (namesBuiltIn(command)) return new BuiltInBot(command);
    return new BotProcess({ ...bot, command }, actionFieldsOf(setup), {
      onLine: (line) => {
        if (this.isStopped && ++this.linesAfterEnd > MAX_LINES_AFTER_END) return;
        log.add(line);
        bot.onOutput?.(printable(line.slice(0, TAIL_LENGTH)), this.place);
      },
      onSurplus: () => {
        if (!this.hasLastLine) this.warnOnce(this.isStopped ? SURPLUS_AFTER_END : SURPLUS);
      },
      onThinking: (ms) => {
        const cause = ms > 1000 * setup.turnTimeoutSeconds && this.causeOfDelay();
        if (!cause) return;
        const printed = lastLines(this.process?.printed.slice(-TAIL_LENGTH) ?? '', TAIL_LENGTH);
        this.warnOnce(`has given no answer in ${setup.turnTimeoutSeconds} s. ${cause}.`, printed);
      },
    });
  }

  private causeOfDelay(): string | undefined {
    const { answers = 0, printed = '' } = this.process ?? {};
    return likelyCause(printed.slice(-TAIL_LENGTH), answers > 0, actionFieldsOf(this.setup));
  }

  /** The note says why the bot failed, followed by the last lines that it printed. */
  private async resign(reason: string, ms = 0): Promise<Decision> {
    const log = await this.stop();
    const note = `The bot ${reason}.${lastLines(this.log.latest, TAIL_LENGTH)}`;
    return { answer: { resign: true, note }, ms, failure: note, log };
  }
}
