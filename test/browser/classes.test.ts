import { sample } from '../gradebook/forms.js';
import { boardFile, CORRIDOR } from '../support/maze-games.js';
import { clearCorridor, playAll } from './support/play-all.js';
import { PHONE, useSite } from './support/site.js';
import type { Visitor } from './support/visitor.js';

const site = useSite();

const FAR_AHEAD = '2099-06-01T12:00';
const giveUp = () => ({ resign: true });

/** Creates a gauntlet of two short mazes through the API, and opens it. */
async function createClass(teacher: Visitor, request: object) {
  const board = await teacher.api('POST', 'boards', {
    name: 'Corridor',
    text: boardFile(CORRIDOR),
  });
  const { id, entries } = await teacher.api('POST', 'tournaments', {
    game: 'maze',
    name: 'Pac-Man',
    seeds: 2,
    opponents: ['pack'],
    settings: { boardId: board.id },
    bankSeconds: 600,
    ...request,
  });
  const path = `tournaments/${id}`;
  await teacher.open(`${path}/entries`);
  return { path, entries };
}

async function enter(name: string, path: string, { inviteCode }, options = {}) {
  const student = await site.player(name, options);
  await student.api('POST', `${path}/entries`, { inviteCode });
  await student.open(path);
  return student;
}

it('lets a teacher and an assistant change a class, and fill its gradebook', async () => {
  const teacher = await site.player('Teacher');
  const { path, entries } = await createClass(teacher, {
    roster: [
      { name: 'Ada Lovelase', studentId: '00417', email: 'ada@example.edu' },
      { name: 'Sam Lee', studentId: '00418' },
      { name: 'Sam Lee', studentId: '00419' },
      { name: 'דנה כהן', studentId: '00600', email: 'dana@example.edu' },
    ],
  });
  const sam = await enter('Sam', path, entries[2], PHONE);
  const dana = await enter('Dana', path, entries[3]);
  await teacher.sees('2 entrants are waiting for you to press Start');
  await teacher.button('Start').click();
  await teacher.button('Start').click();
  await teacher.sees(/^Running$/);
  await playAll(sam, path, giveUp);
  await playAll(dana, path, clearCorridor);

  await teacher.button('Edit or extend Ada Lovelase').click();
  await teacher.field('Name').fill('Ada Lovelace');
  await teacher.field('Extension until').fill(FAR_AHEAD);
  await teacher.inspect('entry-edit');
  await teacher.button('Save').click();
  await teacher.sees(/Extension until .*2099/);
  await teacher.button('Add students').click();
  await teacher.role('textbox', /^Names/).fill('Grace\tHopper\t00421');
  await teacher.inspect('entries-add');
  await teacher.button('Add').click();
  await teacher.sees('2 of 5 entered');
  await teacher.inspect('entries-class');

  await teacher.role('link', 'Settings').click();
  await teacher.button('Invite an assistant').click();
  const assistant = await site.player('Assistant', PHONE);
  await assistant.page.goto(await teacher.field('Link for one assistant').inputValue());
  await assistant.button('Become an assistant').click();
  await assistant.button('Finish').click();
  await assistant.button('Finish').click();
  await assistant.sees('The tournament has finished.');
  expect(await assistant.button(/^Link for|^Download the unused/).count()).toBe(0);
  await assistant.inspect('entries-finished-phone');
  await assistant.button('Reset games of Sam Lee (00419)').click();
  await assistant.field('Extension until').fill(FAR_AHEAD);
  await assistant.inspect('entry-reset-phone');
  await assistant.button('Reset').click();
  await assistant.sees('Sam Lee (00419) can play 2 games again.');

  await playAll(sam, path, clearCorridor);
  await teacher.api('POST', `${path}/finish`);
  await sam.page.reload();
  await sam.sees('2 cleared');
  const shown = await sam.page.locator('main').textContent();
  expect(shown.replaceAll(/Entrant \w{6}/g, '')).not.toMatch(/Ada|Grace|דנה|00\d{3}|@/);
  await sam.inspect('standings-anonymous-phone');
  await sam.role('link', 'Games').click();
  await sam.sees(/^Void/);
  await sam
    .role('link', /^Replay/)
    .first()
    .click();
  await sam.button('Close').click();
  await sam.button('Menu').click();
  expect(await sam.button('Export').isDisabled()).toBe(true);

  await teacher.page.reload();
  await teacher.role('link', 'Changes').click();
  await teacher.sees(/^Assistant ·/);
  await teacher.inspect('changes');
  await teacher.role('link', 'Gradebook').click();
  await teacher.chooseFile('Choose the gradebook', 'grades.csv', sample('canvas'));
  await teacher.field('Score for no points').fill('30');
  await teacher.field('Score for full points').fill('150');
  expect(await teacher.download('Fill and download')).toBe(
    sample('canvas').replace('15.25,,', '15.25,7.5,'),
  );
  await teacher.sees('7.5 points · 00600');
  expect(await teacher.role('list', 'Played no game').getByRole('listitem').count()).toBe(3);
  await teacher.inspect('gradebook');

  await teacher.role('link', 'Settings').click();
  await teacher.button('Change the settings').click();
  await teacher.field('Named').check();
  await teacher.field('Show the secret at the end').check();
  await teacher.inspect('settings-edit');
  await teacher.button('Save').click();
  await teacher.sees('Shown to everybody at the end');
  await teacher.inspect('settings');
  await dana.page.reload();
  await dana.sees('Ada Lovelace');
  await assistant.page.close();
  await teacher.button('Remove Assistant').click();
  await teacher.button('Remove').click();
  await teacher.seesNo(/^Assistant$/);
});

