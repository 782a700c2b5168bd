import { Injectable } from '@nestjs/common';
import { BoardsService } from '../boards/boards.service.js';
import { ghostStrategies, Maze } from '../engine/maze/index.js';
import type { Call } from '../http/call.js';
import { Problem } from '../http/problems/problem.js';
import { newSeed } from '../runtime/ids.js';
import { Importer } from '../saves/files/importer.js';
import { Forker } from '../saves/lifecycle/forker.js';
import { Founder, type Seating } from '../saves/lifecycle/founder.js';
import { GameList } from '../saves/api/game-list.js';
import type { ForkRequest, GameChanges } from '../saves/api/game.dto.js';
import { SavedGames } from '../saves/api/saved-games.js';
import { newSeat } from '../saves/seats.js';
import type { MazeGame, MazeGamePage, MazeGameQuery } from './dto/maze-game.dto.js';
import type { MazeGameRequest, MazeGameSetup } from './dto/maze-game.dto.js';
import { MAZE } from './maze-kind.js';
import { mazeText } from './maze-text.js';
import type { MazeTypes } from './maze-types.js';
import { Round } from './round.js';

const VERIFIER = new URL('./verify-save.worker.js', import.meta.url);

/** Makes, lists and shows maze games. */
@Injectable()
export class MazeGamesService {
  constructor(
    private readonly boards: BoardsService,
    private readonly games: SavedGames,
    private readonly gameList: GameList,
    private readonly founder: Founder,
    private readonly forker: Forker,
    private readonly importer: Importer,
  ) {}

  create(call: Call, request: MazeGameRequest): Promise<MazeGame> {
    const {
      boardId = 'classic',
      seed = newSeed(),
      ghostStrategy = 'pack',
      startScreen = 1,
    } = request;
    return this.founder.found(MAZE, call, async () => {
      const board = await this.boards.get(boardId, call.me);
      const screens = board.screens.map(({ rows }) => rows);
      if (startScreen > screens.length) {
        const detail = `startScreen must be at most ${screens.length}, the board's last screen`;
        throw Problem.invalid({ pointer: '/startScreen', detail });
      }
      const start = { screens, seed, startScreen };
      const opening = await new Round(new Maze(start)).playGhosts(ghostStrategies[ghostStrategy]);
      const name = request.name ?? board.name;
      return {
        ...seating(call, { name, boardId, seed, ghostStrategy, startScreen }),
        rulesVersion: MAZE.rulesVersion,
        world: { ...start, opening: opening.ghosts },
        origin: { kind: 'new' },
      };
    });
  }

  fork(id: string, call: Call, { at, name }: ForkRequest): Promise<MazeGame> {
    return this.forker.fork({ kind: MAZE, id }, call, at, (setup, mine) =>
      seating(call, { ...setup, name: name ?? mine.title }),
    );
  }

  import(call: Call, file: Buffer): Promise<MazeGame> {
    return this.importer.import(MAZE, VERIFIER, call, file, ({ setup, name }) =>
      seating(call, { ...setup, name }),
    );
  }

  list(call: Call, query: MazeGameQuery): Promise<MazeGamePage> {
    return this.gameList.page(MAZE, call.me.id, query, (base, head) => ({
      ...base,
      ...head.summary,
    }));
  }

  show(id: string, call: Call, at?: number): Promise<MazeGame | string> {
    const format = call.negotiate();
    return this.games.show({ kind: MAZE, id }, call, { at, format }, (game, viewer) =>
      format === 'text' ? mazeText(game.state) : MAZE.view(game, viewer),
    );
  }

  update(id: string, call: Call, { name }: GameChanges): Promise<MazeGame> {
    return this.games.edit({ kind: MAZE, id }, call, (_, seat) => {
      seat.title = name ?? seat.title;
    });
  }
}

function seating(call: Call, setup: MazeGameSetup): Seating<MazeTypes> {
  return { setup, seats: [newSeat('player', setup.name, call.me)], terms: {} };
}
