import { ApiExtraModels, refs } from '@nestjs/swagger';
import { IsObject, MaxLength } from 'class-validator';
import type { Order } from '../../../engine/galaxy/index.js';
import { GalaxyReportDto } from '../../galaxies/dto/galaxy-report.dto.js';
import { GalaxyDto } from '../../galaxies/dto/galaxy.dto.js';
import { ORDER_LIST } from '../../../engine/galaxy/dto/order.dto.js';
import { MOMENT, WAIT_SECONDS } from '../../games/game.dto.js';
import { MazeGame } from '../../maze-games/dto/maze-game.dto.js';
import { MazeReport } from '../../maze-games/dto/maze-report.dto.js';
import { MovesRequest } from '../../../engine/maze/dto/moves.dto.js';
import type { Report } from '../../saves/feed/report.js';
import {
  ApiEnum,
  ApiField,
  ApiInteger,
  ApiObject,
  ApiString,
  ApiUnion,
} from '../../../engine/input/fields.js';
import {
  ValidateBoolean,
  ValidateField,
  ValidateInteger,
  ValidateNumber,
  ValidateString,
} from '../../../engine/input/validators.js';
import { ID, STATUS } from './tournament.dto.js';

const MAX_GAMES_AT_ONCE = 64;
const MAX_NOTE = 2000;

const ORDERS = { ...ORDER_LIST, optional: true };
const ANSWER_LIST = { isArray: true, maxItems: MAX_GAMES_AT_ONCE, optional: true };

export class TournamentAnswer extends MovesRequest {
  @ValidateString('The game.', { ...ID, maxLength: 100 })
  gameId!: string;

  @ValidateInteger('The `at` of the turn that this answers.', MOMENT)
  at!: number;

  // Each order is validated as it is given, so that a malformed one is skipped like a refused one.
  @ValidateField(
    ApiUnion('The orders of a galaxy turn, which then ends. Refused orders are skipped.', ORDERS),
    'an order',
    ORDERS,
    () => [],
  )
  orders?: Order[];

  @ValidateBoolean('True gives up the game.', { optional: true })
  resign?: boolean;

  @ValidateField(
    ApiField(
      'Why the bot gave up. Its entrant and the organiser see it once the game has ended.',
      { type: 'string', maxLength: MAX_NOTE },
      { optional: true },
    ),
    `text of up to ${MAX_NOTE} characters`,
    { optional: true },
    (options) => [MaxLength(MAX_NOTE, options)],
  )
  note?: string;
}

export class TournamentTurnsRequest {
  // Each answer is validated as it is played, so that a malformed one does not harm the others.
  @ValidateField(
    ApiObject('Answers to turns. Each has one of `move`, `moves`, `orders` and `resign`.', {
      type: TournamentAnswer,
      ...ANSWER_LIST,
    }),
    'an object',
    ANSWER_LIST,
    (each) => [IsObject(each)],
  )
  answers?: object[];

  @ValidateInteger('How many games you want under way at once. With 0, none begins. Default: 1.', {
    min: 0,
    max: MAX_GAMES_AT_ONCE,
    example: 1,
    optional: true,
  })
  limit?: number;

  @ValidateNumber('How long to wait for a turn that you have not been given yet. Default: 0.', {
    ...WAIT_SECONDS,
    optional: true,
  })
  waitSeconds?: number;
}

export class AnswerRefusal {
  @ApiString("`wrong-moment`, `blocked`, `invalid-request`, or a code of the game's own routes.", {
    example: 'wrong-moment',
  })
  code!: string;

  @ApiString('What was wrong, as a sentence.', { example: 'the game is at 13, not 12' })
  detail!: string;

  @ApiInteger('The place in `orders` or `moves`, if only that one was refused.', { optional: true })
  index?: number;
}

export class AnswerResult {
  @ApiString('The game.', ID)
  gameId!: string;

  @ApiObject('What was refused.', { type: AnswerRefusal, isArray: true, example: [] })
  refusals!: AnswerRefusal[];
}

@ApiExtraModels(MazeGame, GalaxyDto, MazeReport, GalaxyReportDto)
export class TournamentTurn {
  @ApiString('The game.', ID)
  gameId!: string;

  @ApiInteger("The game's `moveCount` or `cycle`. Send it back with the answer.", MOMENT)
  at!: number;

  @ApiInteger('The time until you forfeit: the rest of the turn, and your bank.', {
    example: 35_000,
  })
  msLeft!: number;

  @ApiField('The game, as its own route shows it to you.', { anyOf: refs(MazeGame, GalaxyDto) })
  game!: object;

  @ApiField(
    'Your reports since your last answer; the latest 500 at most.',
    { anyOf: refs(MazeReport, GalaxyReportDto) },
    { isArray: true, example: [] },
  )
  reports!: Report[];
}

export class TournamentTurns {
  @ApiObject('One result for each answer, in their order.', { type: AnswerResult, isArray: true })
  results!: AnswerResult[];

  @ApiObject('Every game that waits for you.', { type: TournamentTurn, isArray: true })
  turns!: TournamentTurn[];

  @ApiString('The ids of your games that have begun and not ended, whoever is on turn.', {
    ...ID,
    isArray: true,
  })
  underWay!: string[];

  @ApiInteger('Your unfinished games, begun or not.', { example: 60 })
  remaining!: number;

  @ApiEnum("The tournament's status.", { ...STATUS, example: 'running' })
  status!: string;
}
