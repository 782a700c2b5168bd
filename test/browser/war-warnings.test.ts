import { arena } from '../e2e/galaxy/arena.js';
import { aid, build, conquer, transfer } from '../e2e/galaxy/orders.js';
import { planetOf } from '../e2e/galaxy/seat.js';
import { eventually } from '../support/eventually.js';
import { startDuel } from './duel.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();

const fleet = (ships) => ({ faction: 'red', ships });
const MINES = { deposits: 20, buildings: { mine: 19, defence: 1 } };

it('forecasts the defeat of a merged fleet, whose strong ships stand in front', async () => {
  const map = arena({
    home: { ...MINES, fleets: [fleet({ lancer: 3 }), fleet({ corvette: 6 })] },
    keep: { fleets: [] },
  });
  const { ada, give, run } = await startDuel(site, { map });
  const corvettes = (await ada.game()).fleets[1].ships.map(({ id }) => id);
  await give(ada, [transfer('f2', corvettes, 'f1')]);
  await ada.page.keyboard.type('ed');
  await ada.sees(/Forecast: defeat in \d+ rounds/);
  await ada.sees('You lose 9 of 9 ships.');
  await ada.inspect('forecast-defeat');
  await ada.button('Dispatch').click();
  await ada.dialog().waitFor({ state: 'detached' });
  expect((await run(60)).fleets).toEqual([]);
});

it('tells when a rebellion ends, with aid and without, and keeps a ship there', async () => {
  const map = arena({ near: { size: 12, fleets: [fleet({ dart: 1, lancer: 2 })] } });
  const { ada, give, run } = await startDuel(site, { map });
  await give(ada, [conquer('f3')]);
  await run(3);
  await ada.open(`${ada.gamePath}/planets/near`);
  await ada.sees(/The rebellion ends and it is yours in 199 cycles, at cycle 202/);

  // Neither a dispatch nor a scrapping gives the planet up unannounced.
  await ada.button('Ships').click();
  await ada.role('checkbox', 'All ships').click();
  await ada.button('Scrap').click();
  await ada.dialog('Scrap 3 ships?').getByText('you give up near').waitFor();
  await ada.inspect('scrap');
  await ada.button('Close').click();
  await ada.button('Dispatch').click();
  const hold = ada.role('checkbox', 'Leave one Dart to hold near');
  await hold.uncheck();
  await ada.button('Dispatch and give up near').waitFor();
  await ada.sees(/Forecast:|No battle/);
  await ada.inspect('give-up');
  await hold.check();
  await ada.button('Dispatch').click();
  await ada.dialog().waitFor({ state: 'detached' });

  await ada.button('Aid').click();
  const promise = await ada.dialog().getByText('The rebellion ends').textContent();
  const endsAt = Number(/at cycle (\d+)/.exec(promise)[1]);
  await ada.inspect('aid-forecast');
  await ada.button('Send aid').click();
  await ada.dialog().waitFor({ state: 'detached' });
  expect(endsAt).toBeLessThan(202);
  expect(planetOf(await run(endsAt - 4), 'near').status).toBe('rebellion');
  expect(planetOf(await run(1), 'near')).toMatchObject({ status: 'owned', controller: 'red' });
});

