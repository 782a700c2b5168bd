import type { Student } from './gradebook.js';
import { tidy } from './table.js';

export interface Mark {
  id?: string;
  email?: string;
  /** As "First Last", "Last, First", or the `lastfirst` of Canvas's file names. */
  name?: string;
  points: number;
}

export interface Unmatched {
  mark: Mark;
  /** A sentence for the teacher. */
  why: string;
}

const fold = (text = ''): string => tidy(text).normalize('NFKC').toLowerCase();

/** A name as "first last", without the punctuation that file names lose. */
function spokenName(name = ''): string {
  const ordered = fold(name).replace(/^([^,]*),(.*)$/, '$2 $1');
  return tidy(ordered.replaceAll('-', ' ').replaceAll(/\p{P}/gu, ''));
}

/** A name's letters in the order written and without accents, as in `lastfirst`. */
export const lettersOf = (name = ''): string =>
  fold(name)
    .normalize('NFD')
    .replaceAll(/[^\p{L}\p{M}\p{N}]|(?<=\p{sc=Latin})\p{M}+/gu, '');

/** Returns a search for the students who have a key. */
function indexBy(students: Student[], keysOf: (student: Student) => string[]) {
  const index = new Map<string, Student[]>();
  for (const student of students) {
    for (const key of new Set(keysOf(student).filter(Boolean))) {
      index.set(key, [...(index.get(key) ?? []), student]);
    }
  }
  return (key: string) => index.get(key) ?? [];
}

/** Whether both sides have a value and they differ, beyond the zeros that a spreadsheet drops. */
function differs(value: string | undefined, known: string[]): boolean {
  const bare = (text?: string) => fold(text).replace(/^0+(?=.)/, '');
  return bare(value) !== '' && known.length > 0 && !known.map(bare).includes(bare(value));
}

/** Returns a search for a mark's student, which gives the reason where there is not exactly one. */
function searchAmong(students: Student[]): (mark: Mark) => Student | string {
  const withId = indexBy(students, ({ ids }) => ids.map(fold));
  const withEmail = indexBy(students, ({ emails }) => emails.map(fold));
  const withName = indexBy(students, ({ name }) => [spokenName(name)]);
  const withLetters = indexBy(students, ({ name }) => [lettersOf(name)]);

  return ({ id, email, name }) => {
    const isOneWord = !/[\s,]/.test(fold(name));
    const namesakes = isOneWord ? withLetters(lettersOf(name)) : withName(spokenName(name));
    const byName = namesakes.filter(
      (each) => !differs(id, each.ids) && !differs(email, each.emails),
    );
    const [byId, byEmail] = [withId(fold(id)), withEmail(fold(email))];
    const conflict = conflictIn({ id: byId, 'e-mail': byEmail, name: namesakes });
    if (conflict) return conflict;
    const hits = [byId, byEmail, byName].filter((hit) => hit.length > 0);
    if (hits.length === 0) {
      return namesakes.length > 0
        ? `The gradebook has this name in ${rowsOf(namesakes)}, but with another id or e-mail.`
        : 'The gradebook has no such student.';
    }
    // The first kind of match decides. A later kind only chooses among those that it found.
    const found = hits.reduce((best, hit) => {
      const both = best.filter((student) => hit.includes(student));
      return both.length > 0 ? both : best;
    });
    return found.length === 1 && found[0] ? found[0] : `It could be any of ${rowsOf(found)}.`;
  };
}

/** Says so if the first two kinds of match that fit anybody have no student in common. */
function conflictIn(hits: Record<string, Student[]>): string | undefined {
  const [first, second] = Object.entries(hits).filter(([, hit]) => hit.length > 0);
  if (!first || !second || first[1].some((student) => second[1].includes(student)))
    return undefined;
  return `Its ${first[0]} fits ${rowsOf(first[1])}, but its ${second[0]} fits ${rowsOf(second[1])}.`;
}

const rowsOf = (students: Student[]): string =>
  `${students.length > 1 ? 'rows' : 'row'} ${students.map(({ row }) => row.number).join(', ')}`;

/** Matches by id, then e-mail, then name. A mark that is in any doubt is left unmatched. */
export function matchMarks(students: Student[], marks: Mark[]) {
  const found = marks.map(searchAmong(students));
  const matched = new Map<Student, Mark>();
  const unmatched: Unmatched[] = [];
  marks.forEach((mark, index) => {
    const student = found[index] as Student | string;
    if (typeof student === 'string') unmatched.push({ mark, why: student });
    else if (found.indexOf(student) === found.lastIndexOf(student)) matched.set(student, mark);
    else unmatched.push({ mark, why: `Another mark also fits ${rowsOf([student])}.` });
  });
  return { matched, unmatched };
}
