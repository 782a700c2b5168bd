import { CLASSIC_BOARD } from '../../server/boards/board-view.js';
import { messageOf } from '../../server/config/operator-error.js';
import { Refusal } from '../../engine/refusal.js';
import { Problem, quote } from '../../server/errors/problem.js';
import { readBoard } from '../../engine/maze/board/board.js';
import {
  createGalaxy,
  Galaxy,
  loadGalaxy,
  type GalaxySettings,
} from '../../engine/galaxy/library.js';
import type { Faction, Move, Order } from '../../engine/index.js';
import { mazeFromView } from '../../engine/maze/from-view.js';
import {
  createMaze,
  loadMaze,
  Maze,
  type MazeSettings,
  type MazeView,
} from '../../engine/maze/library.js';
import { checkIsObject } from '../../engine/input/json-limits.js';

const MAX_GAMES = 100_000;

type Game = Maze | Galaxy;

/** The fields of all requests. The library checks those that it is handed. */
interface Request {
  op: unknown;
  game: unknown;
  as: unknown;
  kind: unknown;
  settings?: MazeSettings & GalaxySettings;
  view?: MazeView;
  file?: string;
  base64?: unknown;
  legend?: string;
  move?: Move;
  faction: Faction;
  orders: Order[];
  cycles?: number;
}

interface Operation {
  fields: (keyof Request)[];
  run: (request: Request) => unknown;
}

/** The games of one `starmaze sim`, by the ids that its client gave them. */
export class Simulator {
  private readonly games = new Map<unknown, Game>();

  private readonly operations = new Map<unknown, Operation>(
    Object.entries<Operation>({
      create: {
        fields: ['game', 'kind', 'settings', 'view'],
        run: (request) => this.keep(request.game, create(request)),
      },
      load: {
        fields: ['game', 'kind', 'file', 'base64'],
        run: (request) =>
          this.keep(request.game, (isMaze(request) ? loadMaze : loadGalaxy)(fileOf(request))),
      },
      clone: {
        fields: ['game', 'as'],
        run: ({ game, as }) => this.keep(as, this.find(game).clone()),
      },
      drop: { fields: ['game'], run: ({ game }) => void this.games.delete(game) },
      view: {
        fields: ['game', 'faction'],
        run: ({ game, faction }) => this.find(game).view(faction),
      },
      save: { fields: ['game'], run: ({ game }) => this.find(game).save() },
      play: {
        fields: ['game', 'move'],
        run: ({ game, move }) => this.maze(game).play(move as Move),
      },
      step: { fields: ['game', 'move'], run: ({ game, move }) => step(this.maze(game), move) },
      give: {
        fields: ['game', 'faction', 'orders'],
        run: ({ game, faction, orders }) => this.galaxy(game).give(faction, orders),
      },
      advance: {
        fields: ['game', 'cycles'],
        run: ({ game, cycles }) => this.galaxy(game).advance(cycles),
      },
      board: { fields: ['file', 'base64', 'legend'], run: board },
    }),
  );

  /** A list of requests gets a list of answers. One that is refused does not stop the others. */
  answerLine(line: string): string {
    let requests: unknown;
    try {
      requests = JSON.parse(line);
    } catch (error) {
      const detail = `the line is not JSON: ${messageOf(error)}`;
      return JSON.stringify(failure(Problem.invalid({ pointer: '', detail })));
    }
    return JSON.stringify(
      Array.isArray(requests) ? requests.map((one) => this.answer(one)) : this.answer(requests),
    );
  }

  private answer(request: unknown): object {
    try {
      checkIsObject(request);
      return { result: this.operationOf(request as Request).run(request as Request) ?? null };
    } catch (error) {
      return failure(error);
    }
  }

  /** DTOs are not used here, since validating one would cost several times what a move does. */
  private operationOf(request: Request): Operation {
    const operation = this.operations.get(request.op);
    if (!operation) throw invalid('op', `one of ${[...this.operations.keys()].join(', ')}`);
    const { fields } = operation;
    for (const field of Object.keys(request) as (keyof Request)[]) {
      if (field === 'op' || fields.includes(field)) continue;
      const detail = `${quote(field)} is unknown here; there are op, ${fields.join(', ')}`;
      throw Problem.invalid({ pointer: '', detail });
    }
    return operation;
  }

  private keep(id: unknown, game: Game): void {
    if (typeof id !== 'string' && typeof id !== 'number') {
      throw Problem.invalid({ pointer: '', detail: "a new game's id must be text or a number" });
    }
    if (this.games.size >= MAX_GAMES && !this.games.has(id)) {
      throw new Problem('limit-reached', `there are ${MAX_GAMES} games already; drop some`);
    }
    this.games.set(id, game);
  }

  private find(id: unknown): Game {
    const game = this.games.get(id);
    if (game) return game;
    throw new Problem('game-not-found', 'no game has this id');
  }

  private maze(id: unknown): Maze {
    const game = this.find(id);
    if (game instanceof Maze) return game;
    throw new Problem('game-not-found', 'no maze game has this id; it is a galaxy');
  }

  private galaxy(id: unknown): Galaxy {
    const game = this.find(id);
    if (game instanceof Galaxy) return game;
    throw new Problem('game-not-found', 'no galaxy has this id; it is a maze game');
  }
}

function create(request: Request): Game {
  const { view, settings } = request;
  if (isMaze(request))
    return view === undefined ? createMaze(settings) : mazeFromView(view, settings);
  if (view === undefined) return createGalaxy(settings);
  throw invalid('view', 'left out for a galaxy');
}

/** Plays a move, if one is given, and returns only what a learning agent needs. */
function step(maze: Maze, move?: Move): object {
  if (move !== undefined) maze.play(move);
  const { status, score, lives, screen, legalMoves } = maze.view();
  return { text: maze.toString(), status, score, lives, screen, legalMoves };
}

function board(request: Request): object {
  if (request.file === undefined) return { screens: CLASSIC_BOARD.screens, warnings: [] };
  return readBoard(fileOf(request), { legend: request.legend });
}

function fileOf({ file, base64 }: Request): string | Uint8Array {
  if (typeof file !== 'string') throw invalid('file', 'text');
  return base64 === true ? Buffer.from(file, 'base64') : file;
}

function isMaze({ kind }: Request): boolean {
  if (kind === 'maze' || kind === 'galaxy') return kind === 'maze';
  throw invalid('kind', 'one of maze, galaxy');
}

const invalid = (field: string, expected: string) =>
  Problem.invalid({ pointer: `/${field}`, detail: `${field} must be ${expected}` });

function failure(error: unknown): object {
  if (error instanceof Refusal) {
    return { error: { code: error.code, detail: error.message, errors: error.errors } };
  }
  console.error(error);
  return { error: { code: 'internal-error', detail: messageOf(error), errors: [] } };
}
