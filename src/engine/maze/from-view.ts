import { ACTORS, Maze as MazeState, MAZE_STATUSES } from './index.js';
import { screensProblem } from './board/index.js';
import { packGone } from './snapshot.js';
import { PLAYER, type Actor, type Point } from './turn.js';
import { gameOver, Problem } from '../../server/errors/problem.js';
import { MOMENT } from '../../server/games/game.dto.js';
import { MazeGameSetup, SCREEN_NUMBER } from '../../server/maze-games/dto/maze-game.dto.js';
import { checkIsObject } from '../input/json-limits.js';
import { validate } from '../input/validate.js';
import {
  ValidateEnum,
  ValidateInteger,
  ValidateObject,
  ValidateString,
} from '../input/validators.js';
import { Guesses, withoutUndefined } from '../galaxy/dto/library.dto.js';
import { Maze, startOf, type MazeSettings } from './library.js';

class Cell {
  @ValidateInteger('The column.', { min: 0 }) x!: number;
  @ValidateInteger('The row.', { min: 0 }) y!: number;
}

/** The fields of a view that say how a game stands. */
class Position {
  @ValidateEnum('Whether it has ended.', { values: MAZE_STATUSES }) status!: string;
  @ValidateInteger("The player's moves so far.", MOMENT) moveCount!: number;
  @ValidateInteger('The current screen.', SCREEN_NUMBER) screen!: number;
  @ValidateInteger('Points so far.', { min: 0 }) score!: number;
  @ValidateInteger('Lives left.', { min: 0 }) lives!: number;
  @ValidateEnum('The order of turns.', { values: ACTORS, isArray: true }) turnOrder!: string[];
  @ValidateObject('Where the player stands.', { type: Cell }) player!: Point;
  @ValidateObject('Where the ghosts stand.', { type: Cell, isArray: true }) ghosts!: Point[];
  @ValidateString('The terrain.', { isArray: true }) rows!: readonly string[];
}

/**
 * Makes a game to search in from a view, such as a tournament gives a bot. It ends with the screen
 * that is shown, since a view holds no other. Portals and ghosts draw on a seed that is only a guess.
 */
export function mazeFromView(
  view: Position & { setup: object },
  guesses: Pick<MazeSettings, 'seed' | 'ghostStrategy'> = {},
): Maze {
  const { moveCount, screen, score, lives, turnOrder, player, ghosts, rows } = checkPosition(view);
  const shown = { ...view.setup, seedHidden: undefined };
  const setup = {
    ...validate(MazeGameSetup, withoutUndefined(shown)),
    ...validate(Guesses, withoutUndefined(guesses)),
  };
  const terrain = [...rows];
  const width = terrain[0]?.length ?? 0;
  const order = turnOrder.map((actor) => ACTORS.indexOf(actor as Actor));
  const screens = Array.from({ length: screen }, () => terrain);
  const state = MazeState.restore(
    { screens, seed: setup.seed, startScreen: screen },
    {
      screen,
      moveCount,
      turnCount: moveCount * order.length,
      score,
      lives,
      endReason: null,
      order,
      next: order.indexOf(PLAYER),
      cells: [player, ...ghosts].map(({ x, y }) => y * width + x),
      gone: packGone(terrain, terrain),
    },
  );
  return new Maze(startOf(setup), state);
}

function checkPosition(view: Position): Position {
  checkIsObject(view);
  const { status, moveCount, screen, score, lives, turnOrder, player, ghosts, rows } = view;
  const fields = { status, moveCount, screen, score, lives, turnOrder, player, ghosts, rows };
  const position = validate(Position, fields);
  if (status !== 'playing' || lives === 0) throw gameOver();
  const detail = screensProblem([rows]);
  if (detail) throw Problem.invalid({ pointer: '/rows', detail });
  if ([player, ...ghosts].some(({ x, y }) => rows[y]?.[x] === undefined)) {
    throw Problem.invalid({ pointer: '/rows', detail: 'the player or a ghost is off the board' });
  }
  const actors = ACTORS.slice(0, ghosts.length + 1);
  if (
    turnOrder.length !== ghosts.length + 1 ||
    !actors.every((actor) => turnOrder.includes(actor))
  ) {
    const detail = 'turnOrder must name the player and each ghost once';
    throw Problem.invalid({ pointer: '/turnOrder', detail });
  }
  return position;
}
