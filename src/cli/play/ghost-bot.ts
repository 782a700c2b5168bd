import { BotGame } from '../../bots/bot-game.js';
import { ApiError, bodyOf, type Client, type Schemas } from '../../client/index.js';
import type { MoveSender } from '../../client/move-sender.js';
import { mostMsLeft } from '../../contest/line.js';
import { DEFAULTS } from '../../contest/setup.dto.js';
import { contestOf } from '../../contest/tournament.js';
import type { ActionRefusal } from '../../engine/definition.js';
import { MAX_TURN_REPORTS } from '../../engine/report.js';
import { botCommand } from '../runner/bot-command.js';
import { botEnvironment } from '../runner/bot-environment.js';
import type { MazeGame } from './types.js';

const SETUP = { ...DEFAULTS, game: 'maze', seat: 'ghosts' };

/** A user's bot that plays the ghosts against a person. Each turn has a tournament's full time. */
export class GhostBot {
  /** Why the bot has failed, if it has. */
  failure?: string;
  private readonly bot: BotGame;
  private turn = 0;
  /** The `seq` of the last report that the bot was given. */
  private seq = 0;

  constructor(command: string) {
    const program = { command: botCommand(SETUP, [command]), env: botEnvironment() };
    this.bot = new BotGame(program, SETUP, 'play');
  }

  /** Asks the bot, and sends its answers until the server takes one. A bot that has failed resigns. */
  async play(api: Client, sender: MoveSender, game: MazeGame): Promise<Schemas['MovesResult']> {
    const view = { ...game, you: 'ghosts' };
    const turn = {
      at: game.moveCount,
      turn: ++this.turn,
      game: JSON.stringify(view),
      prompt: contestOf(SETUP).turns.promptOf?.(view),
      reports: await this.newReports(api, game.id),
      progress: 0,
      msLeft: mostMsLeft(SETUP),
    };
    for (let refusals: ActionRefusal[] = []; ;) {
      const { answer, failure } = await this.bot.decide({ ...turn, refusals });
      const { ghosts, resign, note } = answer as Schemas['TournamentAnswer'];
      if (resign === true) this.failure = failure ?? note ?? 'The bot resigned.';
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

  private async newReports(api: Client, id: string): Promise<object[]> {
    const query = { after: this.seq, order: 'desc', limit: MAX_TURN_REPORTS } as const;
    const call = api.GET('/v1/maze-games/{id}/reports', { params: { path: { id }, query } });
    const { items } = await bodyOf(call);
    this.seq = items[0]?.seq ?? this.seq;
    return items.toReversed();
  }
}
