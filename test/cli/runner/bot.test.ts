import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { json } from 'node:stream/consumers';
import { register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { corridors, gamesOf, SHORT_WARS, standingsOf } from '../../support/tournaments.js';
import { botWords, isRunning, useUser } from './user.js';

const server = useServer();
const user = useUser();
let teacher;
beforeAll(async () => (teacher = await register(server, 'Teacher')));

/** Starts a gauntlet. `play` runs `starmaze bot` with the link of one name on its roster. */
async function startClass(roster, request) {
  const body = await corridors(teacher, { roster, ...request });
  const tournament = await teacher.create('/v1/tournaments', body);
  await teacher.ok('POST', `${tournament.url}/start`);
  function play(name, command = botWords(name), flags = []) {
    const { inviteCode } = tournament.entries.find((entry) => entry.name === name);
    const link = `${server.url}/#/tournaments/${tournament.id}?inviteCode=${inviteCode}`;
    return user.start('bot', link, ...flags, '--', ...command);
  }
  const notes = async () =>
    Object.fromEntries(
      (await gamesOf(teacher, tournament)).map(({ players, note }) => [players[0].name, note]),
    );
  return { tournament, play, notes };
}

it('marks a class, in which each faulty bot harms only its own score and says why', async () => {
  const present = ['good', 'crash', 'rubbish', 'huge'];
  const { tournament, play, notes } = await startClass([...present, 'absent'], { seeds: 1 });
  // They share one user's remembered tokens, as they do when a teacher tries the links out.
  await user.run('play', '--server', server.url, '--list');
  const [good] = await Promise.all(present.map((name) => play(name).ended));
  expect(good.output).toMatch(/\n1 +good +120 /);
  await teacher.ok('POST', `${tournament.url}/finish`);

  const failed = { score: 0, forfeits: 1 };
  expect(await standingsOf(teacher, tournament)).toMatchObject({
    good: { score: 120, forfeits: 0 },
    ...{ crash: failed, rubbish: failed, huge: failed, absent: { ...failed, played: 0 } },
  });
  expect(await notes()).toEqual({
    crash: 'The bot exited with code 3.\n\\u001b[2JKeyError: 7',
    rubbish: expect.stringMatching(/20 blocked or unreadable .*move must be.*\nlorem ipsum/),
    huge: expect.stringContaining('20 blocked or unreadable'),
  });
});

it.each([
  [1, 100],
  [2, 50],
])(
  'gives a bot the rules of its tournament, at version %i',
  async (rulesVersion, farAidPercent) => {
    const body = { ...SHORT_WARS, opponents: ['easy'], roster: ['Ada'] };
    const { id, url, entries } = await teacher.create('/v1/tournaments', body);
    await server.database.query(
      `UPDATE tournaments SET "rulesVersion" = ${rulesVersion} WHERE id = '${id}'`,
    );
    await teacher.ok('POST', `${url}/start`);
    const link = `${server.url}/#/tournaments/${id}?inviteCode=${entries[0].inviteCode}`;
    const { output } = await user.run('bot', link, '--', ...botWords('recording'));
    expect(JSON.parse(user.read('input').split('\n')[1])).toMatchObject({
      game: { rulesVersion },
      rules: { rulesVersion, constants: { farAidPercent } },
    });
    expect(/ output +95% interval /.test(output)).toBe(rulesVersion === 2);
  },
);

it('tells a student their label, and where the token for their page is', async () => {
  const { tournament, play } = await startClass(['good'], { seeds: 1 });
  const { errors, output } = await play('good').ended;
  const { id, url, entries } = tournament;
  expect(errors).toContain(`Others see you as ${entries[0].label}.`);
  expect(errors).toContain(`${server.url}/#/tournaments/${id}?token=TOKEN`);
  expect(errors).toContain(`${user.folder}/starmaze/tokens`);
  const [token] = user
    .read('starmaze/tokens')
    .split('\n')
    .findLast((line) => line.includes(id))
    .split(' ');
  const page = await fetch(server.url + url, { headers: { Authorization: `Bearer ${token}` } });
  expect(await page.json()).toMatchObject({ yourEntryId: entries[0].id });
  expect(errors + output).not.toContain(token);
});

it('refuses a server that takes no logs, before it enters', async () => {
  const { tournament } = await startClass(['good'], { seeds: 1 });
  const old = createServer((request, response) => {
    const { method, headers, url } = request;
    const relay = forward(server.url + url, { method, headers }, async (upstream) => {
      const { rulesVersion, ...body } = await json(upstream);
      response.writeHead(upstream.statusCode).end(JSON.stringify(body));
    });
    request.pipe(relay);
  });
  await once(old.listen(0, '127.0.0.1'), 'listening');
  const { id, entries } = tournament;
  const link = `http://127.0.0.1:${old.address().port}/#/tournaments/${id}?inviteCode=${entries[0].inviteCode}`;
  const { code, errors } = await user.run('bot', link, '--', ...botWords('good'));
  old.close();
  expect(errors).toContain('the server is of an older release');
  expect(code).toBe(1);
  expect((await teacher.ok('GET', tournament.url)).entries).toEqual(entries);
});

it('resigns for a bot that hangs, with a note, and kills it', async () => {
  const clock = { seeds: 1, turnTimeoutSeconds: 4, bankSeconds: 0 };
  const { play, notes } = await startClass(['hang'], clock);
  await play('hang').ended;
  expect((await notes()).hang).toMatch(
    /^The bot gave no answer before its time ran out.*\nthinking$/,
  );
  await eventually(async () => expect((await user.pids()).filter(isRunning)).toEqual([]));
});

it('spends no game on a failed practice turn and three on crashes, and plays on when mended', async () => {
  const { tournament, play } = await startClass(['crash'], { seeds: 4 });
  const standing = async () => (await standingsOf(teacher, tournament)).crash;

  const broken = await play('crash', ['echo oops >&2; exit 1']).ended;
  expect(broken).toMatchObject({ code: 1, errors: expect.stringMatching(/oops\n.*practice/) });
  expect(await standing()).toMatchObject({ played: 0 });

  const crashing = await play('crash').ended;
  expect(crashing).toMatchObject({ code: 1, errors: expect.stringContaining('3 games in a row') });
  expect(await play('crash', botWords('good')).ended).toMatchObject({ code: 0 });
  expect(await standing()).toMatchObject({ played: 4, wins: 1, forfeits: 3 });
});

it('rides out a crash of the server, and at Ctrl-C finishes only the game under way', async () => {
  const { tournament, play } = await startClass(['held']);
  user.write('hold', '');
  const run = play('held');
  await eventually(() => user.read('held'));
  run.child.kill('SIGINT');
  await run.says('Finishing the games under way');
  await server.stop('SIGKILL');
  user.remove('hold');
  await run.says('Trying again');
  await server.start();

  expect(await run.ended).toMatchObject({ code: 130 });
  const games = await gamesOf(teacher, tournament);
  expect(games).toMatchObject([{ endReason: 'cleared' }, { status: 'pending' }]);
});

it('begins another attempt with --again, as long as there is one', async () => {
  const { tournament, play } = await startClass(['good'], { seeds: 1, attempts: 2 });
  const again = () => play('good', undefined, ['--again']).ended;
  const first = await again();
  expect(first.errors).toContain('Attempt 1 is not finished');
  expect(first.output).toContain('Add --again');
  const second = await again();
  expect(second.errors).toMatch(/Attempt 2 of 2 begins[^]*1 of 1 games played/);
  expect(second.output).toContain('attempt 2 of 2. The earlier ones scored 120.\n');
  expect(await again()).toMatchObject({ code: 1, errors: expect.stringContaining('allows 2') });
  expect((await standingsOf(teacher, tournament)).good).toMatchObject({ attempt: 2, score: 120 });
});

it("warns an organiser before they take a student's entry", async () => {
  const { tournament, play } = await startClass(['good'], { seeds: 1 });
  const asTeacher = ['--token', teacher.token];
  const warned = await play('good', undefined, asTeacher).ended;
  expect(warned).toMatchObject({ code: 1, errors: expect.stringContaining('link is for good') });
  expect((await teacher.ok('GET', tournament.url)).entries).toEqual(tournament.entries);
  expect((await play('good', undefined, [...asTeacher, '--yes']).ended).code).toBe(0);
});

it('counts only the games that were begun when the tournament ends under it', async () => {
  const { tournament, play } = await startClass(['held'], { seeds: 12 });
  user.write('hold', '');
  const run = play('held');
  await eventually(() => user.read('held'));
  await teacher.ok('POST', `${tournament.url}/finish`);
  user.remove('hold');
  expect((await run.ended).errors).toContain('1 of 12 games played');
  expect(run.errors).not.toContain('12 of 12');
});

it('blames the connection, not the bot, for a game that was lost while the runner was cut off', async () => {
  const clock = { seeds: 1, turnTimeoutSeconds: 5, bankSeconds: 0 };
  const { tournament, play } = await startClass(['held'], clock);
  user.write('hold', '');
  const run = play('held');
  await eventually(() => user.read('held'));
  run.child.kill('SIGKILL');
  await eventually(async () => expect((await gamesOf(teacher, tournament))[0].counts).toBe(true));
  expect((await play('held').ended).output).toMatch(/forfeited 1 game.*\n.*connection was lost/);
});