it('stops for enemy aid to the capital, and keeps the threat in view over a dialog', async () => {
  // The enemy owns a planet beside the capital, so its aid counts in full and is too much to match.
  const map = arena({ keep: { ...MINES, fleets: [] }, near: { redLoyalty: 0 } });
  const { ada, bob, give } = await startDuel(site, { map }, PHONE);
  await give(bob, [aid('home', 1)]);
  await give(bob, [aid('home', 1500)]);
  await ada.sees('The enemy has raised its aid to your capital home from 1 to 1500.');
  await bob.api('POST', `${ada.gamePath}/advance`, { cycles: 1000 });
  await ada.button('Next event').click();
  await ada.reads('Cycle', 20);
  await ada.inspect('threat-phone');

  await ada.button('Answer with aid').click();
  const threat = ada
    .dialog()
    .getByText('Your capital home falls to enemy aid of 1,500 at cycle 151');
  await threat.click({ trial: true });
  await ada.sees('You lose the war');
  await ada.inspect('threat-dialog-phone');
  const body = await ada.page.locator('.dialog-body').boundingBox();
  expect((await ada.role('log', 'Notices').boundingBox()).y).toBeGreaterThanOrEqual(
    Math.floor(body.y + body.height),
  );
  await threat.click();
  await ada.dialog().waitFor({ state: 'detached' });
  await give(bob, [aid('home', 0)]);
  await ada.page.locator('.notice.pinned').waitFor({ state: 'detached' });

  // The page's clock stands still, so only leaving the war can remove this notice.
  await ada.page.clock.install();
  await ada.page.clock.pauseAt(Date.now() + 60_000);
  await give(bob, [aid('colony', 100)]);
  await ada.sees('courting');
  await ada.role('link', 'Launcher').click();
  await ada.page.locator('.notice').first().waitFor({ state: 'detached' });
});

it('cancels once for a double click, and says why a queue is blocked', async () => {
  const { ada, give } = await startDuel(site, {});
  const queued = (item) => build('home', item, { queue: true });
  await give(ada, [build('home', 'mine'), queued('dart'), queued('dart'), queued('citadel')]);
  const builds = async () => {
    const { project, queue } = planetOf(await ada.game(), 'home');
    return [project, ...queue].map((each) => each?.item);
  };
  await ada.page.keyboard.press('h');
  await ada.button('Cancel Dart').first().dblclick({ delay: 100 });
  await ada.button('Build').click();
  await ada.button('Queue Scout').click();
  await ada.sees('then Citadel, then Scout');
  expect(await builds()).toEqual(['mine', 'dart', 'citadel', 'scout']);

  await ada.button('Close').click();
  await ada.button('Cancel Dart').click();
  await eventually(async () => expect(await builds()).toHaveLength(3));
  await ada.button('Cancel Mine').click();
  await ada.sees(/The queue is blocked. The citadel needs 1000 materials, \d+ are free./);
  await ada.inspect('blocked-queue');

  // What can start now goes ahead of the blocked queue.
  await ada.button('Build').click();
  await ada.button('Build Dart').click();
  await ada.sees('Under way: Dart, then Citadel, then Scout');
  await ada.button('Close').click();

  // The capital's mines and last defence are not on offer.
  await ada.button('Demolish').click();
  await ada.role('radio', 'Factory (2)').waitFor();
  expect(await ada.role('radio').count()).toBe(1);
});

it('builds one mine for two clicks made offline', async () => {
  const { ada } = await startDuel(site, {});
  ada.allowError(/ERR_INTERNET_DISCONNECTED/);
  await ada.page.keyboard.type('hb');
  await ada.role('row', /Mine.*100/).waitFor();
  await ada.page.context().setOffline(true);
  await ada.button('Build Mine').click();
  await ada.sees('Reconnecting');
  await ada.button('Build Mine').click();
  await ada.page.context().setOffline(false);
  await ada.button('Queue Scout').click();
  await ada.sees('Under way: Mine, then Scout');
});

it('shows a request to pause on a phone, where it can be declined, withdrawn or agreed', async () => {
  const clock = { mode: 'realtime', secondsPerCycle: 5 };
  const { ada, bob } = await startDuel(site, { clock }, PHONE);
  const askForPause = () => bob.api('POST', `${ada.gamePath}/pause`);
  const clockIs = (check) => eventually(async () => check(expect((await ada.game()).clock)));
  await askForPause();
  await ada.sees('Your opponent asks for a pause.');
  await ada.inspect('request-phone');
  await ada.button('Decline').click();
  await clockIs((it) => it.not.toHaveProperty('pauseRequestedBy', 'blue'));
  await ada.field('Speed').selectOption('1');
  await ada.button('Withdraw').click();
  await clockIs((it) => it.not.toHaveProperty('speedRequest.faction'));
  await askForPause();
  await ada.button('Agree').click();
  await ada.button('Resume').waitFor();
});
