import { ENTRY_NAME } from '../../../contest/setup.dto.js';
import { ID } from '../../../engine/input/common.js';
import { ApiBoolean, ApiEnum, ApiString, TIMESTAMP } from '../../../engine/input/fields.js';
import { ValidateString } from '../../../engine/input/validators.js';
import { pageOf } from '../../database/page.dto.js';

export const INVITE_CODE = { maxLength: 100, example: 'smi_EXAMPLE' };

export class Organiser {
  @ApiString("The player's id.", ID) playerId!: string;
  @ApiString("The player's name.", { example: 'Teacher' }) name!: string;
  @ApiBoolean('False for an assistant.', { example: true }) isOwner!: boolean;
}

export class OrganiserInvitation {
  @ValidateString('A code that makes one player an assistant.', INVITE_CODE)
  inviteCode!: string;
}

export const ACTIONS = [
  'start',
  'finish',
  'reopen',
  'edit',
  'add-entries',
  'edit-entry',
  'invite-entry',
  'reset-entry',
  'remove-entry',
  'invite-assistant',
  'join',
  'remove-assistant',
] as const;

class TournamentChange {
  @ApiString('When it was made.', TIMESTAMP) at!: string;
  @ApiString('Who made it.', ID) playerId!: string;
  @ApiString("That player's name.", { example: 'Teacher' }) playerName!: string;
  @ApiEnum('What kind of change it is.', { values: ACTIONS, open: true }) action!: string;
  @ApiString('The entry that was changed.', { ...ID, optional: true }) entryId?: string;
  @ApiString("That entry's name before.", { ...ENTRY_NAME, optional: true }) entryName?: string;

  @ApiString('What was changed, for people to read.', { example: 'Started the tournament.' })
  summary!: string;
}

export class TournamentChangePage extends pageOf(TournamentChange) {}
