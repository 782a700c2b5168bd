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

function shown(value: Values[keyof Values]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value ? JSON.stringify(value) : 'none';
}

/**
 * Says how a tournament or an entry was edited. It is empty if nothing differs.
 * @param endsAt what to call that field
 */
export function describeEdits(before: Values, after: Values, endsAt = FIELDS.endsAt): string {
  const words = { ...FIELDS, endsAt };
  return (Object.keys(FIELDS) as (keyof Values)[])
    .filter((field) => after[field] !== undefined && after[field] !== before[field])
    .map(
      (field) => `Changed ${words[field]} from ${shown(before[field])} to ${shown(after[field])}.`,
    )
    .join(' ');
}
