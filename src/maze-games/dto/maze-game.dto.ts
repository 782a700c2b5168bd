import { ROWS } from '../../boards/board.dto.js';
import { BOARD_LIMITS } from '../../engine/maze/board/index.js';
import { GHOST_STRATEGIES, MAZE_END_REASONS, MAZE_STATUSES } from '../../engine/maze/index.js';
import type { GhostStrategyName } from '../../engine/maze/index.js';
import { pageOf, PageQuery } from '../../http/paging.js';
import { Field, Optional, type Dto } from '../../http/schema/fields.js';
import { Point } from '../../http/schema/point.dto.js';
import {
  choice,
  flag,
  integer,
  listOf,
  nullable,
  object,
  openChoice,
  text,
} from '../../http/schema/shapes.js';
import { GAME_NAME, GameBase, SEED, SummaryBase } from '../../saves/api/game.dto.js';
import { ACTOR, MOVE } from './turn.dto.js';

const BOARD_ID = text('classic', 100);
const STRATEGY = openChoice(GHOST_STRATEGIES, 'pack');
const STATUS = choice(MAZE_STATUSES);

export const SCREEN_NUMBER = integer(1, { min: 1, max: BOARD_LIMITS.maxScreens });

export class MazeGameRequest {
  @Optional("Default: the board's name.", GAME_NAME)
  name?: string;

  @Optional('Default: `classic`.', BOARD_ID)
  boardId?: string;

  @Optional('The same seed and moves give the same game. Default: a random one.', SEED)
  seed?: number;

  @Optional('From easy to hard: `random`, `chase`, `pack`. Default: `pack`.', STRATEGY)
  ghostStrategy?: GhostStrategyName;

  @Optional('Each screen after the first adds a ghost, up to four. Default: 1.', SCREEN_NUMBER)
  startScreen?: number;
}

export class MazeGameSetup {
  @Field('The name that the game began with.', GAME_NAME)
  name!: string;

  @Field('The board, of which the game has its own copy.', BOARD_ID)
  boardId!: string;

  @Field('It decides the turn orders and where portals lead.', SEED)
  seed!: number;

  @Field('How the ghosts hunt.', STRATEGY)
  ghostStrategy!: GhostStrategyName;

  @Field('The screen that it began on.', SCREEN_NUMBER)
  startScreen!: number;
}

export class MazeGameQuery extends PageQuery {
  @Optional('Only games with this status.', STATUS)
  status?: string;
}

/** Adds what a list and a game alike show of a maze. */
function withStanding<Base extends object>(base: Dto<Base>) {
  class Standing extends (base as Dto) {
    @Field('Whether the game goes on.', STATUS)
    status!: string;

    @Field('The board that it began from.', BOARD_ID)
    boardId!: string;

    @Field('How the ghosts hunt.', STRATEGY)
    ghostStrategy!: string;

    @Field("The player's moves and passes so far. Blocked moves do not count.", integer(1))
    moveCount!: number;

    @Field('The present screen, from 1.', integer(1))
    screen!: number;

    @Field('How many screens the board has.', integer(6))
    screenCount!: number;

    @Field('Points so far.', integer(10))
    score!: number;

    @Field('Lives left.', integer(3))
    lives!: number;
  }
  return Standing as Dto<Base & Standing>;
}

class MazeGameSummary extends withStanding(SummaryBase) {}

export class MazeGamePage extends pageOf(MazeGameSummary) {}

export class MazeGame extends withStanding(GameBase) {
  @Field('The request that made the game, with its defaults filled in.', object(MazeGameSetup))
  setup!: MazeGameSetup;

  @Field('It decides the turn orders and where portals lead.', SEED)
  seed!: number;

  @Field('Why the game ended.', nullable(openChoice(MAZE_END_REASONS), () => null))
  endReason!: string | null;

  @Field('Cookies left on this screen.', integer(3))
  cookiesLeft!: number;

  @Field('False when spent portals or walls keep some cookie from the player.', flag(true))
  cookiesReachable!: boolean;

  @Field('The moves that no wall blocks.', listOf(MOVE, {}, ['down', 'right', 'pass']))
  legalMoves!: string[];

  @Field('The order of turns on this screen.', listOf(ACTOR))
  turnOrder!: string[];

  @Field('Where the player stands.', object(Point))
  player!: Point;

  @Field('Where `ghost1` and the others stand.', listOf(object(Point), {}, []))
  ghosts!: Point[];

  @Field('The terrain, without characters: `#` wall, `*` cookie, `&` portal.', ROWS)
  rows!: readonly string[];
}
