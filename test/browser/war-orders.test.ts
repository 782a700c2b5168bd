import { arena, corvettes } from '../e2e/galaxy/arena.js';
import { dispatch } from '../e2e/galaxy/orders.js';
import { planetOf } from '../e2e/galaxy/seat.js';
import { eventually } from '../support/eventually.js';
import { startDuel } from './duel.js';
import { useSite } from './support/site.js';

const site = useSite();

it('builds a ship for each quick click, or as many as the field says', async () => {
  const { ada } = await startDuel(site, {});
  await ada.page.keyboard.type('hb');
  await ada.role('row', /Dart.*50/).waitFor();

  // No request is answered until the last click, as with a slow server.
  const held = [];
  await ada.page.route('**/orders', (route) => held.push(route));
  await ada.button('Build Dart').click({ clickCount: 4 });
  await eventually(() => expect(held).toHaveLength(4));
  for (const route of held) await route.continue();
  await ada.page.unrouteAll();
  await ada.sees('Under way: 4 × Dart');

  await ada.field('How many').fill('3');
  await ada.button('Queue 3 × Scout').click();
  await ada.sees('Under way: 4 × Dart, then 3 × Scout');
  await ada.inspect('build-many');
  expect(planetOf(await ada.game(), 'home').queue).toHaveLength(6);
});

it('rearranges a fleet, redirects it from its present order, and scraps it in flight', async () => {
  const map = arena({ home: { fleets: [corvettes('red', 8)] } });
  const { ada, give, run } = await startDuel(site, { map });
  const shipIds = async () => (await ada.game()).fleets[0].ships.map(({ id }) => id);
  const [first, ...others] = await shipIds();
  await ada.page.keyboard.type('hf');
  await ada.role('checkbox', 'Corvette').first().check();
  await ada.button('Move to the rear').click();
  await ada.dialog().waitFor({ state: 'detached' });
  expect(await shipIds()).toEqual([...others, first]);

  await give(ada, [dispatch('f1', 'far')]);
  await run(1);
  await ada.open(`${ada.gamePath}/planets/far`);
  await ada.button('Redirect').click();
  expect(await ada.field('Destination').inputValue()).toBe('far');
  expect(await ada.field('Conquer it on arrival').isChecked()).toBe(false);
  await ada.button('Close').click();

  await ada.sees('Materials are short');
  await ada.button('Ships').waitFor();
  await ada.button('Scrap ships').click();
  await ada.role('checkbox', 'All ships').check();
  expect(await ada.button('Split off').count()).toBe(0);
  await ada.inspect('ships-in-flight');
  await ada.button('Scrap').click();
  await ada.button('Scrap').click();
  await ada.seesNo('Materials are short');
});
