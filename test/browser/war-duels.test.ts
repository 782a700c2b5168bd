import { arena, corvettes } from '../e2e/galaxy/arena.js';
import { dispatch, scrap } from '../e2e/galaxy/orders.js';
import { eventually } from '../support/eventually.js';
import { startDuel } from './duel.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();

it('shows what is in sight and how old the rest is, and lifts the fog in the replay', async () => {
  const { ada, run } = await startDuel(site, { visibility: 'fog' });
  const enemyShips = ada.page.locator('.ship-counter.blue');
  const fogged = ada.page.locator('.system.fogged');
  await ada.sees('The enemy learns of them only when the next cycle has run');
  await ada.page.keyboard.press('e');
  await ada.sees('Nothing that you know of.');
  await ada.page.keyboard.press('g');
  await run(12);
  await ada.page.locator('.label').getByText('seen 12 cycles ago').waitFor();
  expect(await fogged.getAttribute('data-system')).toBe('east');
  expect(await enemyShips.count()).toBe(0);
  await ada.inspect('fog');

  await ada.page.keyboard.type('ed');
  await ada.sees('keep was last seen 12 cycles ago.');
  await ada.page.keyboard.press('Escape');
  await ada.role('link', 'Galaxy').click();

  await ada.api('POST', `${ada.gamePath}/resign`);
  await ada.role('radio', 'Fleets').check();
  await ada.button('Watch the replay').click();
  await ada.role('slider', 'Cycle').fill('6');
  await ada.sees('seen 6 cycles ago');
  expect(await enemyShips.count()).toBe(0);
  const pointAtCycle6 = () =>
    ada.page.locator('.cycle-tick').getByText('6', { exact: true }).hover();
  await ada.sees('Materials in ships, as far as you knew');
  await pointAtCycle6();
  await ada.sees('Cycle 6: red 600, blue 0');
  await ada.inspect('fog-replay');
  await ada.role('checkbox', 'Lift the fog').check();
  await pointAtCycle6();
  await ada.sees('Cycle 6: red 600, blue 200');
  await enemyShips.waitFor();
  expect(await fogged.count()).toBe(0);
  await ada.inspect('fog-lifted');
});

it('warns of a fleet that was last seen bound for the capital, until it turns away', async () => {
  const map = arena({ far: { fleets: [corvettes('red', 1)] } });
  const { ada, bob, give, run } = await startDuel(site, { map, visibility: 'fog' });
  const warning = ada.page.locator('.notice.pinned');
  const lastSeen = 'Your capital home had 1 enemy ship coming when last seen, due from cycle 17.';
  await give(bob, [dispatch('f3', 'home')]);
  await run(1);
  await warning.getByText('has 1 enemy ship arriving from cycle 17').waitFor();
  await give(ada, [scrap('f4', ['sh5'])]);
  expect((await run(1)).fleets.map(({ id }) => id)).toEqual(['f1', 'f2']);
  await warning.getByText(lastSeen).waitFor();
  await ada.inspect('last-seen');
  await ada.page.reload();
  await warning.getByText(lastSeen).waitFor();

  await run(9);
  await warning.getByText('has 1 enemy ship arriving').waitFor();
  await give(bob, [dispatch('f3', 'keep')]);
  await run(1);
  await ada.reads('Cycle', 12);
  expect((await run(3)).fleets).toHaveLength(2);
  await ada.reads('Cycle', 15);
  expect(await warning.count()).toBe(0);
});

it('plays in turns, and counts down the time of whoever has not ended theirs', async () => {
  const clock = { mode: 'lockstep', cyclesPerTurn: 10, turnTimeoutSeconds: 60, bankSeconds: 540 };
  const { ada, bob } = await startDuel(site, { clock, visibility: 'sealed' }, PHONE);
  // The countdown follows the server's clock, although this phone's is an hour fast.
  await ada.page.clock.setSystemTime(Date.now() + 3_600_000);
  await ada.page.reload();
  const timeOf = (name) => ada.role('timer', `Time left for ${name}`).textContent();
  await eventually(async () => expect(await timeOf('Ada')).toMatch(/ [89]:\d\d$/));
  await ada.sees('Sealed orders');

  await ada.page.keyboard.press('h');
  await ada.button('End turn').click();
  await ada.sees('You can give orders again at cycle 10.');
  expect(await ada.button('Build').count()).toBe(0);
  const [adas, bobs] = [await timeOf('Ada'), await timeOf('Bob')];
  await eventually(async () => expect(await timeOf('Bob')).not.toBe(bobs));
  expect(await timeOf('Ada')).toBe(adas);
  await ada.inspect('turn-ended-phone');

  await bob.api('POST', `${ada.gamePath}/advance`, {});
  await ada.reads('Cycle', 10);
  await ada.button('Build').waitFor();
  await bob.api('POST', `${ada.gamePath}/advance`, {});
  await ada.sees('Your opponent has ended their turn');
  await ada.inspect('turns-phone');
  await ada.page.setViewportSize({ width: 1280, height: 720 });
  await ada.inspect('turns-laptop');
  await ada.page.keyboard.press('n');
  await ada.reads('Cycle', 20);
});
