import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { LAPTOP, PHONE, useSite } from './support/site.js';

const site = useSite();

async function upload(visitor, button, name, text) {
  const chooser = visitor.page.waitForEvent('filechooser');
  await visitor.button(button).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

it('loads in under 250 KB gzipped', async () => {
  const { page } = await site.stranger();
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
  const ada = await site.stranger(screen);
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
  ada.excuse(/status of 422/);
  await ada.open('new-maze');
  await ada.button('Upload').click();
  await upload(ada, 'Choose a file', 'Board.txt', '3\r\n###\r\n#*Z\r\n# #\r\n');
  await ada.sees('Line 3, column 3');
  expect(await ada.page.locator('mark').textContent()).toBe('Z');
  await ada.inspect('board-errors');
  await ada.field('Other symbols').fill('Z:wall');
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
  ada.excuse(/status of 422/);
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
  await ada.page.getByText('Keepsake').first().waitFor({ state: 'detached' });

  await upload(ada, 'Import a save', 'half.json', save.slice(0, save.length / 2));
  await ada
    .role('alert')
    .getByText(/truncated/)
    .waitFor();
  await upload(ada, 'Import a save', 'whole.json', save);
  await ada.role('heading', 'Keepsake').waitFor();
  expect(await ada.game()).toMatchObject({ seed, origin: { kind: 'import' } });
});

it('continues a game on another device, after signing in with the token', async () => {
  const laptop = await site.player();
  await laptop.api('POST', 'maze-games', { name: 'On the train' });
  await laptop.button('Account of Ada').click();
  const token = await laptop.field('Token').inputValue();

  const phone = await site.stranger(PHONE);
  phone.excuse(/status of 401/);
  await phone.button('I have a token').click();
  await phone.field('Token').fill('wrong');
  await phone.button('Sign in').click();
  await phone.role('alert').waitFor();
  await phone.field('Token').fill(token);
  await phone.button('Sign in').click();
  await phone.role('link', /On the train/).click();
  await phone.button('Pass').waitFor();
});
