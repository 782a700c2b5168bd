import { relative } from 'node:path';
import { nameKey } from '../../contest/tournament.js';
import { lettersOf } from '../../gradebook/match.js';
import { listSubmissions, type Submission } from '../../grading/submissions.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import { realPathOf } from './check-paths.js';
import type { GradeOptions } from './grade-options.js';

/** The submissions in a folder. The gradebook may lie among them. */
export async function submissionsIn(
  folder: string,
  { gradebook }: GradeOptions,
): Promise<Submission[]> {
  const ignored = gradebook ? [relative(realPathOf(folder), realPathOf(gradebook))] : [];
  const submissions = await listSubmissions(folder, ignored).catch((error: unknown) => {
    throw new OperatorError(`cannot read ${folder}: ${messageOf(error)}`);
  });
  if (submissions.length === 0) throw new OperatorError(`${folder} has no submissions`);
  return submissions;
}

/** The submission of the one student who has this name, id or e-mail, or a file or folder of this name. */
export function submissionOf(wanted: string, submissions: Submission[]): Submission {
  const isWanted = (text = '') => nameKey(text) === nameKey(wanted);
  const exact = submissions.filter(({ student }) => isWanted(student.name));
  const alike = submissions.filter(({ student: { name, submission, id, fullName } }) =>
    [withoutNumber(name), submission, id, fullName].some((text) => text && isWanted(text)),
  );
  const spellings = runTogether(wanted);
  const spelled = submissions.filter(({ student }) =>
    spellings.includes(lettersOf(withoutNumber(student.name))),
  );
  const [found, ...others] = [exact, alike, spelled].find(({ length }) => length > 0) ?? [];
  if (!found) {
    const example = submissions[0]?.student.name;
    throw new OperatorError(
      `nobody in the folder is called ${wanted}. A name is like "${example}"`,
    );
  }
  if (others.length === 0) return found;
  const names = [found, ...others].map(({ student }) => `"${student.name}"`).join(' or ');
  throw new OperatorError(`${wanted} could be ${names}`);
}

const withoutNumber = (name: string): string => name.replace(/ \(\d+\)$/, '');

/** A name as Canvas's `lastfirst`, for each word at which the last name may begin. */
function runTogether(name: string): string[] {
  const words = name
    .split(/[\s,]+/)
    .map(lettersOf)
    .filter(Boolean);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(''));
}
