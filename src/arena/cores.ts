import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';

/** Gives each of `count` threads as many of this process's cores as the others. Only Linux tells them. */
export function shareCores(count: number): number[][] {
  const status = process.platform === 'linux' ? readFileSync('/proc/self/status', 'utf8') : '';
  const ranges = /^Cpus_allowed_list:\s*(\S+)/m.exec(status)?.[1]?.split(',') ?? [];
  const cores = ranges.flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  // Each run starts at another core, so that two small runs seldom take the same ones.
  cores.push(...cores.splice(0, process.pid % cores.length));
  const each = Math.floor(cores.length / count);
  return Array.from({ length: count }, () => cores.splice(0, each));
}

/**
 * Keeps this thread on these cores, with the bots that it starts, so that a bot with many threads cannot
 * slow another game. Where the two programs are missing, the system places the bots as it likes.
 */
export function keepToCores(cores: number[]): void {
  if (cores.length === 0) return;
  const thread = basename(readlinkSync('/proc/thread-self'));
  spawnSync('taskset', ['-p', '-c', cores.join(), thread]);
  // A batch thread does not interrupt another when it wakes, so a bot finishes printing before it is read.
  spawnSync('chrt', ['-b', '-p', '0', thread]);
}
