import { readFile, writeFile } from 'node:fs/promises';
import {
  fillGradebook,
  type FilledGradebook,
  type Mark,
  pointsPossibleIn,
} from '../../gradebook/fill-gradebook.js';
import type { Student } from '../../grading/submissions.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import { cannotWrite } from '../arena/results.js';
import { DEFAULT_POINTS, type GradeOptions } from './grade-options.js';

type Scored = { student: Student; points: number }[];

/** The gradebook's export, and where its filled copy goes. */
export class GradebookFile {
  private constructor(
    private readonly bytes: Uint8Array,
    private readonly column: string,
    readonly pointsPossible: number,
    private readonly out: string,
  ) {}

  /** Refuses a file that could not be filled, before any game is played. */
  static async open({
    gradebook,
    column = '',
    points,
    out = '',
  }: GradeOptions): Promise<GradebookFile | undefined> {
    if (gradebook === undefined) return undefined;
    try {
      const bytes = await readFile(gradebook);
      const most = points ?? pointsPossibleIn(bytes, column) ?? DEFAULT_POINTS;
      const file = new GradebookFile(bytes, column, most, out);
      file.fillWith([]);
      return file;
    } catch (error) {
      throw new OperatorError(`cannot use ${gradebook}: ${messageOf(error)}`);
    }
  }

  /** Lines that name the students whose marks would have no place. */
  unmatchedAmong(students: Student[]): string[] {
    return this.fill(students.map((student) => ({ student, points: 0 }))).unmatchedLines;
  }

  /** @returns lines that tell the teacher what was filled, and what was not */
  async write(scored: Scored): Promise<string[]> {
    const { bytes, column, isNewColumn, filled, unmarked, warnings, unmatchedLines } =
      this.fill(scored);
    await writeFile(this.out, bytes).catch(cannotWrite(this.out));
    const rows = unmarked.map(({ name, row }) => `    ${name}, in row ${row}`);
    return [
      `Wrote ${this.out}, with ${filled} of ${scored.length} marks in the ${isNewColumn ? 'new ' : ''}column "${column}".`,
      ...warnings,
      ...unmatchedLines,
      ...(rows.length > 0 ? ['These got no mark, and their cells are as they were:', ...rows] : []),
    ];
  }

  private fill(scored: Scored): FilledGradebook & { unmatchedLines: string[] } {
    const byId = scored.map(({ student: { id, email }, points }): Mark => ({ id, email, points }));
    // A file's name may be an id or a person's name, and counts as the second only if it is not the first.
    const notIds = new Set(this.fillWith(byId).unmatched.map(({ mark }) => byId.indexOf(mark)));
    const marks = scored.map(({ student: { id, email, fullName }, points }, index): Mark =>
      fullName && notIds.has(index) ? { name: fullName, points } : { id, email, points },
    );
    const filled = this.fillWith(marks);
    const lines = filled.unmatched.map(
      ({ mark, why }) => `    ${scored[marks.indexOf(mark)]?.student.name}: ${why}`,
    );
    const heading = 'These submissions are unmatched in the gradebook:';
    const remedy = "To match one, rename its folder or file to the student's id or e-mail.";
    return { ...filled, unmatchedLines: lines.length > 0 ? [heading, ...lines, remedy] : [] };
  }

  private fillWith(marks: Mark[]): FilledGradebook {
    return fillGradebook(this.bytes, {
      column: this.column,
      pointsPossible: this.pointsPossible,
      marks,
    });
  }
}
