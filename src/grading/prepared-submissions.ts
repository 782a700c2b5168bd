import { mkdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { RunFolder } from '../arena/run-folder.js';
import { practise } from '../bots/practice.js';
import type { Program } from '../bots/program.js';
import { runToExit } from '../bots/run-to-exit.js';
import { escapeControls } from '../engine/escape-controls.js';
import { BadSubmission } from './bad-submission.js';
import { findProgram } from './find-program.js';
import type { Launcher, Place } from './launcher.js';
import { readSubmission } from './read-submission.js';
import type { SubmissionFiles } from './submission-files.js';
import type { Student, Submission } from './submissions.js';
import { writeFiles } from './write-files.js';

/** The folder of a run that has each student's files and record. */
export const SUBMISSIONS = 'submissions';
const LEFT_OUT = join(SUBMISSIONS, 'left-out.json');
const BUILD_SECONDS = 60;
/** How a shell, or `env`, says that a run script needs one of the usual tools, and that it is missing. */
const MISSING_TOOL =
  /\b(python3?|node|javac?|gcc|g\+\+|make)['’]?: (?:(?:command )?not found|No such file)/;

/** What came of a submission before its games. It has a `program`, or else a `reason` for its 0. */
export interface Prepared {
  student: Student;
  /** That of its files, if they could be read. */
  digest?: string;
  program?: { main: string; passedOver?: string[]; folder: string; run: string[]; tools: string[] };
  reason?: string;
}

interface Options {
  launcher: Launcher;
  packageFolder: string;
  stop: AbortSignal;
}

/** The students' programs in a run's folder. Each is copied there, built, and tried on one turn. */
export class PreparedSubmissions {
  constructor(
    private readonly run: RunFolder,
    private readonly options: Options,
  ) {}

  /** The record of an entry, unless the run was stopped before it was made. */
  read(entryId: string): Promise<Prepared | undefined> {
    return readJson(`${this.rootOf(entryId)}.json`);
  }

  /** The ids of the entries that were last left out of the marks. */
  async readLeftOut(): Promise<string[]> {
    return (await readJson<string[]>(join(this.run.path, LEFT_OUT))) ?? [];
  }

  writeLeftOut(entryIds: string[]): Promise<void> {
    return this.run.writeJson(LEFT_OUT, entryIds);
  }

  /**
   * Prepares a submission, and deletes the games of an earlier one.
   * @param kept an earlier record, which is returned as it is if the files have not changed
   */
  async prepare(
    entryId: string,
    submission: Submission,
    cores: number[],
    kept?: Prepared,
  ): Promise<Prepared> {
    const { student } = submission;
    const files = await readSubmission(submission).catch(asFault);
    const digest = 'reason' in files ? undefined : files.digest();
    if (digest && kept?.digest === digest) return kept;

    // Without its record, a submission is prepared again, so this may be stopped at any point.
    const root = this.rootOf(entryId);
    await rm(`${root}.json`, { force: true });
    await this.run.deleteGamesOf(entryId);
    await rm(root, { recursive: true, force: true });
    await mkdir(root, { recursive: true });
    const outcome =
      'reason' in files
        ? files
        : await this.build(student.name, files, { root, cores }).catch(asFault);
    const prepared = { student, digest, ...outcome };
    await this.run.writeJson(join(SUBMISSIONS, `${this.run.labelOf(entryId)}.json`), prepared);
    return prepared;
  }

  /** What starts an entry's bot, if it has one that works. */
  async programOf(entryId: string, { student, program }: Prepared): Promise<Program | undefined> {
    if (!program) return undefined;
    const { launcher } = this.options;
    for (const tool of program.tools) await launcher.require(tool, student.name);
    return launcher.program(program.run, { root: this.rootOf(entryId), folder: program.folder });
  }

  private rootOf(entryId: string): string {
    return resolve(this.run.path, SUBMISSIONS, this.run.labelOf(entryId));
  }

  private async build(
    student: string,
    { contents }: SubmissionFiles,
    { root, cores }: Omit<Place, 'folder'>,
  ): Promise<Partial<Prepared>> {
    const { launcher, packageFolder, stop } = this.options;
    const recipe = findProgram(contents);
    const { main, passedOver, folder, build, run, tools } = recipe;
    for (const tool of tools) await launcher.require(tool, student);
    await writeFiles(root, contents, recipe, packageFolder);

    const place: Place = { root, folder, cores };
    if (build) {
      const compiler = launcher.program(build, { ...place, isBuild: true });
      const failure = await runToExit(compiler, BUILD_SECONDS, stop);
      if (failure)
        return { reason: `${escapeControls(main)} does not compile. The compiler ${failure}` };
    }
    const note = await practise(this.run.settings, launcher.program(run, place), stop);
    if (note === undefined) return { program: { main, passedOver, folder, run, tools } };
    const [, missing] = MISSING_TOOL.exec(note) ?? [];
    if (missing) await launcher.require(missing, student);
    return { reason: `${escapeControls(main)} failed on its first turn. ${note}` };
  }
}

async function readJson<Value>(file: string): Promise<Value | undefined> {
  try {
    return JSON.parse(await readFile(file, 'utf8')) as Value;
  } catch {
    return undefined;
  }
}

function asFault(error: unknown): { reason: string } {
  if (error instanceof BadSubmission) return { reason: escapeControls(error.message) };
  throw error;
}
