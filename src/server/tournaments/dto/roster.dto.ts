import { isIn, isString, Matches, ValidateBy } from 'class-validator';
import { ENTRY_NAME, MAX_ENTRANTS, ValidateTime } from '../../../contest/setup.dto.js';
import { ID } from '../../../engine/input/common.js';
import { ApiField, ApiString, refTo } from '../../../engine/input/fields.js';
import { TransformText, ValidateField, ValidateString } from '../../../engine/input/validators.js';
import { tidy } from '../../../gradebook/table.js';
import { MAX_PAGE } from '../../database/page.dto.js';

const Tidy = () => TransformText(tidy);
/** An empty cell of a spreadsheet counts as `null`. */
const TidyOrNull = () => TransformText((text) => tidy(text) || null);

const DETAIL = { printable: true, optional: true, nullable: true };

class StudentDetails {
  @TidyOrNull()
  @ValidateString("The student's id or number, as text. Only organisers see it.", {
    ...DETAIL,
    maxLength: 100,
    example: '00417',
  })
  studentId?: string | null;

  @TidyOrNull()
  @Matches(/^[^ @]+@[^ @]+$/, { message: 'must be an address such as ada@example.org' })
  @ValidateString("The student's e-mail address. Only organisers see it.", {
    ...DETAIL,
    maxLength: 254,
    example: 'ada@example.org',
  })
  email?: string | null;
}

export class Student extends StudentDetails {
  @Tidy()
  @ValidateString('Two students may share a name if their ids or e-mails differ.', ENTRY_NAME)
  name!: string;
}

/** The rows are checked by `readRoster`, which names every bad one. */
export function ValidateRoster(description: string, { optional = false } = {}) {
  const options = { isArray: true, minItems: 1, maxItems: MAX_ENTRANTS, optional };
  const row = { anyOf: [{ type: 'string', minLength: 1, maxLength: 100 }, refTo(Student)] };
  const described = ApiField(description, row, { ...options, models: [Student], example: 'Ada' });
  return ValidateField(described, 'a name or a student', options, () => []);
}

export class RosterRequest {
  @ValidateRoster('The students to add.')
  roster!: unknown[];
}

export class EntryPatch extends StudentDetails {
  @Tidy()
  @ValidateString('The name. No game changes with it.', { ...ENTRY_NAME, optional: true })
  name?: string;

  @ValidateTime(
    "An extension: this entry may play until then, or until the tournament's deadline if that is later. `null` takes it back.",
    { nullable: true },
  )
  endsAt?: string | null;
}

const GROUPS = ['all', 'forfeited'] as const;

export class ResetRequest {
  @ValidateField(
    ApiField(
      "Which games of the entry's latest attempt: `all`, those that it `forfeited`, or a list of ids.",
      {
        anyOf: [
          { type: 'string', enum: GROUPS },
          { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: MAX_PAGE },
        ],
      },
      { example: 'forfeited' },
    ),
    `all, forfeited, or a list of 1 to ${MAX_PAGE} game ids`,
    {},
    (options) => [ValidateBy({ name: 'isGames', validator: { validate: isGames } }, options)],
  )
  games!: (typeof GROUPS)[number] | string[];
}

function isGames(games: unknown): boolean {
  if (!Array.isArray(games)) return isIn(games, GROUPS);
  return games.length > 0 && games.length <= MAX_PAGE && games.every(isString);
}

export class ResetResult {
  @ApiString('The games that are now void.', { ...ID, isArray: true })
  voided!: string[];
}
