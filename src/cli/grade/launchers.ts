import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, posix } from 'node:path';
import { RUNS } from '../../arena/run-folder.js';
import { runToExit } from '../../bots/run-to-exit.js';
import type { Mount } from '../../bots/sandbox/bubblewrap.js';
import type { Launcher } from '../../grading/launcher.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { openSandbox, PACKAGE_VARIABLES } from '../arena/open-sandbox.js';
import { botEnvironment } from '../runner/bot-environment.js';
import type { Grading } from './grade-options.js';

type Launch = Launcher['program'];

/** A container's image may have to be fetched first. */
const CHECK_SECONDS = 600;
const SHOWN_AT = '/submission';
/** A bot may write beside its files, so each game has a copy of them in its own temporary folder. */
const IN_A_COPY = `cp -R ${SHOWN_AT} /tmp/bot && cd "/tmp/bot/$0" && exec "$@"`;
/** Python would go through a set of strings in another order each time, and so play another game. */
const REPEATABLE = { PYTHONHASHSEED: '0' };

/**
 * Chooses how the students' code runs, and checks that anything can.
 * @param source the folder of submissions
 */
export async function openLauncher({ options, run }: Grading, source: string): Promise<Launcher> {
  const { wrap, sandbox, gradebook, out, csv, feedback, resume } = options;
  const privatePaths = [source, RUNS, gradebook, out, csv, feedback, resume].flatMap(
    (path) => path ?? [],
  );
  const wrapper = wrap === undefined ? [] : ['/bin/sh', '-c', `${wrap.trim()} "$@"`, 'sh'];
  const program = sandbox && wrap === undefined ? await inSandbox(privatePaths) : asUser(wrapper);
  const failureOf = (...words: string[]) => tryCommand(program, words, run.signals.stop);

  const failure = wrap === undefined ? undefined : await failureOf('true');
  if (failure) throw new OperatorError(`the command of --wrap ${failure}`);
  const checks = new Map<string, Promise<string | undefined>>();
  return {
    program,
    async require(tool, student) {
      if (!checks.has(tool)) checks.set(tool, failureOf(tool, '--version'));
      const failure = await checks.get(tool);
      if (!failure) return;
      throw new OperatorError(
        `the submission of ${student} needs ${tool}, so install that. "${tool} --version" ${failure}`,
      );
    },
  };
}

/** Runs a command as a student's would run, and gives its failure on one line. */
async function tryCommand(
  launch: Launch,
  words: string[],
  stop: AbortSignal,
): Promise<string | undefined> {
  const root = await mkdtemp(join(tmpdir(), 'starmaze-'));
  try {
    await chmod(root, 0o755);
    const failure = await runToExit(launch(words, { root, folder: '.' }), CHECK_SECONDS, stop);
    return failure?.replaceAll('\n', ' ');
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

async function inSandbox(privatePaths: string[]): Promise<Launch> {
  const alternative = 'Or give --wrap COMMAND for Docker, or --no-sandbox if you trust the code';
  const base = await openSandbox(privatePaths, alternative);
  return (words, { root, folder, isBuild, cores }) => {
    const own: Mount = { kind: isBuild ? 'write' : 'read', source: root, path: SHOWN_AT };
    const workingFolder = posix.join(SHOWN_AT, folder);
    return {
      command: isBuild ? words : ['/bin/sh', '-c', IN_A_COPY, folder, ...words],
      env: { ...base.env, ...REPEATABLE },
      sandbox: { mounts: [...base.mounts, own], workingFolder, cores },
    };
  };
}

function asUser(wrapper: string[]): Launch {
  const env = botEnvironment();
  const before = (first?: string, second?: string) =>
    [first, second].filter(Boolean).join(delimiter);
  const paths = {
    PATH: before(env.PATH, dirname(process.execPath)),
    PYTHONPATH: before(PACKAGE_VARIABLES.PYTHONPATH, env.PYTHONPATH),
  };
  return (words, { root, folder }) => ({
    command: [...wrapper, ...words],
    env: { ...REPEATABLE, ...env, ...PACKAGE_VARIABLES, ...paths },
    cwd: join(root, folder),
  });
}
