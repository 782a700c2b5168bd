import { readFileSync } from 'node:fs';
import { register } from '../../support/client.js';
import { boardFile, HUNT } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';
import { standingsOf } from '../../support/tournaments.js';
import { useUser } from './user.js';

const server = useServer();
const user = useUser();
beforeEach(() => user.write('Board.txt', boardFile(...HUNT)));

const ON_HUNT = '--board Board.txt --start-screen 2 --max-moves 10 --seeds 4 --secret s'.split(' ');
const AS_GHOSTS = ['--seat', 'ghosts', '--against', 'greedy', ...ON_HUNT];
const always = (answer) => `while read -r line; do echo '${JSON.stringify(answer)}'; done`;
const CHARGE = always({ ghosts: ['right'] });

async function arena(...args) {
  const run = await user.run('arena', 'maze', ...args, '--json');
  expect(run).toMatchObject({ code: 0 });
  return { ...JSON.parse(run.output), text: run.errors };
}
const scoresOf = ({ items }) => Object.fromEntries(items.map(({ name, score }) => [name, score]));

it('rates ghost bots beside built-in ones and the examples, alike in memory and on a server', async () => {
  const bots = [
    `charge=${CHARGE}`,
    `still=${always({ ghosts: ['up'] })}`,
    'builtin:chase',
    'example:starter',
  ];
  const inMemory = await arena(...bots, ...AS_GHOSTS);
  const scores = scoresOf(inMemory);
  expect(scores).toMatchObject({ 'builtin:chase': scores.charge, still: 0.4 });
  expect(scores.charge).toBeGreaterThan(0.6);
  expect(inMemory.items.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0, 0]);
  expect(inMemory.text).toMatch(/player score[^]*\n\d +still +40\.0% /);
  const onServer = await arena(...bots.slice(0, 3), ...AS_GHOSTS, '--server', server.url);
  expect(scores).toMatchObject(scoresOf(onServer));
});

it('has a starter in Python, which the manual shows as it is', async () => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
  const starter = read('examples/bots/maze_ghosts_starter.py');
  expect(read('docs/ghost-bots.md')).toContain(starter);
  user.write('my_ghosts.py', starter);
  const { items } = await arena('python3 my_ghosts.py', ...AS_GHOSTS);
  expect(items).toMatchObject([{ wins: 4, forfeits: 0 }]);
});

it('feeds a ghost bot the lines that it had, with two turns at one move', async () => {
  const { games } = await arena(`g=tee -a lines | ${CHARGE}`, ...AS_GHOSTS, '--jobs=1');
  const essence = (text) =>
    text
      .trim()
      .split('\n')
      .map(JSON.parse)
      .map(({ game, you, toMove, reports }) => {
        return [
          game.moveCount,
          game.lives,
          game.ghosts,
          you,
          toMove,
          reports.map(({ text }) => text),
        ];
      });
  let again = '';
  for (const { file } of games) again += (await user.run('rerun', file, '--print')).output;
  expect(essence(again)).toEqual(essence(user.read('lines')));
  expect(again).toMatch(/"moveCount":1,.*"lives":3.*\n.*"moveCount":1,.*"lives":2/);
  expect((await user.run('rerun', games[0].file, '--', CHARGE)).output).toContain('Every answer');
});

it('plays every player against every team of ghosts, and ranks each side', async () => {
  // Its debug output has the field of the other seat.
  const talker = `while read -r line; do echo '{"ghosts":1}'; echo '{"move":"pass","ghosts":2}'; done`;
  const players = [`waits=${talker}`, 'quits=exit 1', 'builtin:greedy'];
  const teams = ['--ghosts', `charge=${CHARGE}`, '--ghosts', 'fails=exit 1', '--ghosts', 'chase'];
  const { items, ghosts, games, text } = await arena(
    ...players,
    ...teams,
    ...ON_HUNT,
    '--csv',
    'out.csv',
  );
  expect(games).toHaveLength(3 * 3 * 4);
  expect(items.map(({ name, forfeits }) => [name, forfeits]).sort()).toEqual([
    ['builtin:greedy', 0],
    ['quits', 12],
    ['waits', 0],
  ]);
  expect(ghosts.items.map(({ name, rank }) => [name, rank])).toEqual([
    ['charge', 1],
    ['chase', 1],
    ['fails', 3],
  ]);
  expect(ghosts.items[0].against).toContainEqual(
    expect.objectContaining({ name: 'quits', played: 4, score: 1 }),
  );
  expect(ghosts.items[2].against).toContainEqual(
    expect.objectContaining({ name: 'waits', played: 4, score: 0 }),
  );
  expect(text).toContain('As the ghosts:');
  expect(user.read('out.csv')).toMatch(
    /,opponentScore,side\r\n(.*,player\r\n){3}(.*,ghosts\r\n){3}$/,
  );
});

it('marks a student’s ghosts through a server', async () => {
  const teacher = await register(server, 'Teacher');
  const request = {
    game: 'maze',
    seat: 'ghosts',
    opponents: ['greedy'],
    seeds: 1,
    maxMoves: 100,
    settings: { startScreen: 3 },
  };
  const tournament = await teacher.create('/v1/tournaments', { ...request, roster: ['Ada'] });
  await teacher.ok('POST', `${tournament.url}/start`);
  const link = `${server.url}/#/tournaments/${tournament.id}?inviteCode=${tournament.entries[0].inviteCode}`;
  const wrongSeat = await user.run('bot', link, '--', always({ move: 'up' }));
  expect(wrongSeat.errors).toMatch(
    /give exactly one of ghosts, resign[^]*failed its practice turn/,
  );
  expect(await user.run('bot', link, '--', 'example:strong')).toMatchObject({ code: 0 });
  expect((await standingsOf(teacher, tournament)).Ada).toMatchObject({ played: 1, forfeits: 0 });
});

it.each([
  [
    ['maze', 'builtin:pack'],
    'needs --seat ghosts. For this seat there are builtin:greedy, builtin:careful, builtin:expert',
  ],
  [['maze', 'a', '--seat', 'ghost'], '--seat must be player or ghosts'],
  [['maze', 'a', '--seat', 'ghosts', '--ghosts', 'b'], '--ghosts is for the players of a maze'],
  [['maze', 'a', '--ghosts', 'b', '--screens', '1'], 'at least two screens'],
  [['maze', 'a', '--ghosts', 'b', '--database-url', 'sqlite:a.db'], '--ghosts plays in memory'],
])('refuses %j', async (args, message) => {
  expect(await user.run('arena', ...args)).toMatchObject({
    code: 1,
    errors: expect.stringContaining(message),
  });
});
