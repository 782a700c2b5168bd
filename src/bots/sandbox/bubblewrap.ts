import { dirname } from 'node:path';
import { MIB } from '../../engine/bytes.js';

export const LIMITS = {
  memoryMib: 1024,
  /** Threads count as processes. */
  processes: 64,
  openFiles: 256,
  fileMib: 64,
  /** The size of each of the two temporary folders. */
  temporaryMib: 256,
};

/** The file descriptor from which bubblewrap reads the filter of system calls. */
const FILTER_FD = 3;
const NOBODY = 65534;

/** One path in a sandbox. A `folder` is made if it is missing, and an `empty` one hides what would be there. */
export type Mount = { path: string } & (
  { kind: 'read' | 'write' | 'link'; source: string } | { kind: 'folder' | 'empty' }
);

const MOUNT_FLAGS = {
  read: '--ro-bind',
  write: '--bind',
  link: '--symlink',
  folder: '--dir',
  empty: '--tmpfs',
};

/** All that a sandboxed program may use. It is plain data, so that it can be sent to another thread. */
export interface Sandbox {
  mounts: Mount[];
  workingFolder: string;
  /** Default: those of the thread that starts it. */
  cores?: number[];
}

/** What every sandbox of a run has. */
export interface SandboxBase {
  mounts: Mount[];
  env: NodeJS.ProcessEnv;
}

/** The command that runs `words` in a sandbox of their own. */
export function sandboxed(
  { mounts, workingFolder, cores = [] }: Sandbox,
  words: string[],
): string[] {
  const files = fileSystem(mounts);
  const isRoot = process.getuid?.() === 0;
  return [
    ...(cores.length > 0 ? ['taskset', '-c', cores.join()] : []),
    ...(isRoot ? asNobody(files) : []),
    ...['bwrap', '--unshare-all', '--unshare-user', '--disable-userns', '--die-with-parent'],
    ...['--hostname', 'sandbox', '--seccomp', String(FILTER_FD)],
    ...(isRoot ? ['--dev-bind', '/', '/'] : files),
    ...['--proc', '/proc', '--remount-ro', '/', '--chdir', workingFolder, '--'],
    // Set inside the user namespace, the limit on processes counts only those of this sandbox.
    ...['prlimit', `--nproc=${LIMITS.processes}`, `--nofile=${LIMITS.openFiles}`],
    ...[`--data=${LIMITS.memoryMib * MIB}`, `--fsize=${LIMITS.fileMib * MIB}`],
    ...['--core=0', '--msgqueue=0', '--'],
    ...words,
  ];
}

/**
 * Root is exempt from the limit on processes, even in a user namespace, and may read every file. So root
 * only mounts the files, whose paths may be closed to other users, and `nobody` starts the sandbox on them.
 */
const asNobody = (files: string[]): string[] => [
  ...['bwrap', '--die-with-parent', ...files, '--bind', '/proc', '/proc', '--chdir', '/'],
  ...['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID', '--'],
  ...['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', '--inh-caps=-all'],
];

function fileSystem(mounts: Mount[]): string[] {
  const temporary = ['--perms', '1777', '--size', String(LIMITS.temporaryMib * MIB), '--tmpfs'];
  // A folder is mounted before those inside it, which it would otherwise cover.
  const inOrder = mounts.toSorted((a, b) => a.path.length - b.path.length);
  const emptied = mounts.filter(({ kind }) => kind === 'empty').map(({ path }) => path);
  return [
    ...['--dev', '/dev', ...temporary, '/dev/shm', ...temporary, '/tmp'],
    ...inOrder.flatMap(flagsOf),
    // These are kept in memory, and have no limit on their size.
    ...['/dev', ...emptied].flatMap((path) => ['--remount-ro', path]),
  ];
}

function flagsOf(mount: Mount): string[] {
  const source = 'source' in mount ? [mount.source] : [];
  // Bubblewrap would make the missing folders above it itself, but closed to `nobody`.
  return ['--dir', dirname(mount.path), MOUNT_FLAGS[mount.kind], ...source, mount.path];
}
