import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { zip } from '../../grading/folders.js';
import { useTeacher, WALKER } from './teacher.js';

const teacher = useTeacher('--no-sandbox');

const IDLE = `while read -r _; do echo '{"move":"pass"}'; done`;
const GRADEBOOK = ['--gradebook=export.csv', '--column=Pac-Man', '--points=10', '--out=marked.csv'];
const filesIn = (folder: string) =>
  readdirSync(join(teacher.folder, folder), { recursive: true }).sort();
const example = (name: string) =>
  readFileSync(new URL(`../../../dist/examples/bots/${name}`, import.meta.url));
const gameIds = ({ games }, name: string) =>
  games.filter(({ players }) => players[0].name === name).map(({ gameId }) => gameId);

it("fills a Canvas gradebook, gives a reason for every 0, and leaves the students' files alone", async () => {
  const strong = ['maze-strong.js', 'maze-strategy.js', 'maze-drawing.js'];
  teacher.collect({
    'ada_1_11_work.zip': await zip(
      Object.fromEntries(strong.map((name) => [`a b/${name}`, example(name)])),
    ),
    'bo_LATE_2_12_run-1': `#!/bin/sh\n${WALKER}`.replaceAll('\n', '\r\n'),
    'cy_3_13_bot.js': String.raw`console.error('\x1b[2J;=1+1'); process.exit(3)`,
    di_4_14_run: IDLE,
    ed_9_15_run: `read -r _; echo '{"move":"pass"}'`,
  });
  const gradebook = (...cells: unknown[]) =>
    `\ufeffStudent;ID;Pac-Man (7);Quiz\r\n${cells.map((cell, n) => `"S, ${n}";${n + 1};${cell};"3"\r\n`).join('')}`;
  teacher.write('export.csv', gradebook('', '', '', '', 'EX'));
  const before = filesIn('class');

  const { marks, scale, errors } = await teacher.grade(
    ...GRADEBOOK,
    '--feedback=pages',
    '--csv=all.csv',
  );
  const { score, points } = marks['bo (2)'];
  expect(score).toBeGreaterThan(0);
  expect(points).toBeCloseTo((10 * score) / scale.full, 1);
  expect(marks).toEqual({
    'ada (1)': expect.objectContaining({
      rank: 1,
      submission: 'ada_1_11_work.zip',
      score: scale.full,
      points: 10,
      reason: null,
    }),
    'bo (2)': expect.objectContaining({ rank: 2, reason: null }),
    'cy (3)': expect.objectContaining({
      points: 0,
      played: 0,
      reason: expect.stringContaining('exited with code 3'),
    }),
    'di (4)': expect.objectContaining({ points: 0, reason: expect.stringContaining('score of 0') }),
    'ed (9)': expect.objectContaining({
      points: 0,
      reason: expect.stringContaining('forfeited 1 of 1'),
    }),
  });
  expect(teacher.read('marked.csv')).toBe(gradebook(10, points, 0, 0, 'EX'));
  expect(errors).toContain('ed (9): The gradebook has no such student.');
  expect(errors).toContain('5 of 5 submissions built and tried');
  const page = teacher.read('pages/cy (3).txt');
  expect(page).toMatch(/^cy \(3\): 0 of 10 points\n\nbot.js failed on its first turn/);
  expect(errors + page + teacher.read('all.csv')).not.toContain('\x1b');
  expect(teacher.read('all.csv')).toContain(";'=1+1");
  expect(filesIn('class')).toEqual(before);
});

it('matches plain and Moodle names by id, e-mail or name, and gives two namesakes no mark', async () => {
  teacher.collect({
    'alovelace/run': WALKER,
    'bo@uni.example/run': WALKER,
    'Cy_Young/run': WALKER,
    'Di Fox_77_assignsubmission_file/run': WALKER,
    'Ed Ng_2_assignsubmission_file/run': WALKER,
  });
  const rows = [
    'Ada,L,alovelace,',
    'Bo,B,2,bo@uni.example',
    'Cy,Young,3,',
    'Di,Fox,4,',
    'Ed,Ng,5,',
    'Ed,Ng,6,',
  ];
  teacher.write('export.csv', ['First name,Last name,ID number,Email address', ...rows].join('\n'));
  const { errors } = await teacher.grade(...GRADEBOOK, '--full=1');
  const cells = teacher
    .read('marked.csv')
    .split('\n')
    .map((row) => row.split(',')[4]);
  expect(cells).toEqual(['Pac-Man', '10', '10', '10', '10', '', '']);
  expect(errors).toMatch(/Ed Ng \(2\): It could be any of rows 6, 7.\n.*rename.*id or e-mail/);
});

