import { Injectable } from '@nestjs/common';
import { MAZE } from '../../engine/maze/definition.js';
import type { MazeGameRequest } from '../../engine/maze/dto/setup.dto.js';
import { BUILT_IN_BOARD, newMaze } from '../../engine/maze/setup.js';
import { mazeText } from '../../engine/maze/text.js';
import { BoardsService } from '../boards/boards.service.js';
import { GameList } from '../games/game-list.js';
import type { GameChanges } from '../games/game.dto.js';
import { GamesService } from '../games/games.service.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import type { MazeGame, MazeGamePage, MazeGameQuery } from './dto/maze-game.dto.js';

/** Makes, lists and shows maze games. */
@Injectable()
export class MazeGamesService {
  constructor(
    private readonly boards: BoardsService,
    private readonly games: GamesService,
    private readonly gameList: GameList,
  ) {}

  create(context: RequestContext, request: MazeGameRequest): Promise<Result<MazeGame>> {
    return this.games.create(MAZE, context, async (run) => {
      const board = await this.boards.get(request.boardId ?? BUILT_IN_BOARD.id, context.me);
      return run(newMaze(request, { ...board, screens: board.screens.map(({ rows }) => rows) }));
    });
  }

  list(context: RequestContext, query: MazeGameQuery): Promise<MazeGamePage> {
    return this.gameList.page(MAZE, context.me.id, query, (base, head) => ({
      ...base,
      ...head.summary,
    }));
  }

  get(id: string, context: RequestContext, at?: number): Promise<Result<MazeGame>> {
    return this.games.get({ kind: MAZE, id }, context, at);
  }

  getText(id: string, context: RequestContext, at?: number): Promise<Result<string>> {
    const options = { at, format: 'text' };
    return this.games.show({ kind: MAZE, id }, context, options, ({ state }) => mazeText(state));
  }

  update(id: string, context: RequestContext, { name }: GameChanges): Promise<Result<MazeGame>> {
    return this.games.edit({ kind: MAZE, id }, context, (_, seat) => {
      seat.title = name ?? seat.title;
    });
  }
}
