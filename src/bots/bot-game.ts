import type { TournamentSetup } from '../contest/setup.dto.js';
import type { ActionRefusal } from '../engine/definition.js';
import { escapeControls } from '../engine/escape-controls.js';
import { gameNamed } from '../engine/games.js';
import { BotLog, lastLines, printable } from './bot-log.js';
import { BotProcess, type Program, TIMED_OUT } from './bot-process.js';
import { likelyCause } from './likely-cause.js';

/** After this many games in a row in which a bot has failed, no more are spent on it. */
export const MAX_FAILURES_IN_A_ROW = 3;
const MAX_ANSWERS_A_TURN = 20;
const MAX_DETAIL = 300;
/** How much of a bot's last output is shown. With the reason in front, it fits in a note. */
const TAIL_LENGTH = 1500;

/** A bot that misses the end of its input may print without end, which must not push out its log. */
const MAX_LINES_AFTER_END = 100;

const SURPLUS =
  'gave more answers than it was asked for. It must print one for each line that it reads.';
const SURPLUS_AFTER_END =
  'gave an answer after its game had ended. Either it does not exit when its input ends, or it answered a line twice, and its later answers were played a turn late.';
const GIVEN_UP = `was not started, since it gave no first answer in ${MAX_FAILURES_IN_A_ROW} games in a row`;

export interface Bot extends Program {
  /** If so, it forfeits without being started. */
  isGivenUp?: boolean;
  /** Is given each line of standard error and of debug output, with controls escaped. */
  onOutput?: (line: string) => void;
  /** Is told of a mistake that has not cost the game yet, in words that complete "The bot …". */
  onWarning?: (text: string) => void;
}

/** What a bot is sent for a turn, and the game's moment. */
export interface Turn {
  at: number;
  /** The game's view, in JSON. */
  game: string;
  reports: object[];
  refusals: ActionRefusal[];
  msLeft: number;
}

export interface Decision {
  answer: object;
  ms: number;
  /** Why the bot has failed, if it has. The answer then resigns. */
  failure?: string;
}

/** Plays the turns of one game with a process of its own, in memory or for a server. */
export class BotGame {
  readonly log = new BotLog();
  /** Whether its time ran out before it gave its first answer. */
  wasSilent = false;
  private process?: BotProcess;
  private at = -1;
  private answersThisTurn = 0;
  private readonly warnings = new Set<string>();
  private isStopped = false;
  private linesAfterEnd = 0;

  /** @param rules the game's rules, which are sent with the first line only */
  constructor(
    private readonly bot: Bot,
    private readonly setup: Pick<TournamentSetup, 'game' | 'turnTimeoutSeconds'>,
    private rules?: object,
  ) {}

  async decide({ at, game, reports, refusals, msLeft }: Turn): Promise<Decision> {
    if (this.isStopped) return this.resign('was stopped');
    if (this.bot.isGivenUp && !this.process) return this.resign(GIVEN_UP);
    // A turn is asked again if its answer was blocked or unreadable.
    this.answersThisTurn = at === this.at ? this.answersThisTurn + 1 : 0;
    if (this.answersThisTurn >= MAX_ANSWERS_A_TURN) {
      const detail = escapeControls(refusals[0]?.detail ?? '').slice(0, MAX_DETAIL);
      return this.resign(
        `gave ${MAX_ANSWERS_A_TURN} blocked or unreadable answers in a row (${detail})`,
      );
    }

    this.at = at;
    const process = (this.process ??= this.start());
    const rest = JSON.stringify({ reports, refusals, msLeft, rules: this.rules });
    const reply = await process.ask(`{"game":${game},${rest.slice(1)}`, msLeft);
    this.rules = undefined;
    if ('answer' in reply) return reply;
    if (reply.failure !== TIMED_OUT) return this.resign(reply.failure, reply.ms);
    this.wasSilent = process.answers === 0;
    const cause = this.causeOfDelay();
    return this.resign(cause ? `${TIMED_OUT}. ${cause}` : TIMED_OUT, reply.ms);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.process?.stop();
  }

  private start(): BotProcess {
    const { bot, log, setup } = this;
    return new BotProcess(bot, {
      onLine: (line) => {
        if (this.isStopped && ++this.linesAfterEnd > MAX_LINES_AFTER_END) return;
        log.add(this.at, line);
        bot.onOutput?.(printable(line.slice(0, TAIL_LENGTH)));
      },
      onSurplus: () => this.warnOnce(this.isStopped ? SURPLUS_AFTER_END : SURPLUS),
      onThinking: (ms) => {
        const cause = ms > 1000 * setup.turnTimeoutSeconds && this.causeOfDelay();
        if (!cause) return;
        const printed = lastLines(this.process?.printed.slice(-TAIL_LENGTH) ?? '', TAIL_LENGTH);
        this.warnOnce(`has given no answer in ${setup.turnTimeoutSeconds} s. ${cause}.`, printed);
      },
    });
  }

  private warnOnce(warning: string, details = ''): void {
    if (!this.warnings.has(warning)) this.bot.onWarning?.(warning + details);
    this.warnings.add(warning);
  }

  private causeOfDelay(): string | undefined {
    const { answers = 0, printed = '' } = this.process ?? {};
    return likelyCause(printed.slice(-TAIL_LENGTH), answers > 0, gameNamed(this.setup.game));
  }

  /** The note says why the bot failed, followed by the last lines that it printed. */
  private async resign(reason: string, ms = 0): Promise<Decision> {
    await this.stop();
    const note = `The bot ${reason}.${lastLines(this.log.text, TAIL_LENGTH)}`;
    return { answer: { resign: true, note }, ms, failure: note };
  }
}
