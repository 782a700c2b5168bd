import { boardFile, CORRIDOR } from '../support/maze-games.js';
import { clearCorridor, playAll } from './support/play-all.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();

it('runs a class from the roster to the marks, with a spectator looking on', async () => {
  const teacher = await site.player('Teacher');
  await teacher.api('POST', 'boards', { name: 'Corridor', text: boardFile(CORRIDOR) });
  await teacher.role('link', 'Tournaments').click();
  await teacher.role('link', 'New tournament').click();
  await teacher.field('Name').fill('Week <3>');
  await teacher.field('Random ghosts').uncheck();
  await teacher.field('Chase ghosts').uncheck();
  await teacher.field('Seeds').fill('3');
  await teacher.field('One board').check();
  await teacher.field('Board').selectOption({ label: 'Corridor' });
  await teacher.field('Time bank, in seconds').fill('595');
  await teacher.field('A roster').check();
  await teacher.field('Named').check();
  const roster = teacher.role('textbox', /^Names, one on each line/);
  await roster.fill('Ada\nada');
  teacher.allowError(/400/);
  await teacher.button('Create the tournament').click();
  await teacher.sees('Row 2 (ada):');
  await roster.fill('Ada\tLovelace\r\n\n <b>Bob</b> \n=Cy\nDropped\n');
  await teacher.inspect('tournament-new');
  await teacher.button('Create the tournament').click();

  await teacher.button('Remove Dropped').click();
  await teacher.button('Remove').click();
  await teacher.sees('0 of 3 entered');
  const path = teacher.gamePath;
  const links = await teacher.download('Download the unused links');
  expect(links).toContain("\n'=Cy,http");
  const watchLink = await teacher.field('Watch link').inputValue();
  await teacher.inspect('tournament-entries');

  const ada = await site.player('Ada', PHONE);
  await ada.page.goto(/Ada Lovelace,([^,]+)/.exec(links)[1]);
  await ada.sees('This link is for Ada Lovelace');
  await ada.inspect('tournament-invitation-phone');
  await ada.button('Enter').click();
  await teacher.sees('1 of 3 entered');
  await teacher.button('Start').click();
  await teacher.button('Start').click();

  await ada.button('Play a game').click();
  await ada.button('Begin').click();
  await ada.sees(/^9:\d\d$/);
  await ada.inspect('tournament-maze-phone');
  await ada.button('Menu').click();
  await ada.sees('Hidden by its tournament');
  await ada
    .dialog()
    .getByText(/^\d:\d\d$/)
    .waitFor();
  expect(await ada.button('Export').isDisabled()).toBe(true);
  await ada.page.keyboard.press('Escape');
  await ada.page.keyboard.press('ArrowLeft');
  await ada.reads('Score', 10);
  await playAll(ada, path, clearCorridor);
  await ada.role('link', 'Back to the tournament').click();
  await ada.sees('3 cleared');

  // The teacher takes Bob's entry, and plays it with a bot that gives up.
  await teacher.button('Link for <b>Bob</b>').click();
  const command = await teacher.field('Command for a bot').inputValue();
  const [, inviteCode] = /^starmaze bot "http.*inviteCode=(.+)" -- COMMAND$/.exec(command);
  await teacher.button('Close').click();
  await teacher.api('POST', `${path}/entries`, { inviteCode });
  await playAll(teacher, path, () => ({ resign: true, note: 'It crashed.\n<i>at line 3</i>' }));
  await teacher.role('link', 'Standings').click();
  await teacher.sees('So far, Ada Lovelace is really ahead of');
  await teacher.sees('Some intervals rest on fewer than 20 seeds');
  await teacher.role('link', '<b>Bob</b>').click();
  await teacher.page.getByText('Note: It crashed.').first().click();
  await teacher.sees('<i>at line 3</i>');
  await teacher.inspect('tournament-games');

  const spectator = await site.newVisitor();
  await spectator.page.goto(watchLink);
  await spectator.sees('6 of 9 games played');
  expect(await spectator.role('link', 'Games').count()).toBe(0);
  await teacher.button('Finish').click();
  await teacher.sees('it has 3 games left');
  await teacher.button('Finish').click();
  // Her page polls until it has seen the end, and would get a 404 once the tournament is deleted.
  await ada.sees(/^Finished$/);
  await spectator.role('link', 'Games').click();
  await spectator.role('link', 'Replay Ada Lovelace against Pack ghosts, seed 1').click();
  await spectator.dialog('Ada Lovelace wins').waitFor();
  await spectator.role('link', 'Back to the tournament').click();
  await spectator.role('link', 'Standings').click();
  expect(await spectator.download('Download the CSV')).toContain('\n1,Ada Lovelace,120,');
  await spectator.inspect('tournament-standings');

  await teacher.role('link', 'Settings').click();
  await teacher.button('Delete the tournament').click();
  await teacher.button('Delete').click();
  await teacher.sees('None yet.');
});

it('pairs two people in a round robin of 30, and keeps its grid usable on a phone', async () => {
  const ada = await site.player('Ada', PHONE);
  const roster = Array.from({ length: 30 }, (_, index) => `Student number ${index + 1}`);
  await ada.open('new-tournament');
  await ada.field('Galactic war').check();
  await ada.field('Round robin').check();
  await ada.field('Seconds for a turn').fill('600');
  await ada.field('Seeds').fill('2');
  await ada.field('A roster').check();
  await ada.field('Named').check();
  await ada.role('textbox', /^Names, one on each line/).fill(roster.join('\n'));
  await ada.inspect('tournament-new-phone');
  await ada.button('Create the tournament').click();
  await ada.sees('0 of 30 entered');
  const path = ada.gamePath;
  const { entries } = await ada.api('POST', `${path}/start`);
  await ada.api('POST', `${path}/entries`, { inviteCode: entries[0].inviteCode });
  await ada.button('Play a game').click();
  await ada.button('Begin').click();
  await ada.sees('Waiting for another entrant');

  const bob = await site.player('Bob');
  await bob.open(`${path}?inviteCode=${entries[1].inviteCode}`);
  await bob.button('Enter').click();
  await bob.button('Play a game').click();
  await bob.button('Begin').click();
  await ada.button('End turn').waitFor();
  await bob.button('Menu').click();
  await bob.button('Resign').click();
  await bob.button('Resign').click();

  await ada.role('link', 'Back to the tournament').click();
  await ada.role('link', 'Standings').click();
  await ada.sees('1 won, 0 drawn, 0 lost');
  await ada.inspect('tournament-standings-phone');
  await ada.role('link', 'Head to head').click();
  const grid = ada.role('region', 'Head to head');
  expect(await grid.getByTitle('Student number 1 against Student number 2:').textContent()).toBe(
    '100',
  );
  await grid.evaluate((box) => box.scrollTo(box.scrollWidth, box.scrollHeight));
  const name = await grid.getByRole('rowheader').last().boundingBox();
  expect(name.x).toBeGreaterThan(0);
  await ada.inspect('tournament-grid-phone');
});

it('lists a tournament of a game that only a newer server has', async () => {
  const ada = await site.player();
  await ada.api('POST', 'tournaments', { game: 'maze', name: 'Week 4' });
  await ada.page.route(/\/v1\/tournaments/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll('"game":"maze"', '"game":"chess"');
    await route.fulfill({ response, body });
  });
  await ada.role('link', 'Tournaments').click();
  await ada.sees('Chess gauntlet');

  ada.allowError(/does not know the game/);
  await ada.role('link', /^Week 4/).click();
  await ada.role('link', 'Settings').click();
  await ada.sees('This page does not know the game “chess”.');
});