it('marks nobody if it was never started, and keeps a leaderboard once reopened', async () => {
  const teacher = await site.player('Teacher');
  const { path, entries } = await createClass(teacher, { roster: ['Ada', 'Bo'], attempts: 50 });
  await teacher.api('POST', `${path}/finish`);
  await teacher.role('link', 'Standings').click();
  await teacher.sees('ended without being started, so nobody is marked');
  await teacher.button('Reopen').click();
  await teacher.button('Reopen').click();
  await teacher.sees(/^Running$/);

  const ada = await enter('Ada', path, entries[0], PHONE);
  await playAll(ada, path, giveUp);
  await ada.button('Begin again').click();
  await ada.button('Begin').click();
  await ada.sees('This is attempt 2 of 50.');
  await playAll(ada, path, clearCorridor);
  await ada.sees('2 cleared');
  await ada.page.getByText('1 earlier attempt').click();
  await ada.inspect('standings-attempts-phone');
  await ada.role('link', 'Attempt 1').click();
  await ada.sees(/^0 points/);

  await teacher.role('link', 'Games').click();
  await teacher
    .role('link', /^Replay Ada/)
    .first()
    .click();
  await teacher.dialog('Ada wins').waitFor();
  await teacher.button('Watch the replay').click();
  await teacher.button('Step forward').click();
  await teacher.reads('Score', 10);
  await teacher.role('link', 'Tournament').click();
  await teacher
    .button(/^Reset Ada/)
    .first()
    .click();
  await teacher.button('Reset').click();
  await teacher.sees('Ada can play 1 game again.');
  await teacher.sees(/^Void/);
});

