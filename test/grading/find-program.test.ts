import { findProgram } from '../../src/grading/find-program.js';

const find = (files: Record<string, string>) =>
  findProgram(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

const LOOP = 'for line in sys.stdin: pass';
const JAVA_MAIN = 'public static void main(String[] args) {}';

it.each([
  ['run', { run: '', 'main.py': LOOP }],
  ['work/agent.py', { 'README.md': '', 'work/agent.py': LOOP, 'work/search.py': '' }],
  ['agent.py', { 'agent.py': 'from protocol import loop', 'protocol.py': LOOP }],
  ['play.py', { 'play.py': `import bot\n${LOOP}`, 'bot.py': '' }],
  ['agent.py', { 'agent.py': LOOP, 'test_agent.py': 'import agent' }],
  ['my_bot.py', { 'my_bot.py': LOOP, 'maze_starter.py': LOOP }],
  ['new.py', { 'new.py': LOOP, 'old/bot.py': LOOP }],
  ['a.js', { 'a.js': "import './b.js'; process.stdin", 'b.js': '', 'node_modules/c/run': '' }],
  ['Agent.java', { 'Agent.java': `${JAVA_MAIN} System.in`, 'Graph.java': JAVA_MAIN }],
  ['a.c', { 'a.c': 'int main(void) {}', 'b.c': '', 'plot.py': '' }],
])('takes %s for the program among %j', (main, files) => {
  expect(find(files).main).toBe(main);
});

it.each([
  [{ 'a.py': LOOP, 'b.py': LOOP }, 'could be any of a.py, b.py'],
  [{ 'bot.py': LOOP, 'bot.cpp': 'int main() {}' }, 'could be any of bot.cpp, bot.py'],
  [{ 'essay.pdf': '' }, 'It has essay.pdf.'],
  [{}, 'It is empty.'],
])('does not guess among %j', (files, reason) => {
  expect(() => find(files)).toThrow(reason);
});

it('mends a run script that was saved on Windows', () => {
  const { rewritten } = find({ run: '\ufeff#!/bin/sh\r\nexec ./bot\r\n' });
  expect(rewritten).toEqual(new Map([['run', '#!/bin/sh\nexec ./bot\n']]));
});

it('names a Java file after its public class, and starts the class that holds main', () => {
  const text = `package a.b; // public class No {
    public final class Helper { String s = "}"; class Inner {} } class Start { ${JAVA_MAIN} }`;
  const { folder, build, run } = find({ 'src/a/b/12345.java': text, 'src/T.java': 'org.junit' });
  expect([folder, build.at(-1), run.at(-1)]).toEqual(['src', './a/b/Helper.java', 'a.b.Start']);
  expect(build).not.toContain('./T.java');
});

it('compiles the other C++ files too, but not one that is included or has a main of its own', () => {
  const { build } = find({
    'main.cpp': '#include "inline.cpp"\nint main() {}',
    '-search.cpp': '',
    'inline.cpp': '',
    'old.cpp': 'int main() {}',
  });
  expect(build.filter((word) => word.endsWith('.cpp'))).toEqual(['./main.cpp', './-search.cpp']);
});

it('copes with a huge source file', () => {
  const text = `class A { ${JAVA_MAIN} "${'a'.repeat(30_000_000)}`;
  expect(find({ 'x.java': text }).run.at(-1)).toBe('A');
});
