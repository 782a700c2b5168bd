import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseBots } from '../../../src/cli/arena/named-bots.js';
import { parseLink } from '../../../src/cli/bot/link.js';

const folder = mkdtempSync(join(tmpdir(), 'starmaze-'));
const SCRIPT = join(folder, 'my bots', 'run.sh');
const WITH_EQUALS = join(folder, 'depth=3');
mkdirSync(join(folder, 'my bots'));
for (const file of [SCRIPT, WITH_EQUALS]) writeFileSync(file, '', { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

const parse = (...args) =>
  parseBots({ game: 'maze' }, args, []).map(({ name, command }) => [name, command]);

it.each([
  'né',
  'Ada Lovelace',
  'ada@uni.example',
  "O'Neil",
  "O'Neil Smith",
  'Ada & Bo',
  'env',
  'Bo\u2028b',
  `Maria ${'de la '.repeat(30)}Cruz`,
])('takes %j before the first = for a name', (name) => {
  expect(parse(`${name}=./a --x=1`)).toEqual([[name, './a --x=1']]);
});

it.each([
  'env DEPTH=3 ./bot',
  'cd ada && DEPTH=3 ./bot',
  '(cd ada; DEPTH=3 ./bot)',
  `'${SCRIPT}' depth=3`,
  '~/bot depth=3',
  '"$PYTHON" bot.py depth=3',
  'pyhton3 bot.py --depth=3',
  `python3 ${'long/'.repeat(30)}bot.py`,
])('takes %j for a command, which is its name too', (line) => {
  const [[name, command]] = parse(line);
  expect([name, command.replace(/^exec /, '')]).toEqual([line, line]);
});

it.each([
  ['sleep 1 2>log', 'exec sleep 1 2>log'],
  ['sleep 1; sleep 2', 'sleep 1; sleep 2'],
  ['exit 1', 'exit 1'],
])('has the shell give way only to a lone program, as in %j', (line, command) => {
  expect(parse(line)).toEqual([[line, command]]);
});

it('runs the path of a file as it is, with or without a name', () => {
  expect(parse(SCRIPT, `Ada=${SCRIPT}`, WITH_EQUALS)).toEqual([
    [SCRIPT, [SCRIPT]],
    ['Ada', [SCRIPT]],
    [WITH_EQUALS, [WITH_EQUALS]],
  ]);
});

it('gives each bot another name, with no control characters', () => {
  const names = parse('./a', './a', 'Ada  L=./a', 'ada l=./a', '\x1b[2J=./a').map(([name]) => name);
  expect(names).toEqual(['./a', './a (2)', 'Ada  L', 'ada l (2)', '\\u001b[2J']);
});

it("reads a link behind a proxy's path, and refuses any other address", () => {
  expect(parseLink('https://a.example/games/#/tournaments/t-1?inviteCode=smi_x')).toEqual({
    url: 'https://a.example/games',
    id: 't-1',
    inviteCode: 'smi_x',
  });
  expect(() => parseLink('https://a.example/#/galaxies/g')).toThrow('must look like');
});
