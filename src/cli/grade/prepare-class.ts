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
export interface Entrant extends Prepared {
  entryId: string;
  bot?: Program;
}

/**
 * Builds and tries the submissions that are new or have changed, each on cores of its own.
 * Whoever is no longer in the folder is left out, since they may be there under another name.
 * @param only the student to prepare again in any case. The others then stay as they are.
 */
export async function prepareClass(
  { bots, options, run }: Grading,
  folder: RunFolder,
  launcher: Launcher,
  submissions: Submission[],
  only?: Submission,
): Promise<Entrant[]> {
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

  const present = new Map<Entered, Submission>();
  for (const entry of folder.settings.entries) {
    const submission = submissions.find(({ student }) => student.name === entry.name);
    if (submission) present.set(entry, submission);
    else if (!bots.some(({ name }) => name === entry.name))
      status.say(`${entry.name} is no longer in the folder, and is left out of the marks.`);
  }
  const queue = present.entries();
  const entrants = new Map<Entered, Entrant>();
  const workers = shareCores(Math.min(options.concurrency ?? CORES, CORES)).map(async (cores) => {
    for (const [entry, submission] of queue) {
      stop.throwIfAborted();
      const prepared = await prepare(entry, submission, cores);
      const bot = await store.programOf(entry.id, prepared);
      entrants.set(entry, { ...prepared, entryId: entry.id, bot });
      const [done, total] = [entrants.size, present.size];
      status.progress(done, total, `${done} of ${total} submissions built and tried`);
    }
  });
  await Promise.all(workers).finally(() => status.close());
  return [...present.keys()].flatMap((entry) => entrants.get(entry) ?? []);
}
