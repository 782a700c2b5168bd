import { gzipSync } from 'node:zlib';
import { eventually } from '../support/eventually.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();

it('finds a saved game by its name or its last play, and shows its seed and settings', async () => {
  const ada = await site.player('Ada', PHONE);
  const oldest = await ada.api('POST', 'maze-games', {
    name: 'On the train',
    seed: 41,
    ghostStrategy: 'chase',
  });
  for (let n = 1; n <= 9; n++) await ada.api('POST', 'maze-games', { name: `Game ${n}` });
  await ada.api('POST', `maze-games/${oldest.id}/fork`, { name: 'Second try' });
  await ada.api('POST', `maze-games/${oldest.id}/moves`, { move: 'pass' });
  await ada.page.reload();

  const names = ada.role('region', 'Maze games').locator('li b');
  const lists = (...first: string[]) =>
    eventually(async () => expect((await names.allTextContents()).slice(0, 2)).toEqual(first));
  await lists('On the train', 'Second try');
  await ada.role('link', /^Second try.*seed 41 · a fork/).scrollIntoViewIfNeeded();
  await ada.inspect('saved-games-phone');
  await ada.role('radio', 'Newest').check();
  await lists('Second try', 'Game 9');
  await ada.field('Find a game by name').fill('TRAIN');
  await lists('On the train');
  await ada.sees('None by that name.');

  await names.click();
  await ada.button('Menu').click();
  expect(await ada.page.locator('.settings').textContent()).toMatch(/Seed41GhostsChase/);
  await ada.inspect('maze-menu-phone');
});

it('has the same search and rows after Back, and none of them for the next player', async () => {
  const ada = await site.player();
  for (let n = 1; n <= 10; n++) await ada.api('POST', 'maze-games', { name: `Café? ${n}` });
  await ada.api('POST', 'maze-games', { name: 'Other' });
  const search = ada.field('Find a game by name');
  const names = ada.role('region', 'Maze games').locator('li b');
  await ada.role('radio', 'Newest').check();
  await search.pressSequentially('cafe? ');
  await eventually(async () => expect(await names.first().textContent()).toBe('Café? 10'));
  await ada.button('More games').click();
  await ada.role('link', /^Café\? 1 /).click();
  await ada.button('Pass').waitFor();

  await ada.page.goBack();
  expect(await search.inputValue()).toBe('cafe? ');
  expect(await ada.role('radio', 'Newest').isChecked()).toBe(true);
  expect(await names.count()).toBe(10);
  expect(await ada.role('link', 'Home').getAttribute('aria-current')).toBe('page');

  await ada.button('Account of Ada').click();
  await ada.button('Sign out').click();
  await ada.button('I have a copy, sign out').click();
  await ada.page.route('**/maze-games?*', () => undefined);
  await ada.register('Bob');
  await search.waitFor();
  expect(await names.count()).toBe(0);
});

it("names an export after its game, in the game's own script", async () => {
  const ada = await site.player();
  const files = {
    'मेरी भूलभुलैया': 'मेरी-भूलभुलैया',
    '🚀 👍🏽 🇮🇳': '🚀-👍🏽-🇮🇳',
    '👩\u200d🚀': '👩🚀',
    '../a: b?': 'a-b',
    '???': 'untitled',
  };
  for (const name of Object.keys(files)) await ada.api('POST', 'maze-games', { name });
  await ada.page.reload();
  for (const [name, file] of Object.entries(files)) {
    const download = ada.page.waitForEvent('download');
    await ada.button(`Export ${name}`).click();
    expect((await download).suggestedFilename()).toBe(`${file}.starmaze.json`);
  }
});

it("imports an arena's gzipped save by its kind, and says when one is truncated", async () => {
  const ada = await site.player();
  const { id } = await ada.api('POST', 'galaxies', { name: 'Final', seed: 3 });
  const save = await ada.api('GET', `galaxies/${id}/export`);
  const file = gzipSync(JSON.stringify({ ...save, arena: { logs: [{ at: 0, log: 'hello' }] } }));

  await ada.chooseFile('Import a save', 'half.json.gz', file.subarray(0, 200));
  await ada.sees('The save is a gzip file that is truncated.');
  await ada.chooseFile('Import a save', 'final.json.gz', file);
  await ada.role('heading', 'Final').waitFor();
  expect(await ada.game()).toMatchObject({ seed: 3, origin: { kind: 'import' } });
});
