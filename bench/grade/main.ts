// Times `starmaze grade` on a class in Python, Java and C++: npm run bench:grade -- [STUDENTS] [FLAG…]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { figure, heading } from '../speed/support/report.js';
import { writeClass } from './class.js';

interface Output {
  items: { points: number; reason: string | null }[];
  games: unknown[];
}

const GRADE =
  'grade maze submissions --gradebook export.csv --column Pac-Man --points 10 --out marked.csv --json';
const [count = '120', ...flags] = process.argv.slice(2);
const students = Number(count);
assert(Number.isInteger(students) && students > 0, 'give the number of students first');

const folder = await mkdtemp(join(tmpdir(), 'starmaze-bench-'));
try {
  const faulty = await writeClass(folder, students);
  const startedAt = performance.now();
  const json = execFileSync(
    process.execPath,
    [resolve('dist/src/main.js'), ...GRADE.split(' '), ...flags],
    { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: Infinity },
  );
  const seconds = (performance.now() - startedAt) / 1000;

  const { items, games } = JSON.parse(json) as Output;
  const working = items.filter(({ reason }) => reason === null);
  const marked = await readFile(join(folder, 'marked.csv'), 'utf8');
  assert.equal(items.length - working.length, faulty, 'each faulty submission has a reason');
  assert.equal(new Set(working.map(({ points }) => points)).size, 1, 'equal bots get equal points');
  assert.equal(marked.match(/Section 1,\d/g)?.length, students, 'each student has a mark');

  heading(`Grading ${students} submissions on ${availableParallelism()} cores`);
  figure('broken or hostile submissions', faulty, '');
  figure('games', games.length, '');
  figure('wall time', seconds, 's');
} finally {
  await rm(folder, { recursive: true });
}
