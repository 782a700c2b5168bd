import { Injectable } from '@nestjs/common';
import { Problem } from '../errors/problem.js';
import { GalaxiesService } from '../galaxies/galaxies.service.js';
import { GALAXY } from '../galaxies/galaxy-kind.js';
import { galaxyText } from '../galaxies/galaxy-text.js';
import { OrdersService } from '../galaxies/orders/orders.service.js';
import { MazeGamesService } from '../maze-games/maze-games.service.js';
import { MovesService } from '../maze-games/moves.service.js';
import { isId } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import { GameLoader } from '../saves/store/game-loader.js';
import type { Dto } from '../../engine/input/dto.js';
import { validate } from '../../engine/input/validate.js';
import { gameListText, mazeFacts, movesText, turnText } from './texts.js';
import { RULES_TEXTS } from './rules-texts.js';
import { GameChoice, GameId, ListInput, MoveInput, OrdersInput, StartInput } from './tools.dto.js';

const GAMES_LISTED = 20;

export interface Tool {
  description: string;
  input: Dto;
  isReadOnly: boolean;
  /** Validates the arguments, and answers in text. */
  run: (context: RequestContext, args: unknown) => Promise<string>;
}

function tool<Input extends object>(
  effect: 'reads' | 'writes',
  description: string,
  input: Dto<Input>,
  run: (context: RequestContext, input: Input) => Promise<string> | string,
): Tool {
  const isReadOnly = effect === 'reads';
  return {
    description,
    input,
    isReadOnly,
    run: async (context, args) => run(context, validate(input, args ?? {})),
  };
}

/** The tools that a language model plays with. There is one for each task, not for each route. */
@Injectable()
export class ToolsService {
  readonly tools: Record<string, Tool> = {
    rules: tool(
      'reads',
      'Explains a game and how to play it. Read this first.',
      GameChoice,
      (_, { game }) => RULES_TEXTS[game],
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
      (context, input) => this.start(context, input),
    ),
    look: tool('reads', 'Shows a game as it is now.', GameId, (context, { gameId }) =>
      this.look(context, gameId),
    ),
    move: tool(
      'writes',
      'Moves in a maze, and lets the ghosts reply.',
      MoveInput,
      (context, input) => this.move(context, input),
    ),
    give_orders: tool(
      'writes',
      'Gives orders in a galaxy, and then lets `advance` cycles pass. `orders` may be empty.',
      OrdersInput,
      (context, input) => this.takeTurn(context, input),
    ),
    forecast: tool(
      'reads',
      'Shows what give_orders would lead to if the enemy gave no new order. It changes nothing.',
      OrdersInput,
      (context, input) => this.takeTurn(context, { ...input, dryRun: true }),
    ),
  };

  constructor(
    private readonly loader: GameLoader,
    private readonly mazes: MazeGamesService,
    private readonly moves: MovesService,
    private readonly galaxies: GalaxiesService,
    private readonly orders: OrdersService,
  ) {}

  private async list(context: RequestContext, q?: string): Promise<string> {
    const query = { limit: GAMES_LISTED, sort: 'updatedAt' as const, q };
    return gameListText(
      await this.mazes.list(context, query),
      await this.galaxies.list(context, query),
    );
  }

  private async start(context: RequestContext, input: StartInput): Promise<string> {
    const { game, name, seed, boardId, ghostStrategy, startScreen, level, ...galaxy } = input;
    const own = { maze: { boardId, ghostStrategy, startScreen }, galaxy: { level, ...galaxy } };
    const [stray] = Object.keys(given(own[game === 'maze' ? 'galaxy' : 'maze']));
    if (stray)
      throw Problem.invalid({ pointer: `/${stray}`, detail: `a ${game} takes no ${stray}` });

    if (game === 'maze') {
      const { id } = (await this.mazes.create(context, { name, seed, ...own.maze })).data;
      return `gameId ${id}\n${await this.look(context, id)}`;
    }
    const opponent = level && { kind: 'computer' as const, level };
    const request = given({
      name,
      seed,
      ...galaxy,
      opponent,
      clock: { mode: 'lockstep' as const },
    });
    const { data } = await this.galaxies.create(context, request);
    return `gameId ${data.id}\n${galaxyText(data)}`;
  }

  private async look(context: RequestContext, id: string): Promise<string> {
    if (isId(id) && (await this.loader.readKind(id)) === GALAXY.name) {
      return (await this.galaxies.getText(id, context, {})).data;
    }
    const { data: game } = await this.mazes.get(id, context);
    return (await this.mazes.getText(id, context)).data + mazeFacts(game);
  }

  private async move(context: RequestContext, { gameId, ...request }: MoveInput): Promise<string> {
    const { turns, game } = (await this.moves.play(gameId, context, request)).data;
    const { data: board } = await this.mazes.getText(gameId, context);
    return movesText(turns) + board + mazeFacts(game);
  }

  private async takeTurn(context: RequestContext, input: OrdersInput): Promise<string> {
    const { gameId, ...request } = input;
    const { data } = await this.orders.orders(gameId, context, request);
    return `${request.dryRun ? 'A forecast. Nothing was changed.\n' : ''}${turnText(data)}`;
  }
}

/** Leaves out the fields that have no value. */
const given = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
