import { Injectable } from '@nestjs/common';
import { combine } from '../../engine/input/fields.js';
import { MAZE } from '../../engine/maze/definition.js';
import { MovesRequest } from '../../engine/maze/dto/moves.dto.js';
import { MazeGameRequest } from '../../engine/maze/dto/setup.dto.js';
import type { Turn } from '../../engine/maze/dto/turn.dto.js';
import type { Maze } from '../../engine/maze/index.js';
import { BOT } from '../../engine/maze/seats.js';
import { mazeText } from '../../engine/maze/text.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { faultAt, InvalidInput } from '../../engine/refusal.js';
import type { Page } from '../database/cursors.js';
import type { GameListQuery } from '../games/game.dto.js';
import { GamesService } from '../games/games.service.js';
import { MazeGamesService } from '../maze-games/maze-games.service.js';
import { MovesService } from '../maze-games/moves.service.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Game } from '../saves/game.js';
import { type GameTools, IsGameId, tool } from './tool.js';

const RULES_TEXT = `Eat every cookie on each screen. @ is you, % a ghost, # a wall, * a cookie and & a portal.
Places are x,y from 0,0 at the top left, so up lowers y. An opening in the border leads to the other side.
You and each ghost take one step in turn. A ghost that meets you costs a life, and everybody starts again.
Each screen after the first adds a ghost, up to four, and is worth more points.
A portal puts whoever enters it on another, drawn at random, and is then used up. The last one turns into a wall.
Call move with "move" (up, down, left, right or pass), or with a list of "moves".
A list stops at a wall, a lost life or the end of a screen. Walking into a wall costs no turn.
`;

class MoveInput extends MovesRequest {
  @IsGameId gameId!: string;
}

@Injectable()
export class MazeTools implements GameTools {
  readonly name = MAZE.name;
  readonly rules = RULES_TEXT;
  readonly settings = combine([MazeGameRequest], ['boardId', 'ghostStrategy', 'startScreen']);
  readonly tools = {
    move: tool(
      'writes',
      'Moves in a maze, and lets the ghosts reply.',
      MoveInput,
      async (context, { gameId, ...request }) => {
        const { turns } = (await this.moves.play(gameId, context, request)).data;
        return movesText(turns) + (await this.show(context, gameId));
      },
    ),
  };

  constructor(
    private readonly games: GamesService,
    private readonly mazes: MazeGamesService,
    private readonly moves: MovesService,
  ) {}

  async list(context: RequestContext, query: GameListQuery): Promise<Page<string>> {
    const page = await this.mazes.list(context, query);
    const items = page.items.map(
      ({ id, name, status, score }) =>
        `${id} maze ${JSON.stringify(name)} ${status}, score ${score}`,
    );
    return { ...page, items };
  }

  async start(context: RequestContext, settings: MazeGameRequest): Promise<string> {
    if (settings.ghostStrategy === BOT) {
      throw new InvalidInput(
        faultAt('/ghostStrategy', 'must be a built-in one, since no tool moves the ghosts'),
      );
    }
    return (await this.mazes.create(context, settings)).data.id;
  }

  async show(context: RequestContext, id: string): Promise<string> {
    const describe = ({ state }: Game<MazeTypes>) => mazeText(state) + factsOf(state);
    return (await this.games.show({ kind: MAZE, id }, context, {}, describe)).data;
  }
}

/** What a model cannot easily read off the drawn board. */
function factsOf({ status, player, ghosts, legalMoves, cookiesLeft }: Maze): string {
  if (status !== 'playing') return '';
  const places = [player, ...ghosts].map(
    ({ x, y }, index) => `${index ? 'ghost' : 'You are'} at ${x},${y}`,
  );
  return `${places.join(', ')}. Cookies left: ${cookiesLeft}. Legal moves: ${legalMoves.join(', ')}.\n`;
}

function movesText(turns: Turn[]): string {
  const told = turns
    .filter(({ actor, effects }) => actor === 'player' || effects.includes('caught'))
    .map(({ actor, move, outcome, effects }) => {
      if (actor !== 'player') return `${actor} caught you`;
      const notes = outcome === 'blocked' ? ['blocked by a wall'] : effects;
      return notes.length > 0 ? `${move} (${notes.join(', ')})` : move;
    });
  return `Played: ${told.join(', ')}.\n`;
}