it.each([[[]], [['--only=6']]])(
  'marks a renamed submission once, when resumed with %j',
  async (flags) => {
    teacher.collect({ 'Ada/run': WALKER, 'Ed Ng/run': WALKER });
    teacher.write('export.csv', 'Name,ID\nAda,5\nEd Ng,6\n');
    const { id } = await teacher.grade('--full=1');
    renameSync(join(teacher.folder, 'class/Ed Ng'), join(teacher.folder, 'class/6'));
    const { errors } = await teacher.grade(...GRADEBOOK, '--full=1', '--resume', id, ...flags);
    expect(errors).toContain('Ed Ng is no longer in the folder');
    expect(teacher.read('marked.csv')).toBe('Name,ID,Pac-Man\nAda,5,10\nEd Ng,6,10\n');
  },
);

it("marks out of the column's possible points, and says which of several programs ran", async () => {
  const bot = `require('readline').createInterface(process.stdin).on('line', () => console.log('{"move":"left"}'))`;
  teacher.collect({ '1/bot.js': bot, '1/better.js': bot, '2/bot.js': bot });
  teacher.write('export.csv', 'Student,ID,Pac-Man (7)\nPoints Possible,,5.00\nAda,1,\nBo,2,EX\n');
  const flags = GRADEBOOK.filter((flag) => !flag.startsWith('--points'));
  const { output } = await teacher.startGrading(...flags, '--full=1').ended;
  expect(teacher.read('marked.csv')).toContain('\nAda,1,5\nBo,2,EX\n');
  expect(output).toContain('Bo (row 4) keeps “EX”');
  expect(output.match(/.* ran, .*/g)).toEqual([
    expect.stringMatching(/^1: .*bot.js.* ran, and not .*better.js/),
  ]);
});

it("writes feedback in the arena's formats, with one heading and no command", async () => {
  teacher.collect({ 'Ada/run': IDLE.replace('"move":"pass"', '"orders":[]') });
  const flags = [
    '--seeds=1',
    '--secret=s',
    '--against=easy',
    '--max-cycles=100',
    '--full=0.9',
    '--feedback=pages',
  ];
  const { output } = await teacher.run('grade', 'galaxy', 'class', '--no-sandbox', ...flags);
  const page = teacher.read('pages/Ada.txt');
  for (const text of [output, page]) {
    expect(text).toMatch(/Its mean share of output of \d+\.\d% earns no points/);
    expect(text).toContain('and one of 90.0% earns 100.');
    expect(text).not.toMatch(/outputShare|\.\d{3}/);
  }
  expect(page.match(/Ada/g)).toHaveLength(1);
  expect(page).toMatch(/\nWorst game: .*\.\n$/);
});

it('resumes after a kill, and gives a student the mark that they get alone', async () => {
  const failsLater = `read -r line; case $line in *'"practice"'*) echo '{"move":"pass"}';; esac`;
  teacher.collect({ 'a/run': failsLater, 'b/run': `sleep 0.2\n${WALKER}`, 'c/x.txt': '' });
  const killed = teacher.startGrading('--seeds=4');
  await killed.says('2 of 12 games played');
  killed.child.kill('SIGKILL');
  await killed.ended;
  const [id] = readdirSync(join(teacher.folder, 'data/runs'));
  const { marks } = await teacher.grade('--resume', id);
  const alone = await teacher.grade('--seeds=4', '--only=b');
  expect(marks.a).toMatchObject({ played: 4, forfeits: 4 });
  expect(alone.items).toMatchObject([{ played: 4, score: marks.b.score, points: marks.b.points }]);
});

