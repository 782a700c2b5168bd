import { shareCores } from '../../arena/cores.js';
import type { RunFolder } from '../../arena/run-folder.js';
import { CORES } from '../../arena/threads.js';
import type { Program } from '../../bots/program.js';
import type { Entered } from '../../contest/tournament.js';
import type { Launcher } from '../../grading/launcher.js';
import { type Prepared, PreparedSubmissions } from '../../grading/prepared-submissions.js';
import type { Submission } from '../../grading/submissions.js';
import { packagePath } from '../../server/runtime/package.js';
import { StatusLine } from '../runner/status-line.js';
import type { Grading } from './grade-options.js';

/** A student of the run, with what starts their bot, if they have one that works. */
export interface StudentEntry extends Prepared {
  entryId: string;
  bot?: Program;
}

/**
 * Builds and tries the submissions that are new or have changed, each on cores of its own.
 * Whoever is no longer in the folder is left out, since they may be there under another name.
 * @param only the student to prepare again in any case. The others then keep their marks, even if
 * the folder does not have them.
 */
export async function prepareClass(
  { bots, options, run }: Grading,
  folder: RunFolder,
  launcher: Launcher,
  submissions: Submission[],
  only?: Submission,
): Promise<StudentEntry[]> {
  const { stop } = run.signals;
  const store = new PreparedSubmissions(folder, {
    launcher,
    packageFolder: packagePath('.'),
    stop,
  });
  const status = new StatusLine();

  async function prepare(
    { id, name }: Entered,
    submission: Submission,
    cores: number[],
  ): Promise<Prepared> {
    const kept = await store.read(id);
    if (only && only !== submission && kept) return kept;
    const prepared = await store.prepare(id, submission, cores, only ? undefined : kept);
    if (kept && kept.digest !== prepared.digest)
      status.say(`${name} has changed, and is graded again.`);
    return prepared;
  }

  const students = folder.settings.entries.filter(
    ({ name }) => !bots.some((bot) => bot.name === name),
  );
  const present = new Map<Entered, Submission>();
  for (const entry of students) {
    const submission = submissions.find(({ student }) => student.name === entry.name);
    if (submission) present.set(entry, submission);
  }

  const records = new Map<Entered, Prepared>();
  const queue = present.entries();
  const workers = shareCores(Math.min(options.concurrency ?? CORES, CORES)).map(async (cores) => {
    for (const [entry, submission] of queue) {
      stop.throwIfAborted();
      records.set(entry, await prepare(entry, submission, cores));
      const [done, total] = [records.size, present.size];
      status.progress(done, total, `${done} of ${total} submissions built and tried`);
    }
  });
  await Promise.all(workers).finally(() => status.close());

  if (only) await addAbsent(records, students, store, only);
  const leftOut = students.filter((entry) => !records.has(entry));
  await store.writeLeftOut(leftOut.map(({ id }) => id));
  for (const { name } of leftOut) {
    status.say(`${name} is no longer in the folder, and is left out of the marks.`);
  }

  return Promise.all(
    Array.from(records, async ([{ id }, record]) => ({
      ...record,
      entryId: id,
      bot: await store.programOf(id, record),
    })),
  );
}

/** Adds the records of the students who are not in the folder, unless they were left out before. */
async function addAbsent(
  records: Map<Entered, Prepared>,
  students: Entered[],
  store: PreparedSubmissions,
  only: Submission,
): Promise<void> {
  const leftOut = await store.readLeftOut();
  const absent = students.filter((entry) => !records.has(entry) && !leftOut.includes(entry.id));
  const own = [...records.values()].find(({ student }) => student.name === only.student.name);
  for (const entry of absent) {
    const record = await store.read(entry.id);
    // If one student is missing, and `only` has the same files, then their folder was renamed.
    const isRenamed = absent.length === 1 && record?.digest === own?.digest;
    if (record && !isRenamed) records.set(entry, record);
  }
}
