import { Matches } from 'class-validator';
import { GAME_NAME, ID, MOMENT, SeedHidden } from '../../engine/input/common.js';
import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiObject,
  ApiString,
  TIMESTAMP,
} from '../../engine/input/fields.js';
import {
  TransformText,
  ValidateEnum,
  ValidateInteger,
  ValidateString,
} from '../../engine/input/validators.js';
import { PageQuery } from '../database/page.dto.js';

export const WAIT_SECONDS = { min: 0, max: 30, example: 10 };

export class MomentQuery {
  @ValidateInteger('Show the game as it was when it reached this `moveCount` or `cycle`.', {
    ...MOMENT,
    optional: true,
  })
  at?: number;
}

export class GameListQuery extends PageQuery {
  @ValidateString('Only games whose name contains this text, whatever its case and accents.', {
    maxLength: GAME_NAME.maxLength,
    optional: true,
  })
  @Matches(/^\P{Cc}*$/u, { message: 'must not contain control characters' })
  // An empty search box finds every game.
  @TransformText((text) => text || undefined)
  q?: string;

  @ValidateEnum('The time by which games are sorted, latest first. Default: `createdAt`.', {
    values: ['createdAt', 'updatedAt'],
    open: true,
    optional: true,
  })
  sort?: string;

  @ValidateString('List your games of this tournament. Without it, no such game is listed.', {
    maxLength: 100,
    printable: true,
    optional: true,
  })
  tournamentId?: string;
}

export class GameChanges {
  @ValidateString('Your name for the game. Each player has their own.', {
    ...GAME_NAME,
    optional: true,
  })
  name?: string;
}

export class ForkRequest {
  @ValidateInteger(
    'The `moveCount` or `cycle` to continue from. Default: the latest, before any resignation or forfeit.',
    { ...MOMENT, optional: true },
  )
  at?: number;

  @ValidateString("The new game's name. Default: the source's name.", {
    ...GAME_NAME,
    optional: true,
  })
  name?: string;
}

class Origin {
  @ApiEnum('How the game was created.', { values: ['new', 'fork', 'import'], open: true })
  kind!: string;

  @ApiString('The game that was forked.', { ...ID, optional: true })
  gameId?: string;

  @ApiInteger('The moment at which it was forked or imported.', { ...MOMENT, optional: true })
  at?: number;
}

class Participant {
  @ApiString('`player` or `ghosts` in a maze; `red` or `blue` in a galaxy.', { example: 'red' })
  side!: string;

  @ApiEnum('Who has the seat. An `open` seat is waiting for a player.', {
    values: ['person', 'computer', 'open'],
    open: true,
  })
  kind!: string;

  @ApiString(
    "A person's name, or their label in an `anonymous` tournament. In a game from an arena, the bot's name.",
    { example: 'Red Baron', nullable: true },
  )
  name!: string | null;

  @ApiBoolean('True once this side has given up a game that went on without it.', {
    optional: true,
  })
  gaveUp?: boolean;
}

/** What a list shows of a game of any kind. */
export class SummaryBase {
  @ApiString("The game's id.", ID)
  id!: string;

  @ApiString('Your name for the game. Each player has their own.', { example: 'My first game' })
  name!: string;

  @ApiInteger('Rises with every change to the game that is not hidden from you.', { example: 1 })
  version!: number;

  @ApiString('When the game was created.', TIMESTAMP)
  createdAt!: string;

  @ApiString('When it was last played. A new name or watch key does not count.', TIMESTAMP)
  updatedAt!: string;

  @ApiObject('Who plays.', { type: Participant, isArray: true })
  players!: Participant[];

  @ApiObject('How the game was created.', { type: Origin })
  origin!: Origin;

  @ApiString('The tournament that the game is part of.', { ...ID, optional: true })
  tournamentId?: string;

  @SeedHidden
  seedHidden?: boolean;
}

export class GameBase extends SummaryBase {
  @ApiString('Anybody who sends this as `?watchKey=` can see the game as you see it.', {
    example: 'smw_EXAMPLE',
  })
  watchKey!: string;

  @ApiInteger('The version of the rules that the game uses.', { example: 1 })
  rulesVersion!: number;
}
