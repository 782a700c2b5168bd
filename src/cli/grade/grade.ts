import type { RunFolder } from '../../arena/run-folder.js';
import { computeStandings } from '../../contest/standings/compute-standings.js';
import { contestOf } from '../../contest/tournament.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { runToEnd } from '../../engine/steps.js';
import { playInFolder, saveStandings } from '../arena/in-memory.js';
import { opponentsOf, parseBots } from '../arena/named-bots.js';
import { announce, type Results } from '../arena/results.js';
import { Run } from '../runner/run.js';
import { checkPaths } from './check-paths.js';
import { submissionOf, submissionsIn } from './choose-submissions.js';
import { type GradeOptions, type Grading, IDLE, STRONG } from './grade-options.js';
import { GradebookFile } from './gradebook-file.js';
import { openLauncher } from './launchers.js';
import { markClass, type Marks, scaleOf } from './marks.js';
import { openRun } from './open-run.js';
import { type StudentEntry, prepareClass } from './prepare-class.js';
import { jsonOf, marksText, writeFeedback, writeMarks } from './report.js';

export async function grade(game: string, source: string, options: GradeOptions): Promise<void> {
  const bots = parseBots({ game, seat: options.seat }, [STRONG], opponentsOf(game, options));
  if (contestOf({ game, seat: options.seat }).outputShare) {
    bots.push({ name: IDLE, command: { game, level: null }, env: {} });
  }
  const gradebook = await GradebookFile.open(options);
  await checkPaths(source, options);
  const submissions = await submissionsIn(source, options);
  const only = options.only === undefined ? undefined : submissionOf(options.only, submissions);
  const chosen = only ? [only] : submissions;

  const points = gradebook?.pointsPossible ?? options.points;
  const run = new Run();
  const grading: Grading = { game, bots, options: { ...options, points }, run };
  await run.during(async () => {
    const launcher = await openLauncher(grading, source);
    const folder = await openRun(grading, chosen);
    // The teacher can mend these before the long wait.
    const unmatched = gradebook?.unmatchedAmong(chosen.map(({ student }) => student)) ?? [];
    for (const line of unmatched) run.status.say(escapeControls(line));

    const { id, setup, secret } = folder.settings;
    await announce(run, { id, name: setup.name, secret }, async () => {
      const entrants = await prepareClass(grading, folder, launcher, submissions, only);
      const { results, marks } = await playClass(grading, folder, entrants);
      run.status.close();
      await report(grading, folder, results, marks, gradebook);
      return marks;
    });
  });
}

async function playClass(
  grading: Grading,
  folder: RunFolder,
  entrants: StudentEntry[],
): Promise<{ results: Results; marks: Marks }> {
  const students = entrants.flatMap(({ student: { name }, bot }) => (bot ? { ...bot, name } : []));
  const bots = [...students, ...grading.bots];
  const { records, ...all } = await playInFolder(folder, { ...grading, bots });
  // The bots that set the scale take no rank from a student.
  const ids = new Set(entrants.map(({ entryId }) => entryId));
  const entries = folder.settings.entries.filter(({ id, isOpponent }) => isOpponent ?? ids.has(id));
  const standings = runToEnd(
    computeStandings({ ...folder.settings, entries, phase: 'finished' }, records),
  );
  const results = { ...all, standings };
  return { results, marks: markClass(results, entrants, scaleOf(all.standings, grading.options)) };
}

async function report(
  grading: Grading,
  folder: RunFolder,
  results: Results,
  marks: Marks,
  gradebook?: GradebookFile,
): Promise<void> {
  const { json, csv, feedback } = grading.options;
  const print = json ? console.error : console.log;
  const summary = jsonOf(results, marks);
  await saveStandings(folder, summary, grading);
  print(marksText(results, marks));
  // The escapes are JSON's own, so the values stay the same.
  if (json) console.log(escapeControls(JSON.stringify(summary)));
  if (gradebook)
    print(['', ...(await gradebook.write(marks.students))].map(escapeControls).join('\n'));
  if (csv) await writeMarks(csv, marks);
  if (feedback) await writeFeedback(feedback, results, marks);
}
