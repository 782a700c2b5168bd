import {
  ENTRY_NAME,
  FORMAT,
  GAME,
  TOURNAMENT_NAME,
  TournamentSetup,
} from '../../../contest/setup.dto.js';
import { ID } from '../../../engine/input/common.js';
import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiObject,
  ApiString,
  TIMESTAMP,
} from '../../../engine/input/fields.js';
import { ValidateString } from '../../../engine/input/validators.js';
import { pageOf } from '../../database/page.dto.js';

export const STATUS = { values: ['open', 'running', 'finished'] };

const INVITE_CODE = { maxLength: 100, example: 'smi_EXAMPLE' };

export class TournamentQuery {
  @ValidateString('An invite code, which lets you look before you enter.', {
    ...INVITE_CODE,
    optional: true,
  })
  inviteCode?: string;
}

export class EntryRequest {
  @ValidateString("The tournament's code, or that of one entry.", INVITE_CODE)
  inviteCode!: string;

  @ValidateString(
    "The name in the standings. Default: the player's. An entry that has its own code keeps its name.",
    { ...ENTRY_NAME, optional: true },
  )
  name?: string;
}

export class Entry {
  @ApiString("The entry's id.", ID)
  id!: string;

  @ApiString('The name in the standings.', ENTRY_NAME)
  name!: string;

  @ApiBoolean('Whether a player has the entry.', { example: true })
  claimed!: boolean;

  @ApiString('For the organiser: the one-time code that gives its holder this entry.', {
    ...INVITE_CODE,
    optional: true,
  })
  inviteCode?: string;
}

export class Tournament {
  @ApiString("The tournament's id.", ID)
  id!: string;

  @ApiString('The name to show.', TOURNAMENT_NAME)
  name!: string;

  @ApiEnum('Which game is played.', GAME)
  game!: string;

  @ApiEnum('Who plays whom.', FORMAT)
  format!: string;

  @ApiInteger('The version of the rules that all its games use.', { example: 2 })
  rulesVersion!: number;

  @ApiEnum('An `open` tournament takes entries, and waits for its organiser to start it.', STATUS)
  status!: string;

  @ApiString('When it was created.', TIMESTAMP)
  createdAt!: string;

  @ApiObject('The request that made it, with its defaults, and without its roster and secret.', {
    type: TournamentSetup,
  })
  setup!: TournamentSetup;

  @ApiObject('The entries, oldest first.', { type: Entry, isArray: true })
  entries!: Entry[];

  @ApiInteger('How many games these entries have to play.', { example: 60 })
  gamesTotal!: number;

  @ApiInteger('How many games have ended.', { example: 0 })
  gamesFinished!: number;

  @ApiBoolean('Whether you are its organiser.', { example: true })
  isOrganiser!: boolean;

  @ApiString('Your own entry, if you have one.', { ...ID, optional: true })
  yourEntryId?: string;

  @ApiString('The entry that the given `inviteCode` claims, if it is the code of one.', {
    ...ID,
    optional: true,
  })
  invitedEntryId?: string;

  @ApiString('For the organiser: the code that lets anybody enter. With a roster there is none.', {
    ...INVITE_CODE,
    optional: true,
  })
  inviteCode?: string;

  @ApiString('For the organiser: anybody who sends this as `?watchKey=` sees the standings.', {
    example: 'smw_EXAMPLE',
    optional: true,
  })
  watchKey?: string;

  @ApiString('What the seeds come from. Until the end, only the organiser sees it.', {
    optional: true,
  })
  secret?: string;
}

export class TournamentPage extends pageOf(Tournament) {}
