import { eventually } from '../support/eventually.js';
import { useSite } from './support/site.js';

const site = useSite();

it.each([
  ['maze-games', {}, 'Pass'],
  ['galaxies', { clock: { mode: 'lockstep' } }, 'Step one cycle'],
])('lets a stranger watch %s by a copied link, until it is replaced', async (kind, setup, step) => {
  const ada = await site.player('Ada', { permissions: ['clipboard-read', 'clipboard-write'] });
  await ada.start(kind, setup);
  await ada.button('Menu').click();
  await ada.button('Copy watch link').click();
  await ada.sees('Copied.');
  await ada.button('Close').click();

  const guest = await site.newVisitor();
  guest.allowError(/status of 40[14]/);
  await guest.page.goto(await ada.page.evaluate(() => navigator.clipboard.readText()));
  await guest.sees('Watching');
  expect(await guest.button(step).count()).toBe(0);
  // Its stream may not be open yet, and a watcher sees only the turns that come after.
  await eventually(async () => {
    await ada.button(step).click();
    const news = guest.page.locator('.turn-order :text("passed"), .clock dd:not(:text-is("0"))');
    await news.waitFor({ timeout: 1000 });
  });

  await ada.button('Menu').click();
  await ada.button('Replace the link').click();
  await guest.sees('This watch link has been replaced');
  await ada.button('Close').click();
  await ada.api('POST', `${ada.gamePath}/resign`);
  await ada.dialog('Defeat').waitFor();
});

it('rides out a restart of the server, and plays the keys typed meanwhile once', async () => {
  const [ada, bob] = [await site.player('Ada'), await site.player('Bob')];
  for (const visitor of [ada, bob]) visitor.allowError(/net::ERR_/);
  await ada.start('maze-games');
  await bob.start('galaxies', { clock: { mode: 'realtime', secondsPerCycle: 0.2 } });

  await site.restart(async () => {
    for (let pass = 0; pass < 3; pass++) await ada.page.keyboard.press('Space');
    await ada.sees('Reconnecting');
    await bob.sees('Reconnecting');
  });

  await eventually(async () => expect((await ada.game()).moveCount).toBe(3));
  await ada.seesNo('Reconnecting');
  const { cycle } = await bob.game();
  const shown = () => bob.page.locator('.clock dd').textContent();
  await eventually(async () => expect(Number(await shown())).toBeGreaterThan(cycle + 5));
});

it('makes a move once when its response is lost on the way', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_/);
  await ada.start('maze-games');
  const loseResponse = (route) => route.fetch().then(() => route.abort());
  await ada.page.route('**/moves', loseResponse, { times: 1 });
  const retry = ada.page.waitForResponse('**/moves');
  await ada.page.keyboard.press('Space');
  await retry;
  expect((await ada.game()).moveCount).toBe(1);
});

it('says that moves were dropped when the server stays away', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_/);
  await ada.start('maze-games');
  await ada.page.clock.install();
  await ada.page.route('**/moves', (route) => route.abort());
  await ada.page.keyboard.press('Space');
  await ada.sees('Reconnecting');
  await ada.page.clock.fastForward('02:05');
  await ada.sees('was dropped');
  expect(await ada.page.getByText('Reconnecting').count()).toBe(0);
});

it('says the same of a server that has hung, and plays none of the queued keys later', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_/);
  const board = await ada.api('POST', 'boards', { text: '3 7\n#######\n#*    #\n#######' });
  await ada.start('maze-games', { boardId: board.id });
  const { clock, keyboard } = ada.page;
  await clock.install();
  await keyboard.press('Space');
  await ada.sees('passed');

  const skipUntil = (text) =>
    eventually(async () => {
      await clock.fastForward('00:10');
      expect(await ada.page.getByText(text).count()).toBe(1);
    });
  await site.freeze(async () => {
    // A move into the wall changes nothing, whether or not the server still reads its request.
    await keyboard.press('ArrowDown');
    for (let presses = 0; presses < 25; presses++) await keyboard.press('Space');
    await skipUntil('Reconnecting');
    await skipUntil('was dropped');
  });

  const response = ada.page.waitForResponse('**/moves');
  await keyboard.press('Space');
  expect((await response).request().postDataJSON()).toEqual({ moves: ['pass'] });
  expect(await ada.game()).toMatchObject({ moveCount: 2, lives: 3 });
});