it('tells namesakes apart, asks for the floor of a galaxy, and drops a deadline that Finish came before', async () => {
  const teacher = await site.player('Teacher');
  const { id, entries } = await teacher.api('POST', 'tournaments', {
    game: 'galaxy',
    seeds: 2,
    opponents: ['easy'],
    endsAt: '2098-06-01T12:00:00Z',
    roster: ['1', '2'].map((studentId) => ({ name: 'Sam Lee', studentId })),
  });
  const path = `tournaments/${id}`;
  await teacher.api('POST', `${path}/start`);
  const sams = [await enter('A', path, entries[0]), await enter('B', path, entries[1])];
  for (const sam of sams) await playAll(sam, path, giveUp);
  await teacher.open(path);
  await teacher.sees(/Sam Lee \(\d\) is level with Sam Lee \(\d\)/);
  await teacher.role('link', 'Gradebook').click();
  await teacher.sees('Even a bot that does nothing');
  const floor = teacher.field('Score for no points, in percent');
  expect(await floor.evaluate((input) => input.validity.valueMissing)).toBe(true);
  await teacher.inspect('gradebook-galaxy');

  await sams[0].sees(/Deadline .*2098/);
  await teacher.api('POST', `${path}/finish`);
  await teacher.api('PATCH', `${path}/entries/${entries[1].id}`, { endsAt: `${FAR_AHEAD}:00Z` });
  await teacher.api('POST', `${path}/entries/${entries[1].id}/reset`, { games: 'all' });
  await sams[0].page.reload();
  await sams[0].role('link', 'Settings').click();
  await sams[0].sees('Your time has ended.');
  await sams[0].sees('Kept by the organisers');
  await sams[0].seesNo(/2098/);
});

it('leads a student whose bot has used their link to their own page', async () => {
  const teacher = await site.player('Teacher');
  const { path, entries } = await createClass(teacher, { roster: ['Ada'] });
  await enter('Bot', path, entries[0]);
  const ada = await site.player('Ada', PHONE);
  ada.allowError(/404/);
  await ada.open(`${path}?inviteCode=${entries[0].inviteCode}`);
  await ada.sees(`/#/${path}?token=TOKEN`);
  await ada.inspect('invitation-used-phone');
});

it('gives a stopped game one result in the list, the grid and its ending', async () => {
  const teacher = await site.player('Teacher');
  const long = 'Wolfeschlegelsteinhausenbergerdorff '.repeat(2).trim();
  const { id, entries } = await teacher.api('POST', 'tournaments', {
    game: 'galaxy',
    format: 'round-robin',
    seeds: 1,
    turnTimeoutSeconds: 600,
    roster: [long, 'Bo', 'Cy', 'Di'],
  });
  const path = `tournaments/${id}`;
  await teacher.api('POST', `${path}/start`);
  const players = [await enter('Wolf', path, entries[0]), await enter('Bo', path, entries[1])];
  const ask = (player) => player.api('POST', `${path}/turns`, { limit: 2, waitSeconds: 20 });
  const [, { turns }] = await Promise.all(players.map(ask));
  await players[1].api('POST', `galaxies/${turns[0].gameId}/resign`);

  await teacher.open(`${path}/games/${entries[1].id}`);
  await teacher.role('link', /^Open /).click();
  await teacher.sees('Watching');
  await teacher.api('POST', `${path}/finish`);
  await teacher.dialog('Stopped').waitFor();
  const result = await teacher.page.getByText('In the tournament: ').textContent();
  await teacher.inspect('ending-stopped');
  await teacher.role('link', 'Back to the tournament').click();
  const row = (text) => teacher.role('listitem').filter({ hasText: text });
  await row(result.replace('In the tournament: ', '')).first().waitFor();
  await teacher.inspect('games-finished');

  await teacher.page.setViewportSize(PHONE.viewport);
  await row(`${long} won`).getByRole('link').first().click();
  await teacher.dialog(`${long} wins`).waitFor();
  await teacher.inspect('ending-long-name-phone');
  await teacher.button('Close').click();
  await teacher.button('Menu').click();
  expect(await teacher.download('Export')).toContain('starmaze-save');
  await teacher.open(path);
  await teacher.role('link', 'Head to head').click();
  expect(await teacher.page.getByTitle('Cy against Di').textContent()).toBe('–');
});