it('grades one student again, or a late one, into the same run', async () => {
  teacher.collect({ ada_1_1_run: WALKER, bo_2_2_run: 'exit 1' });
  const first = await teacher.grade('--full=1');
  teacher.collect({ ada_1_1_run: IDLE, 'bo_2_3_run-1': WALKER, cy_3_4_run: WALKER });
  const again = await teacher.grade('--full=1', '--resume', first.id, '--only=bo');
  expect(again.items.map(({ points }) => points)).toEqual([100, 100]);
  expect(gameIds(again, 'ada (1)')).toEqual(gameIds(first, 'ada (1)'));

  // Without --only, whoever is new or has changed is graded, and so is the strong example that is now needed.
  const all = await teacher.grade('--resume', first.id);
  expect(all.errors).toContain('ada (1) has changed');
  expect(all.marks).toMatchObject({
    'ada (1)': { points: 0 },
    'cy (3)': { score: again.items[0].score },
  });
  expect(gameIds(all, 'bo (2)')).toEqual(gameIds(again, 'bo (2)'));
  expect(all.scale.fullBot).toBe('example:strong');
});

it.each([
  [['maze', '--seat=ghosts', '--against=greedy', '--max-moves=1000'], 'maze-ghosts', 'score'],
  [['galaxy', '--against=easy', '--max-cycles=100'], 'galaxy', 'outputShare'],
])(
  'grades %j from doing nothing to the strong example',
  async ([game, ...flags], family, measure) => {
    const files = ['strong', 'strategy', 'drawing'].map((part) => `${family}-${part}.js`);
    teacher.collect({
      ...Object.fromEntries(files.map((name) => [`a/${name}`, example(name)])),
      'b/run': IDLE.replace('"move":"pass"', '"orders":[]'),
    });
    const { output } = await teacher.run(
      'grade',
      game,
      'class',
      '--no-sandbox',
      '--json',
      '--seeds=1',
      '--secret=s',
      ...flags,
    );
    expect(JSON.parse(output)).toMatchObject({
      items: [{ points: 100 }, { points: 0 }],
      scale: { measure },
    });
  },
);

it("starts every command through --wrap, in the student's folder", async () => {
  teacher.collect({ 'it\'s "a" $(name)/run': WALKER });
  teacher.write('wrapper', `echo "$(ls) $*" >>'${teacher.folder}/wrapped'; exec "$@"`);
  const { items } = await teacher.grade('--full=1', `--wrap=sh '${teacher.folder}/wrapper'`);
  expect(items).toMatchObject([{ points: 100 }]);
  expect(teacher.read('wrapped').match(/^run \.\/run$/gm)).toHaveLength(2);
});

it.each([
  ['A.java', 'class A {}', 'javac'],
  ['run', 'python3 bot.py', 'python3'],
])('stops, and gives no 0, if %s needs a tool that is missing', async (name, text, tool) => {
  teacher.collect({ [`a/${name}`]: text });
  const withoutTools = `--wrap=/bin/sh -c 'PATH=/nowhere; "$@"' sh`;
  const { code, errors } = await teacher.startGrading(withoutTools).ended;
  expect([code, errors]).toEqual([1, expect.stringContaining(`the submission of a needs ${tool}`)]);
});

it('says how to get bubblewrap where it is missing, and runs nothing', async () => {
  teacher.collect({ 'a/run': `touch '${teacher.folder}/ran'` });
  teacher.env = { PATH: '' };
  const { code, errors } = await teacher.run('grade', 'maze', 'class');
  expect([code, errors]).toEqual([
    1,
    expect.stringMatching(/apt install bubblewrap.*--no-sandbox/),
  ]);
  expect(existsSync(join(teacher.folder, 'ran'))).toBe(false);
});

it.each([
  [['--gradebook=export.csv'], 'go together'],
  [[...GRADEBOOK, '--column=ID'], 'says who is who'],
  [[...GRADEBOOK, '--out=nowhere/marked.csv'], 'cannot write nowhere/marked.csv'],
  [[...GRADEBOOK, '--csv=export.csv'], 'would overwrite the gradebook'],
  [['--feedback=class/pages'], 'among the submissions'],
  [['--only=al'], 'could be "al (1)" or "al (2)"'],
  [['--wrap=false'], 'the command of --wrap exited with code 1'],
])('refuses %j before the run begins', async (flags, message) => {
  teacher.collect({ al_1_1_run: WALKER, al_2_2_run: WALKER });
  teacher.write('export.csv', 'Student,ID\nAl,1\n');
  const { code, errors } = await teacher.startGrading(...flags).ended;
  expect([code, errors]).toEqual([1, expect.stringContaining(message)]);
  expect(existsSync(join(teacher.folder, 'data'))).toBe(false);
});