it('drops the keys pressed offline if the game was played on elsewhere, but not if it was renamed', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_|status of 412/);
  await ada.start('maze-games');
  await ada.button('Pass').click();
  await ada.sees('passed');
  async function passOffline(meanwhile) {
    await ada.page.context().setOffline(true);
    for (let taps = 0; taps < 3; taps++) await ada.button('Pass').click();
    await ada.sees('Reconnecting');
    await meanwhile();
    await ada.page.context().setOffline(false);
    await ada.seesNo('Reconnecting');
  }
  const reaches = (moveCount) =>
    eventually(async () => expect((await ada.game()).moveCount).toBe(moveCount));

  await passOffline(() => ada.api('PATCH', ada.gamePath, { name: 'Renamed' }));
  await reaches(4);
  await passOffline(() => ada.api('POST', `${ada.gamePath}/moves`, { moves: ['pass', 'pass'] }));
  await ada.sees('played on elsewhere');
  expect((await ada.game()).moveCount).toBe(6);
  await ada.button('Pass').click();
  await reaches(7);
});

it('stays on the page that was opened while a new game waited for the server', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_/);
  await ada.page.context().setOffline(true);
  await ada.button('Play the classic maze').click();
  await ada.sees('Reconnecting');
  await ada.role('link', 'Galaxy').click();
  await ada.field('Name').fill('Half typed');
  await ada.page.context().setOffline(false);

  await ada.sees('Your game is ready');
  expect(await ada.field('Name').inputValue()).toBe('Half typed');
  await ada.role('link', /Your game is ready/).click();
  await ada.button('Pass').waitFor();
});

it('keeps seven windows of a game playable and in step, with one unread count', async () => {
  const first = await site.player();
  await first.start('maze-games');
  const windows = [first];
  while (windows.length < 7) {
    windows.push(await first.newTab(first.gamePath));
    await windows.at(-1).button('Pass').waitFor();
  }
  await windows.at(-1).button('Pass').click();
  for (const each of windows) await each.sees('passed');

  await first.button(/^Reports, [1-9]/).click();
  await first.button('Mark all read').click();
  await windows.at(-1).button('Reports, 0 unread').waitFor();
});

it('takes shortcuts on other keyboard layouts, and Space after a dialog', async () => {
  const ada = await site.player();
  await ada.start('galaxies', { clock: { mode: 'realtime', paused: true } });
  const press = (init) => ada.page.dispatchEvent('body', 'keydown', init);
  await press({ key: '&', code: 'Digit1' });
  await ada.page.waitForURL('**/systems/*');
  await press({ key: ']', code: 'Digit9', ctrlKey: true, altKey: true });
  await eventually(async () => expect((await ada.game()).clock.secondsPerCycle).toBe(0.5));
  await press({ key: 'ר', code: 'KeyR' });
  await ada.button('Close').click();

  await ada.button('Menu').click();
  await ada.page.keyboard.press('Tab');
  await ada.page.keyboard.press('Escape');
  await ada.dialog().waitFor({ state: 'detached' });
  await ada.page.keyboard.press('Space');
  await ada.button('Pause').waitFor();
});

it('shows hostile names as text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const planets = (prefix, x, capitalOf) =>
    [0, 1, 2].map((n) => ({
      id: `${prefix}${n}`,
      name,
      x: x - 30 + 30 * n,
      y: n === 1 ? -35 : 25,
      size: 20,
      deposits: 5,
      ...(n === 0 && { capitalOf, buildings: { mine: 4 } }),
    }));
  const systems = [
    { id: 'west', name, x: 0, y: 0, planets: planets('w', 0, 'red') },
    { id: 'east', name, x: 300, y: 0, planets: planets('e', 300, 'blue') },
  ];
  const mallory = await site.player(name);
  const showsText = async (place) => {
    await mallory.page.locator(place).getByText(name).first().waitFor();
    expect(await mallory.page.locator('img[src=x]').count()).toBe(0);
  };

  await showsText('header');
  await mallory.start('galaxies', { name, map: { systems }, clock: { mode: 'lockstep' } });
  await showsText('.standings');
  expect(await mallory.page.title()).toContain(name);
  await mallory.page.keyboard.type('hb');
  await showsText('dialog');
  await mallory.button('Build Mine').click();
  await mallory.sees('Under way');
  await mallory.button('Close').click();
  await mallory.api('POST', `${mallory.gamePath}/advance`, { cycles: 60 });
  await mallory.page.keyboard.press('r');
  await showsText('.reports');
  await mallory.open();
  await showsText('.saves');
});

it('explains an address that leads nowhere', async () => {
  const ada = await site.player();
  ada.allowError(/status of 404/);
  await ada.open('galaxies/%E0%A4/planets/none');
  await ada.sees('This cannot be opened');
  await ada.role('link', 'Back to the launcher').click();
  await ada.sees('Choose a game');
});
