import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeControls } from '../../engine/escape-controls.js';
import { writeCsv } from '../../gradebook/write-csv.js';
import { listed } from '../../grading/bad-submission.js';
import { cannotWrite, type Results, summaryOf } from '../arena/results.js';
import { botFeedback } from '../runner/bot-summary.js';
import { scoreFormat, type Setup, standingsTable } from '../runner/standings-text.js';
import { escapeLines, indent } from '../runner/status-line.js';
import { type Marked, type Marks, MEASURE_NAMES, type Scale } from './marks.js';

const CSV_COLUMNS = [
  'rank',
  'name',
  'submission',
  'points',
  'score',
  'scoreLow',
  'scoreHigh',
  'outputShare',
  'played',
  'wins',
  'draws',
  'losses',
  'forfeits',
  'meanTurnMs',
  'reason',
] as const;

const itemOf = ({ standing, student, points, reason }: Marked) => ({
  ...standing,
  submission: student.submission,
  points,
  reason,
});

/** The arena's summary, with each student's mark. */
export const jsonOf = (results: Results, { scale, students }: Marks): object => ({
  ...summaryOf(results),
  items: students.map(itemOf),
  scale,
});

function scaleText(
  setup: Setup,
  { measure, floor, floorBot, full, fullBot, points }: Scale,
): string {
  const by = (bot?: string) => (bot ? ` (that of ${bot}, on the same seeds)` : '');
  const format = scoreFormat(setup);
  return `A ${MEASURE_NAMES[measure]} of ${format(floor)}${by(floorBot)} earns 0 points, and one of ${format(full)}${by(fullBot)} earns ${points}.`;
}

/** Says which file ran, if the submission had several programs. */
function choiceOf({ student, program }: Marked): string[] {
  if (!program?.passedOver?.length) return [];
  return [
    escapeControls(
      `${student.name}: ${listed([program.main])} ran, and not ${listed(program.passedOver)}.`,
    ),
  ];
}

/** The standings with the points, and the reason for every 0. */
export function marksText({ setup, howToWatch }: Results, { scale, students }: Marks): string {
  const rows = standingsTable(
    setup,
    students.map(({ standing }) => standing),
  ).split('\n');
  const cells = ['points', ...students.map(({ points }) => points.toFixed(2))];
  const table = rows.map((row, index) => `${row}  ${cells[index]?.padStart(7)}`).join('\n');
  const zeros = students.flatMap(({ student, reason }) =>
    reason === null ? [] : `${student.name} gets 0:\n${indent(reason)}`,
  );
  const choices = students.flatMap(choiceOf).join('\n');
  const paragraphs = [table, scaleText(setup, scale), choices, ...zeros, howToWatch];
  return escapeLines(`\n${paragraphs.filter(Boolean).join('\n\n')}`);
}

export async function writeMarks(file: string, { students }: Marks): Promise<void> {
  // A spreadsheet that splits cells at semicolons would also split a row inside a reason of several lines.
  const rows = students.map(itemOf).map(({ submission, reason, ...item }) => ({
    ...item,
    submission: escapeControls(submission),
    reason: reason && escapeControls(reason.replaceAll('\n', ' ')),
  }));
  await writeFile(file, writeCsv(rows, [...CSV_COLUMNS])).catch(cannotWrite(file));
}

/** Writes a page for each student. It names no classmate, and does not have the run's secret. */
export async function writeFeedback(
  folder: string,
  { setup, games }: Results,
  { scale, students }: Marks,
): Promise<void> {
  for (const { student, program, standing, points, reason } of students) {
    const { played, [scale.measure]: score = 0 } = standing;
    const count = played === 1 ? '1 game' : `${played} games`;
    const paragraphs = [
      `${student.name}: ${points} of ${scale.points} points`,
      reason,
      program &&
        `${escapeControls(program.main)} played ${count}, for a ${MEASURE_NAMES[scale.measure]} of ${scoreFormat(setup)(score)}.`,
      scaleText(setup, scale),
      botFeedback(setup, standing, games),
    ];
    const file = join(folder, `${student.name}.txt`);
    const page = escapeLines(paragraphs.filter(Boolean).join('\n\n'));
    await writeFile(file, `${page}\n`).catch(cannotWrite(file));
  }
}
