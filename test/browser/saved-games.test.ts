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
