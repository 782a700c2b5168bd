import { IsObject } from 'class-validator';
import { Answer } from '../../../contest/answer.js';
import { MAX_LOG_LENGTH } from '../../../contest/debug/debug-parts.js';
import { MAX_GAMES_AT_ONCE } from '../../../contest/limits.js';
import { ID, MOMENT } from '../../../engine/input/common.js';
import {
  ApiEnum,
  ApiField,
  ApiInteger,
  ApiObject,
  ApiString,
  refTo,
} from '../../../engine/input/fields.js';
import {
  ValidateField,
  ValidateInteger,
  ValidateNumber,
  ValidateString,
} from '../../../engine/input/validators.js';
import { GAME_APIS } from '../../game-apis.js';
import { AnswerRefusal } from '../../games/debug/debug.dto.js';
import { WAIT_SECONDS } from '../../games/game.dto.js';
import type { Report } from '../../../engine/report.js';
import { STATUS } from './tournament.dto.js';

const ANSWER_LIST = { isArray: true, maxItems: MAX_GAMES_AT_ONCE, optional: true };

const VIEWS = GAME_APIS.map(({ view }) => view);
const REPORTS = GAME_APIS.map(({ report }) => report);

export class TournamentAnswer extends Answer {
  @ValidateString('The game.', { ...ID, maxLength: 100 })
  gameId!: string;

  @ValidateInteger('The `at` of the turn that this answers.', MOMENT)
  at!: number;

  @ValidateInteger(
    'The `turn` that this answers. After a catch, the ghosts may have two turns with one `at`, and then only this makes a repeat safe.',
    { ...MOMENT, optional: true },
  )
  turn?: number;

  @ValidateString(
    `What the bot printed in this turn. Its last ${MAX_LOG_LENGTH} characters are kept. An answer that has nothing else plays nothing, and may come after the game's end.`,
    { optional: true },
  )
  log?: string;
}

export class TournamentTurnsRequest {
  // Each answer is validated as it is played, so that a malformed one does not harm the others.
  @ValidateField(
    ApiObject(
      'Answers to turns. Each has one of `move`, `moves`, `ghosts`, `orders` and `resign`, or else only a `log`.',
      {
        type: TournamentAnswer,
        ...ANSWER_LIST,
      },
    ),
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

export class AnswerResult {
  @ApiString('The game.', ID)
  gameId!: string;

  @ApiObject('What was refused.', { type: AnswerRefusal, isArray: true, example: [] })
  refusals!: AnswerRefusal[];

  @ApiString("Why the answer's `debug` or `log` was dropped. It is there only if one was.", {
    example: 'debug must be an object',
    isArray: true,
    optional: true,
  })
  warnings?: string[];
}

export class TournamentTurn {
  @ApiString('The game.', ID)
  gameId!: string;

  @ApiInteger("The game's `moveCount` or `cycle`. Send it back with the answer.", MOMENT)
  at!: number;

  @ApiInteger('A number that is greater in each later turn of this game. Send it back too.', MOMENT)
  turn!: number;

  @ApiString('Your side, if you play the ghosts.', { example: 'ghosts', optional: true })
  you?: string;

  @ApiString('If you play the ghosts: those that your answer moves, in order.', {
    example: ['ghost2', 'ghost1'],
    isArray: true,
    optional: true,
  })
  toMove?: string[];

  @ApiInteger('The time until you forfeit: the rest of the turn, and your bank.', {
    max: Number.MAX_SAFE_INTEGER,
    example: 35_000,
  })
  msLeft!: number;

  @ApiField(
    'The game, as its own route shows it to you.',
    { anyOf: VIEWS.map(refTo) },
    { models: VIEWS },
  )
  game!: object;

  @ApiField(
    'Your reports since your last answer; the latest 500 at most.',
    { anyOf: REPORTS.map(refTo) },
    { isArray: true, example: [], models: REPORTS },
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
