import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { loadMaze } from '../../../src/engine/index.js';
import { boardFile, CORRIDOR } from '../../support/maze-games.js';
import { botLine, useUser } from './user.js';

const user = useUser();
const ON_CORRIDOR = ['--board', 'Board.txt', '--against', 'pack'];
beforeEach(() => user.write('Board.txt', boardFile(CORRIDOR)));

const arena = (...args) => user.start('arena', ...args);
const list = (path) => readdirSync(join(user.folder, path));

it('prints the standings, a verdict and each crash, and writes the CSV and a folder', async () => {
  const name = `Ada ${'Augusta '.repeat(20)}Lovelace`;
  const bots = [`${name}=${botLine('good')}`, `bad=${botLine('crash')}`];
  const run = await arena('maze', ...bots, ...ON_CORRIDOR, '--seeds=2', '--csv', 'out.csv').ended;
  expect(run.errors).toContain('4 of 4 games played');
  expect(run.output).toMatch(/\n1 +….*Lovelace +120 +\d+ to \d+ +120 +2-0-0 +0 /);
  expect(run.output).toMatch(/Lovelace is .* ahead of bad: \+120 in score/);
  expect(run.output).toContain(
    'bad forfeited 2 games (seed 0 against pack, seed 1 against pack):\n' +
      '    The bot exited with code 3.\n    \\u001b[2JKeyError: 7',
  );
  expect(run.output + run.errors).not.toContain('\x1b');
  expect(user.read('out.csv')).toContain(`\r\n1,${name},120,`);
  expect(run.code).toBe(0);

  expect(list('data')).toEqual(['runs']);
  const folder = `data/runs/${list('data/runs')[0]}`;
  expect(run.output).toContain(folder);
  expect(list(folder)).toEqual(['games', 'settings.json', 'standings.json']);
  expect(JSON.parse(user.read(`${folder}/standings.json`)).items[0].name).toBe(name);
  const read = (game) => readFileSync(join(user.folder, folder, `games/${game}.json.gz`));
  expect(loadMaze(read('seed1-bot1-pack')).view()).toMatchObject({ status: 'won', score: 120 });
  expect(JSON.parse(gunzipSync(read('seed0-bot2-pack'))).arena.debug).toEqual([
    { at: 0, side: 'player', log: '\x1b[2JKeyError: 7' },
  ]);
});

it('labels debug output with its game and move, and lets a slow bot play with no clock', async () => {
  const bot = `a=read _; echo '{"move":"left"}'; read _; sleep 0.3; echo hm >&2; echo '{"resign":true}'`;
  const flags = '--seeds=1 --turn-timeout-seconds=0.05 --no-clock --verbose --json'.split(' ');
  const { output, errors } = await arena('maze', bot, ...ON_CORRIDOR, ...flags).ended;
  expect(errors).toContain('a, seed0-bot1-pack, move 1: hm\n');
  const [game] = JSON.parse(output).games;
  expect(game).toMatchObject({ status: 'finished', seedIndex: 0, endReason: 'resigned' });
  expect(game.note).toBeUndefined();
  expect(loadMaze(readFileSync(join(user.folder, game.file))).view().moveCount).toBe(1);
});

it('plays the example bots in a round robin, and prints only JSON when asked', async () => {
  const flags = ['--seeds', '1', '--max-cycles', '5', '--json'];
  const { output } = await arena('galaxy', 'example:starter', 'example:strong', ...flags).ended;
  const row = { played: 2, draws: 2, forfeits: 0, rating: 1500, outputShare: 0.5 };
  expect(JSON.parse(output).items).toMatchObject([row, row]);
});

it('has example bots that score in the maze', async () => {
  const flags = ['--seeds', '1', '--against', 'pack', '--max-moves', '10', '--json'];
  const { output } = await arena('maze', 'example:starter', 'example:strong', ...flags).ended;
  const results = JSON.parse(output).items.map(({ score, forfeits }) => [score > 0, forfeits]);
  expect(results).toEqual([
    [true, 0],
    [true, 0],
  ]);
});

