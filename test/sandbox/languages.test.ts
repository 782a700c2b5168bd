import { readFileSync } from 'node:fs';
import { useTeacher } from '../cli/grade/teacher.js';
import { zip } from '../grading/folders.js';

const teacher = useTeacher();

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const [python, java, cpp] = ['bot.py', 'Bot.java', 'bot.cpp'].map((name) =>
  read(`bench/grade/bots/${name}`),
);
const reasonsOf = ({ items }) =>
  items.flatMap(({ name, reason }) => (reason ? [name, reason] : []));

it('builds and plays the same bot in each language, however it was handed in, for the same mark', async () => {
  teacher.collect({
    'a_1_1_bot.py': python,
    'b_2_2_Bot-1.java': Buffer.from(`// Grüße\n${java}`, 'latin1'),
    '3.java': `package uni.maze;\n${java}`,
    'Zoë "Z" O\'Neil_4_assignsubmission_file/my work.zip': await zip({ '-x/main.cpp': cpp }),
    'writes/run': 'python bot.py',
    'writes/bot.py': `open('log.txt', 'x')\n${python}`,
    'script/run': '#!/bin/sh\r\njavac Bot.java && exec java Bot\r\n',
    'script/Bot.java': java,
  });
  const graded = await teacher.grade();
  expect(reasonsOf(graded)).toEqual([]);
  expect(graded.items).toHaveLength(6);
  expect(new Set(graded.items.map(({ score }) => score)).size).toBe(1);
});

it('plays C, and bots that import the package from Python or JavaScript', async () => {
  teacher.collect({
    'c.c': `#include <stdio.h>
      int main(void) { int c, n = 0; const char *ways[] = {"left", "up", "right", "down"};
        while ((c = getchar()) != EOF) if (c == '\\n') { printf("{\\"move\\":\\"%s\\"}\\n", ways[n++ % 4]); fflush(stdout); } }`,
    'expectimax.py': read('examples/bots/maze_expectimax.py'),
    'engine.py': `import starmaze\nstarmaze.Maze()\n${python}`,
    'pool.py': `import multiprocessing\nmultiprocessing.Pool(2).map(abs, [1])\n${python}`,
    'js/maze-search.js': read('dist/examples/bots/maze-search.js'),
    'js/maze-strategy.js': read('dist/examples/bots/maze-strategy.js'),
  });
  expect(reasonsOf(await teacher.grade('--full=1', '--max-moves=5'))).toEqual([]);
});

it("gives the compiler's words, a crash's signal, or a hint to flush as the reason", async () => {
  teacher.collect({
    'broken.java': java.replace('return "pass";', ''),
    'throws.java': 'class A { public static void main(String[] a) { throw new Error("oops"); } }',
    'crashes.c': 'int main(void) { return *(volatile int *)0; }',
    'unflushed.c':
      '#include <stdio.h>\nint main(void) { puts("{\\"move\\":\\"pass\\"}"); while (getchar() != EOF); }',
  });
  const { marks } = await teacher.grade('--full=1', '--turn-timeout-seconds=2', '--bank-seconds=0');
  expect(marks.broken.reason).toMatch(/does not compile.*missing return statement/s);
  expect(marks.throws.reason).toContain('failed on its first turn');
  expect(marks.broken.reason + marks.throws.reason).not.toContain('JAVA_TOOL_OPTIONS');
  expect(marks.crashes.reason).toContain('SIGSEGV');
  expect(marks.unflushed.reason).toContain('flush');
});
