import type { Schemas } from '../client/index.js';
import { Answer } from '../contest/answer.js';
import type { ActionRefusal } from '../engine/definition.js';
import { escapeControls } from '../engine/escape-controls.js';
import { fieldsOf } from '../engine/input/fields.js';
import { type Bot, BotFailure, BotProcess } from './bot-process.js';

const MAX_ANSWERS_A_TURN = 20;
/** A bot is timed out up to this much early, so that its resignation and note arrive in time. */
const MAX_RESERVE_MS = 500;
const MAX_DETAIL = 300;
const ANSWER_FIELDS = Object.keys(fieldsOf(Answer));

export type Turn = Schemas['TournamentTurn'];
type Action = Omit<Schemas['TournamentAnswer'], 'gameId' | 'at'>;

export interface Decision {
  action: Action;
  /** Why the bot has failed, if it has. The action then resigns. */
  failure?: string;
}

/** Plays the turns of one game with a process of its own. It knows nothing of the network. */
export class BotGame {
  private readonly process: BotProcess;
  private lastAt?: number;
  private answersThisTurn = 0;

  /** @param rules the game's rules, which are sent with the first line only */
  constructor(
    bot: Bot,
    private rules?: object,
  ) {
    this.process = new BotProcess(bot);
  }

  /** @param refusals what the server refused of the last answer */
  async decide(
    turn: Pick<Turn, 'at' | 'msLeft' | 'reports'> & { game: object },
    refusals: ActionRefusal[],
  ): Promise<Decision> {
    try {
      this.countAnswer(turn.at, refusals);
      const { game, reports } = turn;
      const msLeft = Math.round(turn.msLeft - Math.min(MAX_RESERVE_MS, turn.msLeft / 4));
      const input = { game, reports, refusals, msLeft, rules: this.rules };
      this.rules = undefined;
      // The server checks these fields. Any others are dropped, so a bot can answer only its own game.
      const fields = Object.entries(await this.process.ask(input, msLeft));
      return {
        action: Object.fromEntries(fields.filter(([name]) => ANSWER_FIELDS.includes(name))),
      };
    } catch (error) {
      if (!(error instanceof BotFailure)) throw error;
      const note = this.process.report(error);
      return { action: { resign: true, note }, failure: note };
    }
  }

  stop(): Promise<void> {
    return this.process.stop();
  }

  /** A turn is asked again if its answer was blocked or unreadable. */
  private countAnswer(at: number, [refusal]: ActionRefusal[]): void {
    this.answersThisTurn = at === this.lastAt ? this.answersThisTurn + 1 : 0;
    this.lastAt = at;
    if (this.answersThisTurn < MAX_ANSWERS_A_TURN) return;
    const last = refusal ? ` (${escapeControls(refusal.detail).slice(0, MAX_DETAIL)})` : '';
    throw new BotFailure(
      `gave ${MAX_ANSWERS_A_TURN} blocked or unreadable answers in a row${last}`,
    );
  }
}
