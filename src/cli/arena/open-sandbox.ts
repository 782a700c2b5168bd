import { homedir } from 'node:os';
import { basename, dirname } from 'node:path';
import { runToExit } from '../../bots/run-to-exit.js';
import { LIMITS, type SandboxBase } from '../../bots/sandbox/bubblewrap.js';
import { findInstalledTools, realPathOnPath } from '../../bots/sandbox/installed-tools.js';
import { hiding, readOnly, systemMounts } from '../../bots/sandbox/mounts.js';
import { SYSTEM_CALL_FILTER } from '../../bots/sandbox/system-calls.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { packagePath } from '../../server/runtime/package.js';
import { quote } from '../connect/command-line.js';

const PYTHON_PACKAGE = packagePath('clients/python/src');
/** Many scripts call `python`, where many systems have only `python3`. */
const PYTHON_ALIAS = '/aliases/python';
const TRIAL_SECONDS = 30;
/** It starts a second process, which a kernel before 5.14 may refuse, and looks for what `watchMemory` reads. */
const TRIAL = 'ls /proc/$$/task/$$/children && true';

const HOW_TO_GET_IT =
  'It needs Linux 5.14 and bubblewrap 0.8, or later ones (apt install bubblewrap), and the right to make user namespaces. ' +
  'Ubuntu gives that through an AppArmor profile for bwrap, and Docker with --privileged';

/** With these, a bot can import the Python package, which can start the engine. */
export const PACKAGE_VARIABLES = {
  PYTHONPATH: PYTHON_PACKAGE,
  STARMAZE_COMMAND: [process.execPath, packagePath('dist/src/main.js')].map(quote).join(' '),
};

/**
 * Finds what bots need of this machine, and checks that a sandbox can start.
 * @param privatePaths what must stay hidden even inside a system folder, beside the working and home folders
 * @param alternative a sentence on how to do without the sandbox
 */
export async function openSandbox(
  privatePaths: string[],
  alternative: string,
): Promise<SandboxBase> {
  const refusal = (why: string) =>
    new OperatorError(`the sandbox cannot start (${why}). ${HOW_TO_GET_IT}. ${alternative}`);
  if (process.platform !== 'linux' || !SYSTEM_CALL_FILTER) {
    throw refusal('this is not Linux on x64 or arm64');
  }
  if (!realPathOnPath('bwrap')) throw refusal('bubblewrap is not installed');
  const tools = findInstalledTools();
  const shown = [...systemMounts(tools.folders), ...readOnly(packageParts())];
  if (tools.python) shown.push({ kind: 'link', source: tools.python, path: PYTHON_ALIAS });
  const mounts = hiding([process.cwd(), homedir(), ...privatePaths], shown);
  const env = {
    PATH: `${tools.path}:${dirname(PYTHON_ALIAS)}`,
    HOME: '/tmp',
    LANG: 'C.UTF-8',
    // Java would size its heap and its thread pools by the machine, and then fail to start within the limits.
    JAVA_TOOL_OPTIONS: `-Xms16m -Xmx${0.625 * LIMITS.memoryMib}m -XX:ActiveProcessorCount=1`,
    ...PACKAGE_VARIABLES,
  };
  const trial = { command: TRIAL, env, sandbox: { mounts, workingFolder: '/' } };
  const failure = await runToExit(trial, TRIAL_SECONDS);
  if (failure) throw refusal(failure.split('\n').at(-1) ?? failure);
  return { mounts, env };
}

/** A checkout also holds the user's database and `.env`, so only the code is shown. */
function packageParts(): string[] {
  const parts = ['package.json', 'dist', 'node_modules'].map(packagePath);
  // npm may have put the dependencies beside the package.
  const parent = dirname(packagePath('.'));
  return [...parts, PYTHON_PACKAGE, ...(basename(parent) === 'node_modules' ? [parent] : [])];
}
