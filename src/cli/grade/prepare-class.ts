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

  async function prepare({ id, name }: Entered, cores: number[]): Promise<Prepared | undefined> {
    const submission = submissions.find(({ student }) => student.name === name);
    const kept = await store.read(id);
    if (!submission || (only && only !== submission && kept)) return kept;
    const prepared = await store.prepare(id, submission, cores, only ? undefined : kept);
    if (kept && kept.digest !== prepared.digest)
      status.say(`${name} has changed, and is graded again.`);
    return prepared;
  }

  const entries = folder.settings.entries.filter(
    ({ name }) => !bots.some((bot) => bot.name === name),
  );
  const queue = entries.values();
  const entrants = new Map<Entered, Entrant>();
  const workers = shareCores(Math.min(options.concurrency ?? CORES, CORES)).map(async (cores) => {
    for (const entry of queue) {
      stop.throwIfAborted();
      const prepared = await prepare(entry, cores);
      if (!prepared) continue;
      const bot = await store.programOf(entry.id, prepared);
      entrants.set(entry, { ...prepared, entryId: entry.id, bot });
      const [done, total] = [entrants.size, entries.length];
      status.progress(done, total, `${done} of ${total} submissions built and tried`);
    }
  });
  await Promise.all(workers).finally(() => status.close());
  return entries.flatMap((entry) => entrants.get(entry) ?? []);
}
