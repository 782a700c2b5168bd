import { Injectable } from '@nestjs/common';
import { BoardsService } from '../boards/boards.service.js';
import { Importer } from '../games/files/importer.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { DueWork } from '../saves/store/due-work.js';
import { GameForker } from '../saves/lifecycle/game-forker.js';
import { GameCreator, type Seating } from '../saves/lifecycle/game-creator.js';
import { GameList } from '../games/game-list.js';
import type { ForkRequest, GameChanges } from '../games/game.dto.js';
import { GamesService } from '../games/games.service.js';
import { newSeat } from '../saves/seats.js';
import type { MazeGame, MazeGamePage, MazeGameQuery } from './dto/maze-game.dto.js';
import type { MazeGameRequest, MazeGameSetup } from './dto/maze-game.dto.js';
import { MAZE } from './maze-kind.js';
import { mazeText } from '../../engine/maze/text.js';
import type { MazeTypes } from '../../engine/maze/types.js';
import { newWorld } from '../../engine/maze/play.js';
import { DEFAULT_BOARD_ID, resolveSetup } from '../../engine/maze/setup.js';

const VERIFIER = new URL('../games/files/verify-save.worker.js', import.meta.url);

/** Makes, lists and shows maze games. */
@Injectable()
export class MazeGamesService {
  constructor(
    private readonly boards: BoardsService,
    private readonly games: GamesService,
    private readonly gameList: GameList,
    private readonly creator: GameCreator,
    private readonly forker: GameForker,
    private readonly importer: Importer,
    dueWork: DueWork,
  ) {
    dueWork.register({ kind: MAZE, onDue: (draft) => MAZE.end(draft, { reason: 'timeout' }) });
  }

  create(context: RequestContext, request: MazeGameRequest): Promise<Result<MazeGame>> {
    return this.creator.create(MAZE, context, async () => {
      const board = await this.boards.get(request.boardId ?? DEFAULT_BOARD_ID, context.me);
      const screens = board.screens.map(({ rows }) => rows);
      const setup = resolveSetup(request, board);
      const { seed, ghostStrategy, startScreen } = setup;
      return {
        ...seating(context, setup),
        rulesVersion: MAZE.rulesVersion,
        world: await newWorld({ screens, seed, startScreen }, ghostStrategy, context),
        origin: { kind: 'new' },
      };
    });
  }

  fork(id: string, context: RequestContext, { at, name }: ForkRequest): Promise<Result<MazeGame>> {
    return this.forker.fork({ kind: MAZE, id }, context, at, (setup, mine) =>
      seating(context, { ...setup, name: name ?? mine.title }),
    );
  }

  import(context: RequestContext, file: Buffer): Promise<Result<MazeGame>> {
    return this.importer.import(MAZE, VERIFIER, context, file, ({ setup, name }) =>
      seating(context, { ...setup, name }),
    );
  }

  list(context: RequestContext, query: MazeGameQuery): Promise<MazeGamePage> {
    return this.gameList.page(MAZE, context.me.id, query, (base, head) => ({
      ...base,
      ...head.summary,
    }));
  }

  get(id: string, context: RequestContext, at?: number): Promise<Result<MazeGame>> {
    return this.games.show({ kind: MAZE, id }, context, { at }, (...both) => MAZE.view(...both));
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

function seating(context: RequestContext, setup: MazeGameSetup): Seating<MazeTypes> {
  return { setup, seats: [newSeat('player', setup.name, context.me)], clockState: {} };
}
