import { CLASSIC_BOARD } from '../../server/boards/board-view.js';
import { CLASSIC, ghostStrategies, Maze as MazeState, MOVES, Round } from './index.js';
import { runToEnd } from '../run-to-end.js';
import type { GhostStrategyName, Move } from './index.js';
import { Problem } from '../../server/errors/problem.js';
import { MazeGameRequest } from '../../server/maze-games/dto/maze-game.dto.js';
import { MovesRequest } from './dto/moves.dto.js';
import { mazeRules } from './definition.js';
import { MAZE_SAVE_FORMAT } from './save-faults.js';
import { mazeText } from './text.js';
import type { MazeTypes } from './types.js';
import { viewMaze } from './view.js';
import { resolveSetup } from './setup.js';
import { checkIsObject } from '../input/json-limits.js';
import { validate } from '../input/validate.js';
import { screensOf, type Board } from './board/board.js';
import { readSave, refuseIfFull, writeSave, type Journal, type Start } from '../save/journal.js';

/** The settings of `POST /v1/maze-games`, with a board in place of a board's id. */
export interface MazeSettings {
  /** Default: the built-in board, `classic`. */
  board?: Board;
  /** The same seed and moves give the same game. Default: a random one. */
  seed?: number;
  /** Default: `pack`. */
  ghostStrategy?: GhostStrategyName;
  /** Each screen after the first adds a ghost, up to four. Default: 1. */
  startScreen?: number;
  /** The name in a save file. */
  name?: string;
}

export type MazeView = ReturnType<Maze['view']>;

/** A game that was made from a view has no world, since its beginning is unknown. */
type MazeStart = Omit<Start<MazeTypes>, 'world'> & { world?: MazeTypes['world'] };

/** A maze game in memory. */
export class Maze {
  constructor(
    private readonly start: MazeStart,
    private readonly state: MazeState,
    private journal?: Journal<MazeTypes>,
  ) {}

  /** Plays a move, and returns its turn and the ghosts' replies. A blocked move changes nothing. */
  play(move: Move): Round['turns'] {
    const checked = checkMove(move);
    const at = this.state.moveCount;
    refuseIfFull(at);
    const round = new Round(this.state).play(checked);
    if (round.isBlocked) return round.turns;

    const { ghosts } = runToEnd(round.playGhosts(ghostStrategies[this.start.setup.ghostStrategy]));
    const entry = { type: 'move', move: checked, ghosts, at, side: 'player' } as const;
    this.journal = { entry, earlier: this.journal };
    return round.turns;
  }

  /** The API's `MazeGame`, less the fields of a saved game. Later moves do not change it. */
  view() {
    const { name, rulesVersion, setup } = this.start;
    const view = viewMaze(this.state, { ...setup });
    return Object.assign(view, { rows: [...view.rows], name, rulesVersion });
  }

  /** The board with `@` for the player and `%` for ghosts, over the score, as the API's text has it. */
  toString(): string {
    return mazeText(this.state);
  }

  /** An independent copy, in which the same moves have the same results. */
  clone(): Maze {
    return new Maze(this.start, this.state.clone(), this.journal);
  }

  /** The text of a save file, for `POST /v1/maze-games/import` or `loadMaze`. */
  save(): string {
    const { world } = this.start;
    if (world) return writeSave(mazeRules, { ...this.start, world }, this.state, this.journal);
    throw new Problem('invalid-request', 'a maze that was made from a view has no history to save');
  }
}

export function createMaze(settings: MazeSettings = {}): Maze {
  checkIsObject(settings);
  const { board, ...others } = settings;
  const request = validate(MazeGameRequest, others);
  if (request.boardId !== undefined && (board || request.boardId !== CLASSIC_BOARD.id)) {
    throw new Problem('board-not-found', 'only classic has an id here; give any other as board');
  }
  const screens = board === undefined ? CLASSIC : screensOf(board);
  const setup = resolveSetup(
    request,
    board ? { id: 'custom', name: 'Custom', screens } : CLASSIC_BOARD,
  );

  const beginning = { screens, seed: setup.seed, startScreen: setup.startScreen };
  const state = new MazeState(beginning);
  const { ghosts } = runToEnd(new Round(state).playGhosts(ghostStrategies[setup.ghostStrategy]));
  return new Maze({ ...startOf(setup), world: { ...beginning, opening: ghosts } }, state);
}

/** Reads a save file, of the server's or of `save()`. */
export function loadMaze(file: string | Uint8Array): Maze {
  const { start, state, journal } = readSave(MAZE_SAVE_FORMAT, file);
  return new Maze(start, state, journal);
}

export function startOf(setup: MazeTypes['setup']): MazeStart {
  return { rulesVersion: mazeRules.rulesVersion, name: setup.name, side: 'player', setup };
}

/** Validation costs many times what a move does, so it sees only what is not plainly a move. */
function checkMove(move: unknown): Move {
  if (MOVES.includes(move as Move)) return move as Move;
  return validate(MovesRequest, { move: move ?? null }).move as Move;
}
