import { arena } from '../e2e/galaxy/arena.js';
import { eventually } from '../support/eventually.js';
import { startDuel } from './duel.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();

const WARNING = 'Your time is running out';

const UNDER_A_MINUTE = /\b0:\d\d/;

/** Makes the page take ten minutes for ten seconds. The server is not fooled, so nobody forfeits. */
async function shortenTime({ page }) {
  await page.route('**/health', (route) =>
    route.fulfill({ json: {}, headers: { Date: new Date(Date.now() + 590_000).toUTCString() } }),
  );
  await page.reload();
}

it('keeps the time, its warning and End turn in sight in a replay and over a dialog', async () => {
  const clock = { mode: 'lockstep', cyclesPerTurn: 10, turnTimeoutSeconds: 60, bankSeconds: 540 };
  const { ada, bob } = await startDuel(site, { clock }, PHONE);
  await shortenTime(ada);
  const warning = ada.page.getByText(WARNING);
  const time = ada.role('timer', 'Time left for Ada');
  await ada.button('End turn').click();
  await ada.button('Replay').click();
  await bob.api('POST', `${ada.gamePath}/advance`, {});
  await ada.button('End turn').waitFor();
  await warning.waitFor();
  expect(await time.textContent()).toMatch(UNDER_A_MINUTE);
  await ada.inspect('replay-time-phone');

  await ada.button('End turn').click();
  await warning.waitFor({ state: 'detached' });
  expect((await ada.game()).clock.readyUntil.red).toBe(20);
  await bob.api('POST', `${ada.gamePath}/advance`, {});
  await ada.button('Back to now').click();
  await ada.page.keyboard.type('hb');
  await ada.dialog().getByText(UNDER_A_MINUTE).waitFor();
  await ada.inspect('dialog-time-phone');

  // When the turn is ended elsewhere, the dialog closes for good.
  await ada.api('POST', `${ada.gamePath}/advance`, {});
  await ada.dialog().waitFor({ state: 'detached' });
  await bob.api('POST', `${ada.gamePath}/advance`, {});
  await ada.reads('Cycle', 30);
  expect(await ada.dialog().count()).toBe(0);
});

it('counts down in lock-step too, while the opponent waits', async () => {
  const clock = { mode: 'lockstep', turnTimeoutSeconds: 600 };
  const { ada, bob } = await startDuel(site, { clock }, PHONE);
  await shortenTime(ada);
  await ada.button('Replay').click();
  await bob.api('POST', `${ada.gamePath}/advance`, {});
  await ada.role('timer', 'Time left for Ada').getByText(UNDER_A_MINUTE).waitFor();
  await ada.sees(WARNING);
  await ada.button('Back to now').click();
  await ada.inspect('lock-step-time-phone');
  await ada.button('Menu').click();
  await ada.dialog().getByText(UNDER_A_MINUTE).waitFor();
});

it('forecasts the whole length of a journey while the clock runs on', async () => {
  const clock = { mode: 'realtime', secondsPerCycle: 0.05, paused: true };
  const ada = await site.player();
  await ada.start('galaxies', {
    map: arena(),
    clock,
    opponent: { kind: 'computer', level: 'easy' },
  });
  await ada.page.keyboard.type('hd');
  const arrival = ada.page.getByText('It arrives');
  expect(await arrival.textContent()).toBe('It arrives in 3 cycles.');

  // Each dry run starts after the state on screen, and is shown when the journey would be over.
  const waitCycles = async (cycles) => {
    const { cycle } = await ada.game();
    await eventually(async () => expect((await ada.game()).cycle).toBeGreaterThan(cycle + cycles));
  };
  await ada.api('POST', `${ada.gamePath}/resume`);
  await ada.page.route('**/orders', async (route) => {
    await waitCycles(2);
    const response = await route.fetch();
    await waitCycles(15);
    await route.fulfill({ response });
  });
  await ada.field('Destination').selectOption('front');
  expect(await arrival.textContent()).toBe('It arrives in 15 cycles.');
  await ada.page.unrouteAll({ behavior: 'ignoreErrors' });
});
