import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
const ASK_PYTHON = 'import sys; print(sys.executable, sys.base_prefix, sep="\\n")';

interface InstalledTools {
  /** The folders of the installations, such as `/opt/jdk`. */
  folders: string[];
  /** A PATH that leads to the same interpreters and compilers as the user's. */
  path: string;
  /** Python's interpreter, if there is one. */
  python?: string;
}

/** Finds the user's Node, Python, Java and C compilers, which may be outside the system's folders. */
export function findInstalledTools(): InstalledTools {
  // Only Python knows which interpreter a launcher such as pyenv starts, and what a virtual environment is made from.
  const asked = spawnSync('python3', ['-I', '-c', ASK_PYTHON], { encoding: 'utf8' });
  const [python, base] = asked.status === 0 ? asked.stdout.trim().split('\n') : [];
  const others = ['javac', 'java', 'g++', 'gcc', 'bwrap', 'prlimit'].map(realPathOnPath);
  const bins = [python, process.execPath, ...others].flatMap((file) => (file ? dirname(file) : []));
  const own = bins.filter((folder) => !SYSTEM_PATH.includes(folder));
  return {
    folders: [...own.map((folder) => dirname(folder)), ...(base ? [base] : [])],
    path: [...new Set([...own, ...SYSTEM_PATH])].join(delimiter),
    python,
  };
}

export function realPathOnPath(program: string): string | undefined {
  const files = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
  const found = files.find(existsSync);
  return found && realpathSync(found);
}
