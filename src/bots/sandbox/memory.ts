import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { KIB, MIB } from '../../engine/bytes.js';
import { LIMITS } from './bubblewrap.js';

const CHECK_EVERY_MS = 100;

/**
 * The kernel limits each process's own memory. This limits that of all of a sandbox's processes
 * together, with what they share.
 * @param onExcess is told why the program must end, in words that complete "The bot …"
 */
export function watchMemory(child: ChildProcess, onExcess: (reason: string) => void): void {
  const timer = setInterval(() => {
    if (bytesOfTree(String(child.pid)) <= LIMITS.memoryMib * MIB) return;
    onExcess(`used more than ${LIMITS.memoryMib} MiB of memory`);
  }, CHECK_EVERY_MS).unref();
  child.on('exit', () => clearInterval(timer)).on('error', () => clearInterval(timer));
}

/** An orphan is adopted by the sandbox's first process, so it stays in the tree. */
function bytesOfTree(pid: string): number {
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  const read = (thread: string, file: string) =>
    unlessGone(() => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8')) ?? '';
  // All threads show the same memory, but for a first thread that has ended, which shows none.
  const sizes = read(threads.at(-1) ?? pid, 'status').matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm);
  const children = threads.flatMap((thread) => read(thread, 'children').match(/\d+/g) ?? []);
  const parts = [
    ...Array.from(sizes, ([, kib]) => Number(kib) * KIB),
    ...children.map(bytesOfTree),
  ];
  return parts.reduce((sum, bytes) => sum + bytes, 0);
}

function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
