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
import { INVITE_CODE, Organiser } from './organiser.dto.js';
import { SECRET_SHOWN, STANDINGS } from './tournament-request.dto.js';

export const STATUS = { values: ['open', 'running', 'finished'] };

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

  @ApiString('The name in the standings. It is the label if you may not see the name.', ENTRY_NAME)
  name!: string;

  @ApiString('With `anonymous` standings, what the other entrants see.', { optional: true })
  label?: string;

  @ApiString("For organisers: the student's id.", { optional: true })
  studentId?: string;

  @ApiString("For organisers: the student's e-mail address.", { optional: true })
  email?: string;

  @ApiString('For organisers and the entrant: when its extension ends.', {
    ...TIMESTAMP,
    optional: true,
  })
  endsAt?: string;

  @ApiInteger('The latest attempt that it has begun, from 1.', { example: 1 })
  attempt!: number;

  @ApiBoolean('Whether its time to play has ended.', { example: false })
  isOver!: boolean;

  @ApiBoolean('Whether a player has the entry.', { example: true })
  claimed!: boolean;

  @ApiString('For organisers: the one-time code that gives its holder this entry.', {
    ...INVITE_CODE,
    optional: true,
  })
  inviteCode?: string;
}

export class AddedEntries {
  @ApiObject('The new entries, in the order of the request.', { type: Entry, isArray: true })
  entries!: Entry[];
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

  @ApiBoolean('Whether it was ever started. If it finished unstarted, nobody is marked.', {
    example: false,
  })
  hasStarted!: boolean;

  @ApiString('When it was created.', TIMESTAMP)
  createdAt!: string;

  @ApiString('The deadline for all who have no extension.', { ...TIMESTAMP, optional: true })
  endsAt?: string;

  @ApiBoolean('Whether it was created with a roster.', { example: false })
  hasRoster!: boolean;

  @ApiEnum(STANDINGS.meaning, { values: STANDINGS.values, open: true })
  standings!: string;

  @ApiBoolean(SECRET_SHOWN, { example: true })
  secretShown!: boolean;

  @ApiInteger('How often each entrant may play it.', { example: 1 })
  attempts!: number;

  @ApiObject('How its games are played, with the defaults filled in.', {
    type: TournamentSetup,
  })
  setup!: TournamentSetup;

  @ApiObject('The entries, oldest first. Under labels, their order tells nothing.', {
    type: Entry,
    isArray: true,
  })
  entries!: Entry[];

  @ApiInteger('How many games these entries have to play.', { example: 60 })
  gamesTotal!: number;

  @ApiInteger("How many games have ended, in each entry's latest attempt.", { example: 0 })
  gamesFinished!: number;

  @ApiBoolean('Whether you are its owner or an assistant.', { example: true })
  isOrganiser!: boolean;

  @ApiBoolean('Whether you created it.', { example: true })
  isOwner!: boolean;

  @ApiObject('For organisers: the owner, and then the assistants.', {
    type: Organiser,
    isArray: true,
    optional: true,
  })
  organisers?: Organiser[];

  @ApiString('Your own entry, if you have one.', { ...ID, optional: true })
  yourEntryId?: string;

  @ApiString('The entry that the given `inviteCode` claims, if it is the code of one.', {
    ...ID,
    optional: true,
  })
  invitedEntryId?: string;

  @ApiString('For organisers: the code that lets anybody enter. With a roster there is none.', {
    ...INVITE_CODE,
    optional: true,
  })
  inviteCode?: string;

  @ApiString('For organisers: anybody who sends this as `?watchKey=` sees the standings.', {
    example: 'smw_EXAMPLE',
    optional: true,
  })
  watchKey?: string;

  @ApiString(
    'What the seeds come from. Only organisers see it, until it has finished with `secretShown`.',
    {
      optional: true,
    },
  )
  secret?: string;
}

export class TournamentPage extends pageOf(Tournament) {}
