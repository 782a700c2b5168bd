import { Competitor } from '../../../contest/standings/standings.dto.js';
import { ID } from '../../../engine/input/common.js';
import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiNumber,
  ApiObject,
  ApiString,
} from '../../../engine/input/fields.js';
import { ValidateInteger, ValidateString } from '../../../engine/input/validators.js';
import { pageOf, PageQuery } from '../../database/page.dto.js';
import { MAX_ATTEMPTS } from './tournament-request.dto.js';

export class TournamentGameQuery extends PageQuery {
  @ValidateString('Only the games of this entry.', { maxLength: 100, optional: true })
  entryId?: string;

  @ValidateString('Only this game, whatever its attempt.', {
    maxLength: 100,
    printable: true,
    optional: true,
  })
  gameId?: string;

  @ValidateInteger("The games of this attempt. Default: those of each entry's latest.", {
    min: 1,
    max: MAX_ATTEMPTS,
    optional: true,
  })
  attempt?: number;
}

class TournamentPlayer extends Competitor {
  @ApiString('`player` or `ghosts` in a maze; `red` or `blue` in a galaxy.', { example: 'player' })
  side!: string;

  @ApiEnum('How the game counts for this side.', {
    values: ['win', 'draw', 'loss'],
    optional: true,
  })
  result?: string;

  @ApiNumber("Where a bot plays the ghosts, this side's score: points, or from 0 to 1.", {
    optional: true,
  })
  score?: number;

  @ApiString("This side's part of the game's `note`.", { optional: true })
  note?: string;
}

export class TournamentGame {
  @ApiInteger('Which seed it is played on, from 0.', { example: 0 })
  seedIndex!: number;

  @ApiInteger("Which of the entry's attempts it belongs to, from 1.", { example: 1 })
  attempt!: number;

  @ApiObject('The two sides.', { type: TournamentPlayer, isArray: true })
  players!: TournamentPlayer[];

  @ApiEnum(
    'A game that had not begun when its time ended is `unplayed`. A `void` one is listed before the game that replaces it.',
    {
      values: ['pending', 'playing', 'finished', 'unplayed', 'void'],
      open: true,
    },
  )
  status!: string;

  @ApiBoolean('Whether it has a result that counts.', { example: false })
  counts!: boolean;

  @ApiString('For people to read: why it counts as it does, unless it was played to its end.', {
    optional: true,
  })
  reason?: string;

  @ApiString('The side for which it counts as won, or `draw` for neither. Null unless it counts.', {
    nullable: true,
    example: null,
  })
  winner!: string | null;

  @ApiInteger("The player's points in a finished maze.", { optional: true })
  score?: number;

  @ApiString("Why it ended, as in the game's own `endReason`.", { nullable: true, example: null })
  endReason!: string | null;

  @ApiString('Why a bot gave up. Only its sender sees it, and organisers who are not its rival.', {
    optional: true,
  })
  note?: string;

  @ApiString('Once it has begun, its id among the maze games or the galaxies.', {
    ...ID,
    optional: true,
  })
  gameId?: string;

  @ApiString(
    'A key to its replay that no entrant can replace, once it has ended. Organisers get it from the start. Their token, with or without it, also shows the names, and lets them export.',
    {
      optional: true,
    },
  )
  watchKey?: string;
}

export class TournamentGamePage extends pageOf(TournamentGame) {}
