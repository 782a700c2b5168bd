import { Competitor } from '../../../contest/standings/standings.dto.js';
import { ID } from '../../../engine/input/common.js';
import {
  ApiEnum,
  ApiInteger,
  ApiNumber,
  ApiObject,
  ApiString,
} from '../../../engine/input/fields.js';
import { ValidateString } from '../../../engine/input/validators.js';
import { pageOf, PageQuery } from '../../database/page.dto.js';

export class TournamentGameQuery extends PageQuery {
  @ValidateString('Only the games of this entry.', { maxLength: 100, optional: true })
  entryId?: string;
}

class TournamentPlayer extends Competitor {
  @ApiString('`player` or `ghosts` in a maze; `red` or `blue` in a galaxy.', { example: 'player' })
  side!: string;

  @ApiEnum('How the game ended for this side.', { values: ['win', 'draw', 'loss'], optional: true })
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

  @ApiObject('The two sides.', { type: TournamentPlayer, isArray: true })
  players!: TournamentPlayer[];

  @ApiEnum('A game that had not begun when the tournament finished is `unplayed`.', {
    values: ['pending', 'playing', 'finished', 'unplayed'],
    open: true,
  })
  status!: string;

  @ApiString('The side that won, or `draw` if neither did. Null until the game has ended.', {
    nullable: true,
    example: null,
  })
  winner!: string | null;

  @ApiInteger("The player's points in a finished maze.", { optional: true })
  score?: number;

  @ApiString("Why it ended, as in the game's own `endReason`.", { nullable: true, example: null })
  endReason!: string | null;

  @ApiString('Why a bot gave up. Only its entrant and the organiser see it.', { optional: true })
  note?: string;

  @ApiString('Once it has begun, its id among the maze games or the galaxies.', {
    ...ID,
    optional: true,
  })
  gameId?: string;

  @ApiString('Once it has ended, a key to its replay that no entrant can replace.', {
    optional: true,
  })
  watchKey?: string;
}

export class TournamentGamePage extends pageOf(TournamentGame) {}
