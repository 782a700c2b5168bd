import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { eventually } from '../support/eventually.js';
import { LAPTOP, PHONE, useSite } from './support/site.js';

const site = useSite();

it('loads in under 250 KB gzipped', async () => {
  const { page } = await site.newVisitor();
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  // Routing turns the browser's cache off.
  await page.route('**', (route) => route.continue());
  await page.reload({ waitUntil: 'networkidle' });
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(Math.max(...sizes)).toBeGreaterThan(50_000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});

it.each([
  ['laptop', LAPTOP],
  ['phone', PHONE],
])('fits every launcher page, and the maze, on a %s', async (device, screen) => {
  const ada = await site.newVisitor(screen);
  await ada.inspect(`welcome-${device}`);
  await ada.register();
  await ada.sees('None yet.');
  await ada.inspect(`home-${device}`);
  const pages = { Campaign: 'Win stage 1 first', Galaxy: 'The stars', Maze: 'Screen 1 of' };
  for (const [name, text] of Object.entries(pages)) {
    await ada.role('link', name).click();
    await ada.sees(text);
    await ada.inspect(`new-${name.toLowerCase()}-${device}`);
  }
  await ada.start('maze-games', { startScreen: 5 });
  await ada.inspect(`maze-${device}`);
  await ada.button('Pass')[screen.hasTouch ? 'tap' : 'click']();
  await ada.sees('passed');
});

it('points at the line and column of a fault in a board, and generates another', async () => {
  const ada = await site.player();
  ada.allowError(/status of 422/);
  await ada.open('new-maze');
  await ada.button('Upload').click();
  await ada.chooseFile('Choose a file', 'Board.txt', '3\r\n###\r\n#*Z\r\n# #\r\n');
  await ada.sees('Line 3, column 3');
  expect(await ada.page.locator('mark').textContent()).toBe('Z');
  await ada.inspect('board-errors');
  await ada.field('Legend for other symbols').fill('Z:wall');
  await ada.button('Add the board').click();
  await ada.role('img', 'Screen 1 of Board').waitFor();

  await ada.button('Generate').click();
  await ada.role('slider', 'Size').fill('13');
  await ada.button('Generate').click();
  await ada.sees('13 × 13');
  await ada.button('Next screen').click();
  await ada.role('checkbox', 'Start on the screen shown').check();
  await ada.button('Start the game').click();
  await ada.reads('Screen', '2 of 5');
});

it.each(['galaxies', 'maze-games'])('renames, exports, deletes and imports %s', async (kind) => {
  const ada = await site.player();
  ada.allowError(/status of 422/);
  const { seed } = await ada.start(kind, { name: 'Draft' });
  await ada.role('link', 'Launcher').click();
  await ada.button('Rename Draft').click();
  await ada.page.keyboard.press('ControlOrMeta+A');
  await ada.page.keyboard.type('Keepsake\n');

  const download = ada.page.waitForEvent('download');
  await ada.button('Export Keepsake').click();
  const save = await readFile(await (await download).path(), 'utf8');
  await ada.button('Delete Keepsake').click();
  await ada.button('Delete').click();
  await ada.seesNo('Keepsake');

  await ada.chooseFile('Import a save', 'half.json', save.slice(0, save.length / 2));
  await ada
    .role('alert')
    .getByText(/truncated/)
    .waitFor();
  await ada.chooseFile('Import a save', 'whole.json', save);
  await ada.role('heading', 'Keepsake').waitFor();
  expect(await ada.game()).toMatchObject({ seed, origin: { kind: 'import' } });
});

it('sends the bytes of a board, goes to an error, and keeps what was typed', async () => {
  const ada = await site.player();
  ada.allowError(/status of 422/);
  await ada.open('new-maze');
  await ada.button('Upload').click();
  await ada.chooseFile('Choose a file', 'First.txt', 'no board');
  await ada.role('alert').waitFor();
  await ada.chooseFile('Choose a file', 'Second.txt', Buffer.from('3\n###\n#*£\n# #\n', 'latin1'));
  await ada.sees(/Line 3, column 3.*£/);
  const editor = ada.field('Board text');
  expect(await editor.inputValue()).toContain('#*£');
  const selection = (area) => [area.selectionStart, area.selectionEnd];
  await eventually(async () => expect(await editor.evaluate(selection)).toEqual([8, 9]));

  await ada.page.keyboard.type('#');
  await ada.page.mouse.click(2, 2);
  await ada.button('Close').click();
  await ada.button('Upload').click();
  expect(await editor.inputValue()).toBe('3\n###\n#*#\n# #\n');
  await ada.button('Add the board').click();
  await ada.role('img', 'Screen 1 of Second').waitFor();
});

it.each([
  ['Windows-1252', Buffer.from('3\n###\n£*Z\n# #\n', 'latin1'), '£'],
  ['CR CR LF line ends', '3\r\r\n###\r\r\n£*Z\r\r\n# #\r\r\n', '£'],
  ['an emoji with a variation selector', '3\n###\n❤\ufe0f*Z\n# #\n', '❤'],
])('shows a board with %s as the server read it, for mending', async (_, content, wall) => {
  const ada = await site.player();
  ada.allowError(/status of 422/);
  await ada.open('new-maze');
  await ada.button('Upload').click();
  await ada.field('Legend for other symbols').fill(`${wall}:wall`);
  await ada.chooseFile('Choose a file', `${'Long '.repeat(30)}.txt`, content);
  await ada.sees('Line 3, column 3');
  expect(await ada.page.locator('mark').textContent()).toBe('Z');
  const editor = ada.field('Board text');
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  await eventually(async () => expect(await editor.evaluate(selected)).toBe('Z'));

  await ada.page.keyboard.type('#');
  expect(await editor.inputValue()).toBe(`3\n###\n${wall}*#\n# #\n`);
  await ada.button('Add the board').click();
  await ada.role('img', `Screen 1 of ${'Long '.repeat(20).trim()}`).waitFor();
});

it.each(['new-maze', 'new-tournament'])(
  'says on the page %s that the chosen board was deleted in another tab',
  async (page) => {
    const ada = await site.player();
    ada.allowError(/status of 404/);
    const { id } = await ada.api('POST', 'boards/generate', { name: 'Doomed' });
    await ada.open(page);
    if (page === 'new-tournament') await ada.role('radio', 'One board').check();
    const read = ada.page.waitForResponse(`**/boards/${id}`);
    await ada.field('Board').selectOption(id);
    await (await read).finished();
    const preview = ada.role('img', 'Screen 1 of Doomed');
    if (page === 'new-maze') await preview.waitFor();

    await ada.api('DELETE', `boards/${id}`);
    await ada.returnToTab();
    const chosen = ada.field('Board').locator('option:checked');
    await eventually(async () => expect(await chosen.textContent()).toBe('A deleted board'));
    expect(await preview.count()).toBe(0);
    await ada.field('Board').selectOption('classic');
    expect(await ada.field('Board').locator('option').allTextContents()).toEqual(['Classic']);
  },
);

it('makes one game of a double click, and of two clicks while offline', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_/);
  const games = async () => (await ada.api('GET', 'maze-games')).items.length;
  await ada.button('Play the classic maze').dblclick();
  await ada.button('Pass').dblclick();
  await eventually(async () => expect((await ada.game()).moveCount).toBe(2));
  expect(await games()).toBe(1);

  await ada.button('Replay').click();
  await ada.sees('2 of 2');
  await ada.page.context().setOffline(true);
  await ada.button('Play on from here').click();
  await ada.sees('Reconnecting');
  await ada.button('Play on from here').click();
  await ada.page.context().setOffline(false);
  await ada.role('heading', /\(from move 2\)$/).waitFor();
  await ada.seesNo('Reconnecting');
  expect(await games()).toBe(2);
});

it("shows a refusal on a phone in view, and in a player's words", async () => {
  const ada = await site.player('Ada', PHONE);
  ada.allowError(/status of 400/);
  await ada.open('new-galaxy');
  await ada.field('Output decides at cycle').fill('999999');
  await ada.page.evaluate(() => scrollTo(0, 0));
  await ada.button('Start the war').tap();
  expect(await ada.role('alert').textContent()).toMatch(/^The last cycle must/);
  await eventually(async () => {
    const { y, height } = await ada.role('alert').boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });
  expect((await ada.button('Start the war').boundingBox()).height).toBeGreaterThanOrEqual(44);
});

it('offers the stage in progress', async () => {
  const ada = await site.player();
  const { stages } = await ada.api('GET', 'campaign');
  const { id } = await ada.api('POST', 'galaxies', {
    stage: stages[0].id,
    clock: { mode: 'lockstep' },
  });
  await ada.open('campaign');
  await ada.role('link', 'Continue at cycle 0').click();
  expect(ada.gamePath).toBe(`galaxies/${id}`);
});
