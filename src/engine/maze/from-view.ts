import type { Position } from '../definition.js';
import { MOMENT, SEED } from '../input/common.js';
import { checkIsObject } from '../input/json-limits.js';
import type { Point } from '../input/point.dto.js';
import { validate, withoutUndefined } from '../input/validate.js';
import {
  ValidateEnum,
  ValidateInteger,
  ValidateObject,
  ValidateString,
} from '../input/validators.js';
import { faultAt, gameOver, InvalidInput } from '../refusal.js';
import { seedFields } from '../seed.js';
import { runToEnd } from '../steps.js';
import { screensProblem } from './board/index.js';
import { MazeGameSetup, SCREEN_NUMBER, STRATEGY } from './dto/setup.dto.js';
import { MAZE_STATUSES } from './events.js';
import { ghostStrategies } from './ghosts/strategies.js';
import { Maze, type MazeSetup } from './maze.js';
import { Round } from './round.js';
import { BOT } from './seats.js';
import { packGone } from './snapshot.js';
import { type Actor, ACTORS } from './turn.js';
import type { MazeTypes } from './types.js';

class Cell {
  @ValidateInteger('The column.', { min: 0 }) x!: number;
  @ValidateInteger('The row.', { min: 0 }) y!: number;
}

/** The fields of a view that say how a game stands. */
class ViewedPosition {
  @ValidateEnum('Whether it has ended.', { values: MAZE_STATUSES }) status!: string;
  @ValidateInteger("The player's moves so far.", MOMENT) moveCount!: number;
  @ValidateInteger('The current screen.', SCREEN_NUMBER) screen!: number;
  @ValidateInteger('Points so far.', { min: 0 }) score!: number;
  @ValidateInteger('Lives left.', { min: 0 }) lives!: number;
  @ValidateEnum('The order of turns.', { values: ACTORS, isArray: true }) turnOrder!: string[];
  @ValidateObject('Where the player stands.', { type: Cell }) player!: Point;
  @ValidateObject('Where the ghosts stand.', {
    type: Cell,
    isArray: true,
    maxItems: ACTORS.length - 1,
  })
  ghosts!: Point[];
  @ValidateString('The terrain.', { isArray: true }) rows!: readonly string[];
}

export type MazePosition = ViewedPosition & { toMove?: readonly string[] };
export type MazeViewInput = MazePosition & { setup: object; you?: string };

class Guesses {
  @ValidateInteger('The seed to play on with.', { ...SEED, optional: true })
  seed?: number;

  @ValidateEnum('How the ghosts hunt from here.', { ...STRATEGY, optional: true })
  ghostStrategy?: MazeGameSetup['ghostStrategy'];
}

export function positionFromView(
  rulesVersion: number,
  given: unknown,
  guesses: unknown,
): Pick<Position<MazeTypes>, 'start' | 'state'> {
  const view = given as MazeViewInput;
  const position = checkPosition(view);
  const shown = { ...view.setup, seedHidden: undefined };
  const { seedKey, ...known } = validate(MazeGameSetup, withoutUndefined(shown));
  const guessed = validate(Guesses, withoutUndefined(guesses));
  const luck = seedFields(guessed.seed ?? seedKey ?? known.seed);
  const toMove = firstToMove(view.toMove);
  // A player cannot know what a bot's ghosts will do, so it searches against the default ones.
  const isGuessDue = known.ghostStrategy === BOT && view.you !== 'ghosts' && toMove === 'player';
  const { ghostStrategy = isGuessDue ? 'pack' : known.ghostStrategy } = guessed;
  const ghostsHaveSeat = ghostStrategy === BOT;
  const { playerStrategy, maxMoves, ...common } = known;
  const setup = { ...(ghostsHaveSeat ? known : common), ghostStrategy, ...luck };
  const { world, state } = mazeAt(position, { ...luck, ghostsHaveSeat }, toMove);
  if (!ghostsHaveSeat) runToEnd(new Round(state).playGhosts(ghostStrategies[ghostStrategy]));
  return { start: { rulesVersion, setup, world }, state };
}

/** @param names a name or a list of them. The list is empty on the player's turn. */
export const firstToMove = (names: string | readonly string[] = []): string =>
  [names].flat()[0] ?? 'player';

/** The game ends with the screen that is shown, since a view holds no other. */
export function mazeAt(
  position: MazePosition,
  settings: Omit<MazeSetup, 'screens' | 'startScreen'>,
  toMove: string,
) {
  const { moveCount, screen, score, lives, turnOrder, player, ghosts, rows } = position;
  if (!turnOrder.includes(toMove)) {
    throw new InvalidInput(faultAt('/toMove', `must be one of ${turnOrder.join(', ')}`));
  }
  const terrain = [...rows];
  const width = terrain[0]?.length ?? 0;
  const order = turnOrder.map((actor) => ACTORS.indexOf(actor as Actor));
  const screens = Array.from({ length: screen }, () => terrain);
  const world = { screens, ...settings, startScreen: screen, opening: [] };
  const state = Maze.restore(world, {
    screen,
    moveCount,
    turnCount: moveCount * order.length,
    score,
    lives,
    endReason: null,
    order,
    next: turnOrder.indexOf(toMove),
    cells: [player, ...ghosts].map(({ x, y }) => y * width + x),
    gone: packGone(terrain, terrain),
  });
  return { world, state };
}

export function checkPosition(view: ViewedPosition): ViewedPosition {
  checkIsObject(view);
  const { status, moveCount, screen, score, lives, turnOrder, player, ghosts, rows } = view;
  const fields = { status, moveCount, screen, score, lives, turnOrder, player, ghosts, rows };
  const position = validate(ViewedPosition, fields);
  if (status !== 'playing' || lives === 0) throw gameOver();
  const detail = screensProblem([rows]);
  if (detail) throw new InvalidInput({ pointer: '/rows', detail });
  if ([player, ...ghosts].some(({ x, y }) => rows[y]?.[x] === undefined)) {
    throw new InvalidInput({ pointer: '/rows', detail: 'the player or a ghost is off the board' });
  }
  const actors = ACTORS.slice(0, ghosts.length + 1);
  if (
    turnOrder.length !== ghosts.length + 1 ||
    !actors.every((actor) => turnOrder.includes(actor))
  ) {
    const detail = 'turnOrder must name the player and each ghost once';
    throw new InvalidInput({ pointer: '/turnOrder', detail });
  }
  return position;
}
