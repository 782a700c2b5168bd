import type { Mark } from '../../../../src/gradebook/fill-gradebook.js';
import { type PointScale, pointsFor } from '../../../../src/gradebook/points.js';
import type { Standing, Standings } from '../types.js';

export const studentsIn = (standings?: Standings): Standing[] =>
  standings?.items.filter(({ builtIn }) => !builtIn) ?? [];

/** A later attempt follows a finished one, even if none of its own games was played. */
export const hasPlayed = ({ played, attempt = 1 }: Standing): boolean => played > 0 || attempt > 1;

/** As in `starmaze grade`, marks go by partial credit in a game that gives it. */
export const meritOf = ({ outputShare, score }: Standing): number => outputShare ?? score;

/** A mark for each student who has played. The others' cells are left for the teacher. */
export function marksOf(students: Standing[], scale: PointScale): Mark[] {
  return students.filter(hasPlayed).map((student) => ({
    id: student.studentId,
    email: student.email,
    name: student.name,
    points: pointsFor(meritOf(student), scale),
  }));
}
