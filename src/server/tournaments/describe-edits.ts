import type { EntryPatch } from './dto/roster.dto.js';
import type { TournamentPatch } from './dto/tournament-request.dto.js';

type Values = EntryPatch & TournamentPatch;

const FIELDS: Record<keyof Values, string> = {
  name: 'the name',
  studentId: 'the student id',
  email: 'the e-mail',
  endsAt: 'the deadline',
  standings: 'the standings',
  secretShown: 'showing the secret',
};

const shown = (value: Values[keyof Values]): string =>
  typeof value === 'string'
    ? JSON.stringify(value)
    : value
      ? 'yes'
      : value === false
        ? 'no'
        : 'none';

/** Says how a tournament or an entry was edited. It is empty if nothing differs. */
export function describeEdits(before: Values, after: Values): string {
  return (Object.keys(FIELDS) as (keyof Values)[])
    .filter((field) => after[field] !== undefined && after[field] !== before[field])
    .map(
      (field) => `Changed ${FIELDS[field]} from ${shown(before[field])} to ${shown(after[field])}.`,
    )
    .join(' ');
}