it.each([
  ['ahead', 'crash', 'new', /After \d+ seeds, new is really ahead of old: \+120/],
  ['equal', 'good', undefined, /After \d+ seeds, \w+ and \w+ are equal/],
])('stops as soon as two bots are %s', async (outcome, old, leader, text) => {
  const good = `i=left; while read -r _; do echo "{\\"move\\":\\"$i\\"}"; i=right; done`;
  const bots = [`old=${old === 'good' ? good : 'exit 1'}`, `new=${good}`];
  const args = ['maze', ...bots, ...ON_CORRIDOR, '--seeds=auto', '--json'];
  const { output, errors } = await arena(...args).ended;
  const { verdict, items } = JSON.parse(output);
  expect(verdict).toEqual({ outcome, leader, seeds: expect.any(Number) });
  expect(verdict.seeds).toBeLessThan(300);
  expect(errors).toMatch(text);
  expect(items).toMatchObject(Array(2).fill({ played: verdict.seeds, remaining: 0 }));

  const [id] = list('data/runs');
  expect(list(`data/runs/${id}/games`)).toHaveLength(2 * verdict.seeds);
  expect((await arena(...args, '--resume', id).ended).output).toBe(output);
});

it.each([
  ['exit 1', 'sleep 0.4; exit 1'],
  ['sleep 600', 'sleep 600'],
])('counts a forfeit for each of `%s` and `%s`, and no win', async (a, b) => {
  const flags = ['--seeds=1', '--turn-timeout-seconds=0.6', '--bank-seconds=0', '--json'];
  const { output, errors } = await arena('galaxy', `a=${a}`, `b=${b}`, ...flags).ended;
  const row = { rank: 1, wins: 0, draws: 0, losses: 2, forfeits: 2, score: 0 };
  expect(JSON.parse(output)).toMatchObject({
    items: [row, row],
    verdict: { outcome: 'undecided' },
  });
  expect(errors).toMatch(/a forfeited 2 games.*b forfeited 2 games/s);
});

it('stops waiting for a bot that has given no first answer in three games', async () => {
  const clock = ['--turn-timeout-seconds=0.5', '--bank-seconds=0.3', '--concurrency=1'];
  const bot = 'a=echo >>starts; echo up; sleep 600';
  const { output, errors } = await arena('maze', bot, ...clock).ended;
  expect(errors).toMatch(/a has given no answer in 0.5 s. An answer is a line of JSON.*\n +up\n/);
  expect(user.read('starts')).toBe('\n\n\n');
  expect(output).toMatch(/a forfeited 57 games .*\n.*was not started/);
});

it.each([
  [['--against', 'kind'], '--against must be one of random, chase, pack'],
  [['--max-cycles', '5'], '--max-cycles is not for a maze'],
  [['--seeds', '1001'], '--seeds must be a whole number from 1 to 1000'],
  [['--seeds', 'auto'], '--seeds auto compares two bots'],
  [['--margin', '5%'], '--margin needs --seeds auto'],
  [['--board-id', 'classic', '--start-screen', '7'], '--start-screen must be at most 6'],
  [['--board-id', 'mine'], 'Give any other board as --board FILE'],
  [['--resume', 'nothing'], 'there is no run nothing'],
  [['--csv', 'no/such/folder.csv'], 'cannot write'],
  [['--csv', 'marks'], 'cannot write marks'],
])('refuses %j in one line, before any game', async (flags, reason) => {
  mkdirSync(join(user.folder, 'marks'));
  const { errors, code } = await arena('maze', 'true', ...flags).ended;
  expect([code, ...errors.trimEnd().split('\n')]).toEqual([1, expect.stringContaining(reason)]);
  expect(list('.')).toEqual(['Board.txt', 'marks']);
});

it('says where a board file is wrong', async () => {
  user.write('Board.txt', '3 5\n#####\n#*?*#\n#####\n');
  const { errors, code } = await arena('maze', 'true', ...ON_CORRIDOR).ended;
  expect([code, errors]).toEqual([1, expect.stringMatching(/^Board.txt:3:3: error: /)]);
});
