import type { Mark } from '../../../../src/gradebook/fill-gradebook.js';
import { type PointScale, pointsFor } from '../../../../src/gradebook/points.js';
import type { Standing, Standings } from '../types.js';

export const studentsIn = (standings?: Standings): Standing[] =>
  standings?.items.filter(({ builtIn }) => !builtIn) ?? [];

/** A later attempt follows a finished one, even if none of its own games was played. */
export const hasPlayed = ({ played, attempt = 1 }: Standing): boolean => played > 0 || attempt > 1;

/** A mark for each student who has played. The others' cells are left for the teacher. */
export function marksOf(students: Standing[], scale: PointScale): Mark[] {
  return students.filter(hasPlayed).map(({ studentId, email, name, score }) => ({
    id: studentId,
    email,
    name,
    points: pointsFor(score, scale),
  }));
}
