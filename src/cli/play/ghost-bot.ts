import { BotGame, type Decision, RESIGNED, type Turn } from '../../bots/bot-game.js';
import { fetchReports } from '../../bots/fetch-reports.js';
import { ApiError, type Client, type Schemas } from '../../client/index.js';
import type { MoveSender } from '../../client/move-sender.js';
import { mostMsLeft } from '../../contest/line.js';
import { DEFAULTS } from '../../contest/setup.dto.js';
import { contestOf } from '../../contest/tournament.js';
import type { ActionRefusal } from '../../engine/definition.js';
import { botCommand, isFileToRun } from '../runner/bot-command.js';
import { botEnvironment } from '../runner/bot-environment.js';
import type { MazeGame } from './types.js';

const SETUP = { ...DEFAULTS, game: 'maze', seat: 'ghosts' };
/** A bot that takes longer than this is said to be thinking. */
const SLOW_MS = 500;

/** A single word that names no file is left to the server, as the name of a strategy. */
export const isCommand = (ghosts: string): boolean => /\W/.test(ghosts) || isFileToRun(ghosts);

/** A user's bot that plays the ghosts against a person. Each turn has a tournament's full time. */
export class GhostBot {
  /** Why the bot has failed, if it has. */
  failure?: string;
  private readonly bot: BotGame;
  private turn = 0;
  /** The `seq` of the last report that the bot was given. */
  private seq = 0;
  private warning?: string;

  /**
   * @param stopped once it aborts, the bot is ended, and the game is left waiting for the ghosts
   * @param onWait is called again and again while the bot is slow, with what to tell the person
   */
  constructor(
    command: string,
    private readonly stopped: AbortSignal,
    private readonly onWait: (text: string) => void,
  ) {
    const onWarning = (text: string) => (this.warning = text.split('\n', 1)[0]);
    const bot = { command: botCommand(SETUP, [command]), env: botEnvironment(), onWarning };
    this.bot = new BotGame(bot, SETUP, 'play');
    stopped.addEventListener('abort', () => void this.stop());
  }

  /** Asks the bot, and sends its answers until the server takes one. A bot that has failed resigns. */
  async play(api: Client, sender: MoveSender, game: MazeGame): Promise<Schemas['MovesResult']> {
    const view = { ...game, you: 'ghosts' };
    const reports = await fetchReports(api, 'maze-games', game.id, this.seq);
    this.seq = reports.at(-1)?.seq ?? this.seq;
    const turn = {
      at: game.moveCount,
      turn: ++this.turn,
      game: JSON.stringify(view),
      prompt: contestOf(SETUP).turns.promptOf?.(view),
      reports,
      progress: 0,
      msLeft: mostMsLeft(SETUP),
    };
    for (let refusals: ActionRefusal[] = []; ;) {
      const { answer, failure } = await this.decide({ ...turn, refusals });
      const { ghosts, resign, note } = answer as Schemas['TournamentAnswer'];
      if (resign === true) this.failure = failure ?? note ?? RESIGNED;
      try {
        return await sender.sendGhosts({ ghosts, resign });
      } catch (error) {
        if (!(error instanceof ApiError && [400, 413].includes(error.problem.status))) throw error;
        refusals = [{ code: error.problem.code, detail: error.problem.detail }];
      }
    }
  }

  async stop(): Promise<void> {
    await this.bot.stop();
  }

  private async decide(turn: Turn): Promise<Decision> {
    const tell = () => this.onWait(`The bot ${this.warning ?? 'is thinking…'}`);
    const timer = setInterval(tell, SLOW_MS);
    const decision = await this.bot.decide(turn).finally(() => clearInterval(timer));
    this.warning = undefined;
    this.stopped.throwIfAborted();
    return decision;
  }
}
