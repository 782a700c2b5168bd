import { isObject, isString } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { reservedNames } from '../../contest/resolve-setup.js';
import type { TournamentSetup } from '../../contest/setup.dto.js';
import { nameKey } from '../../contest/tournament.js';
import { validate } from '../../engine/input/validate.js';
import { type Fault, faultAt, InvalidInput, quote } from '../../engine/refusal.js';
import { Student } from './dto/roster.dto.js';
import type { EntryRow } from './entities/entry.entity.js';
import { newEntry, newInviteCode } from './entries.js';
import type { Tournament } from './tournament.js';

const DETAILS = ['studentId', 'email'] as const;

/** Makes an entry with a code for each row of a roster, or throws a refusal that names every bad row. */
export function readRoster(
  { id, setup, entries: earlier }: Pick<Tournament, 'id' | 'setup' | 'entries'>,
  rows: unknown[],
): EntryRow[] {
  const added: EntryRow[] = [];
  const faults: Fault[] = [];
  for (const [index, row] of rows.entries()) {
    const entries = [...earlier, ...added];
    const student = readRow(`/roster/${index}`, row, faults);
    if (!student) continue;
    const { name, studentId = null, email = null } = student;
    const clash = findClash(setup, student, entries);
    if (clash) faults.push(faultAt(`/roster/${index}`, clash.problem));

    // Ids in the order of the roster would tell a class who has which label.
    const entryId = randomUUID();
    const isOwn = (key: string | null) => key && !entries.some(({ luck }) => luck === key);
    const luck = [studentId, name].find(isOwn) ?? entryId;
    const hadLuckOfId = Number(luck === studentId);
    const fields = { id: entryId, name, studentId, email, luck, hadLuckOfId };
    added.push(newEntry({ id, entries }, { ...fields, inviteCode: newInviteCode() }));
  }
  if (faults.length > 0) throw new InvalidInput(...faults);
  return added;
}

function readRow(place: string, row: unknown, faults: Fault[]): Student | undefined {
  if (!isString(row) && !isObject(row)) {
    faults.push(faultAt(place, 'must be a name, or {name, studentId, email}'));
    return undefined;
  }
  try {
    return validate(Student, isString(row) ? { name: row } : row);
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    for (const { pointer = '', detail } of error.errors) {
      const fault = faultAt(place, `is refused: ${detail}`);
      faults.push(isString(row) ? fault : { ...fault, pointer: place + pointer });
    }
    return undefined;
  }
}

/** Why a student could be taken for one of the others, if they could. */
export function findClash(setup: TournamentSetup, student: Student, others: readonly Student[]) {
  const isSame = (a?: string | null, b?: string | null) => !!a && !!b && nameKey(a) === nameKey(b);
  for (const field of DETAILS) {
    const holder = others.find((other) => isSame(other[field], student[field]));
    if (holder) return { field, problem: `repeats the ${field} of ${quote(holder.name)}` };
  }
  const canTellApart = (other: Student) => DETAILS.some((field) => other[field] && student[field]);
  const names = others.filter((other) => !canTellApart(other)).map(({ name }) => name);
  if (![...names, ...reservedNames(setup)].some((name) => isSame(name, student.name))) return;
  const problem = `repeats the name ${quote(student.name)}; two may share one only if both have an id, or both an e-mail`;
  return { field: 'name', problem };
}
