import { Refusal } from '../../api/Refusal.js';
import { isolated, sentence } from '../../ui/words.js';
import { readRoster, type RosterDraft, type RosterRow } from './read-roster.js';

const lineFor = ({ number, student: { name } }: RosterRow, problem: string): string =>
  `Row ${number}${name && ` (${isolated(name)})`}: ${problem}`;

/** Sends a roster's students. If it is refused, the error has a line for each bad row. */
export async function sendRoster<Result>(
  draft: RosterDraft,
  send: (students: RosterRow['student'][]) => Promise<Result>,
): Promise<Result> {
  const { rows } = readRoster(draft);
  if (!rows.some(({ student }) => student.name)) {
    throw new Error('The roster has no names. Paste some, or choose the column that has them.');
  }
  const problems = rows.flatMap((row) => (row.problem ? lineFor(row, row.problem) : []));
  if (problems.length > 0) throw new Error(problems.join('\n'));

  return send(rows.map(({ student }) => student)).catch((error: unknown) => {
    const causes = error instanceof Refusal ? (error.problem.errors ?? []) : [];
    const lines = causes.flatMap(({ pointer = '', detail }) => {
      const row = rows[Number(/^\/roster\/(\d+)/.exec(pointer)?.[1])];
      return row ? lineFor(row, inTeachersWords(detail)) : [];
    });
    throw lines.length > 0 ? new Error(lines.join('\n')) : error;
  });
}

/** The server begins with the row's path, as in `roster.3`, and calls each field by its key. */
function inTeachersWords(detail: string): string {
  return sentence(
    detail
      .replace(/^roster\.\d+ is refused:/, 'its')
      .replace(/^roster\.\d+/, 'it')
      .replace(/\bstudentId\b/, 'student id')
      .replace(/\bemail\b/, 'e-mail'),
  );
}
