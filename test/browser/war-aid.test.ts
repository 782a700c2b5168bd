import { arena } from '../e2e/galaxy/arena.js';
import { aid } from '../e2e/galaxy/orders.js';
import { planetOf } from '../e2e/galaxy/seat.js';
import { startDuel } from './duel.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();

const HALVED = 'Your aid counts 50% until you own a planet in this system.';

/** Fills in a planet's aid dialog, waits for the `expected` forecast, and sends the aid. */
async function sendAid(ada, planetId, materials, expected) {
  await ada.open(`${ada.gamePath}/planets/${planetId}`);
  await ada.role('heading', planetId).waitFor();
  await ada.button('Aid').click();
  await ada.field('Materials').fill(String(materials));
  await ada.dialog().getByText(expected).waitFor();
  await ada.inspect(`aid-to-${planetId}`);
  await ada.button('Send aid').click();
  await ada.dialog().waitFor({ state: 'detached' });
}

/** Runs a duel that is at cycle 0, and expects red to win the planet in that cycle and no sooner. */
async function expectWonAt(run, planetId, cycle) {
  expect(planetOf(await run(cycle - 1), planetId).controller).toBeNull();
  expect(planetOf(await run(1), planetId).controller).toBe('red');
}

it('forecasts aid that is halved until a neighbour is won, and says why it is', async () => {
  const { ada, run } = await startDuel(site, { map: arena({ front: { size: 10 } }) });
  await ada.role('link', /east.*your aid counts 50%/).waitFor();
  await ada.inspect('far-aid-galaxy');
  await ada.role('link', /^east/).click();
  await ada.sees(HALVED);
  await ada.inspect('far-aid-system');

  await sendAid(ada, 'far', 301, 'It becomes yours in 76 cycles.');
  await ada.sees('You send aid of 301, which counts as 150.');
  await ada.inspect('far-aid-planet');
  // Halved throughout, this would take 376 cycles.
  await sendAid(ada, 'front', 200, 'It becomes yours in 226 cycles.');
  await expectWonAt(run, 'front', 226);
  await ada.sees('You send aid of 200.');
  await ada.seesNo(HALVED);
});

it('proposes the aid that matches the enemy’s in effect, at home and far away', async () => {
  const { ada, bob, give, run } = await startDuel(site, {}, PHONE);
  await give(bob, [aid('colony', 301), aid('far', 100)]);
  await ada.sees('Match it with 150, or lose the planet.');
  await ada.button('Answer with aid').click();
  await ada.sees('The enemy sends 301, which counts as 150. It takes 150 to match that.');
  await ada.sees('It stays yours.');
  await ada.inspect('match-phone');
  await ada.button('Send aid').click();
  await ada.dialog().waitFor({ state: 'detached' });

  await ada.open(`${ada.gamePath}/planets/far`);
  await ada.role('heading', 'far').waitFor();
  await ada.button('Aid').click();
  await ada.sees('The enemy sends 100. It takes 200 to match that.');
  expect(await ada.field('Materials').inputValue()).toBe('400');
  await ada.button('Close').click();
  await sendAid(ada, 'far', 200, 'With this much, it does not change hands.');
  const galaxy = await run(100);
  expect(['colony', 'far'].map((id) => planetOf(galaxy, id).loyalty.red)).toEqual([100, 50]);
});

it('says who leads near the last cycle, and forecasts the result that output gives', async () => {
  const { ada, run } = await startDuel(site, { maxCycles: 520 });
  await run(19);
  await ada.reads('Cycle', 19);
  expect(await ada.page.getByText('the greater output wins').count()).toBe(0);
  await run(1);
  await ada.sees('In 500 cycles the greater output wins. You lead, 1,900 to 1,400.');
  await ada.inspect('last-cycle');
  await sendAid(ada, 'near', 100, 'You win the war on output in 500 cycles, at cycle 520.');
  await run(500);
  await ada.sees('You had the greater output, 1,900 to 1,400.');
  await ada.inspect('won-on-output');
});

it('admits under fog that the enemy’s output is only what is known of it', async () => {
  const map = arena({ far: { size: 8, deposits: 8, redLoyalty: 0, buildings: { mine: 8 } } });
  const { ada } = await startDuel(site, { map, maxCycles: 100, visibility: 'fog' }, PHONE);
  await ada.sees('You trail, 1,900 to 2,200, as far as you know.');
  await ada.inspect('last-cycle-phone');
});

it('shows a war under version 1 of the rules with aid in full, and a draw at the end', async () => {
  const { ada, run } = await startDuel(site, { maxCycles: 300, rulesVersion: 1 });
  await ada.sees('In 300 cycles the war ends in a draw.');
  await ada.page.keyboard.press('?');
  await ada.sees('In this war, aid counts in full wherever it is sent.');
  await ada.sees('If both stand at the last cycle, the war is a draw.');
  await ada.button('Close').click();

  await sendAid(ada, 'far', 301, /^It becomes yours in 38 cycles/);
  await ada.sees('You send aid of 301.');
  expect(await ada.page.getByText('counts').count()).toBe(0);
  await expectWonAt(run, 'far', 38);
  expect((await run(262)).winner).toBe('draw');
  await ada
    .dialog()
    .getByText('The last cycle has passed, and both capitals stand.', { exact: true })
    .waitFor();
});
