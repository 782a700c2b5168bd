import { SetupRequest, TOURNAMENT_NAME, ValidateTime } from '../../../contest/setup.dto.js';
import {
  ValidateBoolean,
  ValidateEnum,
  ValidateInteger,
  ValidateString,
} from '../../../engine/input/validators.js';
import type { TournamentRow } from '../entities/tournament.entity.js';
import { ValidateRoster } from './roster.dto.js';

export const MAX_ATTEMPTS = 1000;

export const STANDINGS = {
  meaning: 'If `anonymous`, all but organisers see the other entrants under labels.',
  values: ['named', 'anonymous'],
};
export const SECRET_SHOWN =
  'Whether the secret, the seeds, export and fork are open to all once it has finished.';

export class TournamentRequest extends SetupRequest {
  @ValidateRoster(
    'Makes an entry with a one-time code for each row, in place of one code for all.',
    {
      optional: true,
    },
  )
  roster?: unknown[];

  @ValidateEnum(`${STANDINGS.meaning} Default: \`anonymous\` with a roster, and else \`named\`.`, {
    values: STANDINGS.values,
    optional: true,
  })
  standings?: TournamentRow['standings'];

  @ValidateBoolean(`${SECRET_SHOWN} Default: only without a roster.`, { optional: true })
  secretShown?: boolean;

  @ValidateInteger('In a gauntlet, how often each entrant may play it, on new seeds. Default: 1.', {
    min: 1,
    max: MAX_ATTEMPTS,
    optional: true,
  })
  attempts?: number;
}

export class TournamentPatch {
  @ValidateString('The name to show.', { ...TOURNAMENT_NAME, optional: true })
  name?: string;

  @ValidateTime('The new deadline, or `null` for none.', { nullable: true })
  endsAt?: string | null;

  @ValidateEnum(STANDINGS.meaning, { values: STANDINGS.values, optional: true })
  standings?: TournamentRow['standings'];

  @ValidateBoolean(SECRET_SHOWN, { optional: true })
  secretShown?: boolean;
}

export class ReopenRequest {
  @ValidateTime('The new deadline. Default: the old one if it is still to come, and else none.')
  endsAt?: string;
}
