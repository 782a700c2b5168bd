import { SEED } from '../../../engine/input/common.js';
import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiObject,
  ApiString,
  type Dto,
  TIMESTAMP,
} from '../../../engine/input/fields.js';
import { Point } from '../../../engine/input/point.dto.js';
import { ValidateEnum } from '../../../engine/input/validators.js';
import { MOVE } from '../../../engine/maze/dto/moves.dto.js';
import { MAZE_REPORTS } from '../../../engine/maze/dto/report.dto.js';
import { BOARD_ID, MazeGameSetup, STRATEGY } from '../../../engine/maze/dto/setup.dto.js';
import { ACTOR, ROWS, Turn } from '../../../engine/maze/dto/turn.dto.js';
import { MAZE_END_REASONS, MAZE_STATUSES } from '../../../engine/maze/index.js';
import { SIDES } from '../../../engine/maze/seats.js';
import { pageOf } from '../../database/page.dto.js';
import { GameBase, GameListQuery, SummaryBase } from '../../games/game.dto.js';
import { reportPageOf, reportWith } from '../../saves/feed/report.dto.js';

const STATUS = { values: MAZE_STATUSES };

export class MazeGameQuery extends GameListQuery {
  @ValidateEnum('Only games with this status.', { ...STATUS, optional: true })
  status?: string;
}

/** Adds the fields that both a maze game and its summary in a list have. */
function withProgress<Base extends object>(base: Dto<Base>) {
  class Progress extends (base as Dto) {
    @ApiEnum('Whether the game is still being played, or how it ended.', STATUS)
    status!: string;

    @ApiString('The board that it began from.', BOARD_ID)
    boardId!: string;

    @ApiEnum('How the ghosts hunt. With `bot`, they have a seat of their own.', STRATEGY)
    ghostStrategy!: string;

    @ApiInteger("The player's moves and passes so far. Blocked moves do not count.", { example: 1 })
    moveCount!: number;

    @ApiInteger('The current screen, from 1.', { example: 1 })
    screen!: number;

    @ApiInteger('How many screens the board has.', { example: 6 })
    screenCount!: number;

    @ApiInteger('Points so far.', { example: 10 })
    score!: number;

    @ApiInteger('Lives left.', { example: 3 })
    lives!: number;

    @ApiInteger('It decides the turn orders and where portals lead.', SEED)
    seed!: number;

    @ApiEnum('Why the game ended.', {
      values: MAZE_END_REASONS,
      open: true,
      nullable: true,
      example: null,
    })
    endReason!: string | null;
  }
  return Progress as Dto<Base & Progress>;
}

class MazeGameSummary extends withProgress(SummaryBase) {}

export class MazeGamePage extends pageOf(MazeGameSummary) {}

export class MazeGame extends withProgress(GameBase) {
  @ApiObject('The request that made the game, with its defaults filled in.', {
    type: MazeGameSetup,
  })
  setup!: MazeGameSetup;

  @ApiInteger('Cookies left on this screen.', { example: 3 })
  cookiesLeft!: number;

  @ApiBoolean(
    'False if the player can no longer reach every cookie, because of walls or used portals.',
    { example: true },
  )
  cookiesReachable!: boolean;

  @ApiEnum('The moves that no wall blocks.', {
    ...MOVE,
    isArray: true,
    example: ['down', 'right', 'pass'],
  })
  legalMoves!: string[];

  @ApiEnum('The order of turns on this screen.', { ...ACTOR, isArray: true })
  turnOrder!: string[];

  @ApiEnum('Your side, if the `ghostStrategy` is `bot`.', { values: SIDES, optional: true })
  you?: string;

  @ApiEnum(
    "If the `ghostStrategy` is `bot`: the ghosts that move before the player's next turn, in order.",
    { ...ACTOR, isArray: true, optional: true },
  )
  toMove?: string[];

  @ApiObject('Where the player stands.', { type: Point })
  player!: Point;

  @ApiObject('Where `ghost1` and the others stand.', { type: Point, isArray: true, example: [] })
  ghosts!: Point[];

  @ApiString('The terrain, without characters: `#` wall, `*` cookie, `&` portal.', ROWS)
  rows!: readonly string[];

  @ApiString('In a tournament: when the side on turn will forfeit, unless it moves first.', {
    ...TIMESTAMP,
    optional: true,
  })
  forfeitAt?: string;
}

export class MovesResult {
  @ApiObject("Every character's turns, in the order of play.", { type: Turn, isArray: true })
  turns!: Turn[];

  @ApiObject('The game as it now is.', { type: MazeGame })
  game!: MazeGame;
}

export class MazeReport extends reportWith(
  MAZE_REPORTS,
  'Screen 1 begins, with 4 cookies and no ghosts.',
) {}

export class MazeReportPage extends reportPageOf(MazeReport) {}
