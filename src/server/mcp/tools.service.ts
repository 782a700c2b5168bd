import { Injectable } from '@nestjs/common';
import { GAME_NAME, SEED } from '../../engine/input/common.js';
import { combine, type Dto, fieldsOf } from '../../engine/input/fields.js';
import { ValidateEnum, ValidateInteger, ValidateString } from '../../engine/input/validators.js';
import { InvalidInput } from '../../engine/refusal.js';
import { isId } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import { gameNotFound } from '../saves/seats.js';
import { GameLoader } from '../saves/store/game-loader.js';
import { GalaxyTools } from './galaxy-tools.js';
import { MazeTools } from './maze-tools.js';
import { asLines, type GameTools, IsGameId, type Tool, tool } from './tool.js';

const GAMES_LISTED = 20;

class GameId {
  @IsGameId gameId!: string;
}

class ListInput {
  @ValidateString('Only games whose name contains this.', {
    maxLength: 100,
    printable: true,
    optional: true,
  })
  q?: string;
}

class CommonSettings {
  @ValidateString("The game's name.", { ...GAME_NAME, optional: true }) name?: string;
  @ValidateInteger('The same seed and play give the same game. Default: a random one.', {
    ...SEED,
    optional: true,
  })
  seed?: number;
}

/** The tools that a language model plays with. There is one for each task, not for each route. */
@Injectable()
export class ToolsService {
  readonly tools: Record<string, Tool>;
  private readonly games: GameTools[];

  constructor(
    private readonly loader: GameLoader,
    mazes: MazeTools,
    galaxies: GalaxyTools,
  ) {
    this.games = [mazes, galaxies];
    const IsGame = ValidateEnum('Which game.', { values: this.games.map(({ name }) => name) });
    class GameChoice {
      @IsGame game!: string;
    }
    const settings = this.games.map((game) => game.settings);
    const StartInput = combine([GameChoice, CommonSettings, ...settings]) as Dto<GameChoice>;

    this.tools = {
      rules: tool(
        'reads',
        'Explains a game and how to play it. Read this first.',
        GameChoice,
        (_, { game }) => this.named(game).rules,
      ),
      list_games: tool(
        'reads',
        'Lists your most recently played games.',
        ListInput,
        (context, { q }) => this.list(context, q),
      ),
      start_game: tool(
        'writes',
        'Starts a maze (boardId, ghostStrategy, startScreen), or a galaxy against the computer (level, systems, stage, visibility, maxCycles). Time passes only when you act.',
        StartInput,
        (context, { game, ...given }) => this.start(context, this.named(game), given),
      ),
      look: tool('reads', 'Shows a game as it is now.', GameId, async (context, { gameId }) => {
        const kind = isId(gameId) ? await this.loader.readKind(gameId) : undefined;
        return this.named(kind).show(context, gameId);
      }),
    };
    for (const { tools } of this.games) Object.assign(this.tools, tools);
  }

  private named(name?: string): GameTools {
    const game = this.games.find((known) => known.name === name);
    if (!game) throw gameNotFound();
    return game;
  }

  private async list(context: RequestContext, q?: string): Promise<string> {
    const query = { limit: GAMES_LISTED, sort: 'updatedAt', q };
    const pages = await Promise.all(this.games.map((game) => game.list(context, query)));
    const lines = pages.flatMap(({ items }) => items);
    if (pages.some((page) => page.nextCursor)) lines.push('There are more. Search for one with q.');
    return asLines(lines) || 'No games. start_game begins one.\n';
  }

  private async start(context: RequestContext, game: GameTools, settings: object): Promise<string> {
    const known = { ...fieldsOf(CommonSettings), ...fieldsOf(game.settings) };
    const stray = Object.keys(settings).find((field) => !(field in known));
    if (stray) {
      throw new InvalidInput({ pointer: `/${stray}`, detail: `a ${game.name} takes no ${stray}` });
    }
    const id = await game.start(context, settings);
    return `gameId ${id}\n${await game.show(context, id)}`;
  }
}
