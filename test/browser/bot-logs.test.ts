import { register } from '../support/client.js';
import { LAPTOP, PHONE, useSite } from './support/site.js';

const site = useSite();

const MARKUP = '<img src=x onerror=alert(1)>';

/** Starts a tournament of one seed. Its entrants use the API alone, as their bots would. */
async function startTournament(organiser, request, names) {
  const setup = { seeds: 1, secret: 'the same games', turnTimeoutSeconds: 600, ...request };
  const { id, inviteCode } = await organiser.api('POST', 'tournaments', setup);
  const path = `tournaments/${id}`;
  const bots = [];
  for (const name of names) {
    const client = await register(organiser, name);
    await client.ok('POST', `/v1/${path}/entries`, { inviteCode });
    const send = async (answers = [], limit = 1) =>
      (await client.ok('POST', `/v1/${path}/turns`, { answers, limit })).turns[0];
    bots.push({ token: client.token, send });
  }
  await organiser.api('POST', `${path}/start`);
  async function watchKeyOf(gameId) {
    const { items } = await organiser.api('GET', `${path}/games`);
    return items.find((game) => game.gameId === gameId).watchKey;
  }
  return { bots, watchKeyOf };
}

const logOf = (visitor) => visitor.role('region', 'Bot’s log');
const labelsOf = (visitor) => visitor.page.locator('.drawing text').allTextContents();
const addressEnds = (visitor, end) => visitor.page.waitForURL((url) => url.hash.endsWith(end));

async function inspectBothSizes(visitor, name) {
  await visitor.inspect(name);
  await visitor.page.setViewportSize(PHONE.viewport);
  await visitor.inspect(`${name}-phone`);
  await visitor.page.setViewportSize(LAPTOP.viewport);
}

it('opens a maze at a move, with the log, drawing and marks of its bot, for its owner only', async () => {
  const teacher = await site.player('Teacher');
  const settings = { boardId: 'classic', startScreen: 4 };
  const request = { game: 'maze', opponents: ['chase'], settings };
  const { bots, watchKeyOf } = await startTournament(teacher, request, ['Ada']);
  const [ada] = bots;
  let turn = await ada.send();
  const { gameId } = turn;
  const fatalMoves = [];
  while (turn) {
    const { at, game } = turn;
    if (at === 2) await ada.send([{ gameId, at, move: 'sideways' }]);
    const [ghost] = game.ghosts;
    const debug = {
      text: `plan ${at}`,
      marks: [{ ...ghost, text: `<b>${at}</b>` }],
      lines: [{ from: game.player, to: ghost, color: 'orange' }],
    };
    const log = `thought ${at}\n${MARKUP}\u202e\u001b ${'long'.repeat(40)}`;
    turn = await ada.send([{ gameId, at, move: 'pass', ...(at !== 3 && { log, debug }) }]);
    if (turn?.game.lives !== game.lives) fatalMoves.push(at);
  }
  const last = fatalMoves.at(-1);
  const path = `maze-games/${gameId}`;

  const bob = await site.player('Bob');
  await bob.open(`${path}?token=${ada.token}&at=${last}`);
  await bob.sees(`thought ${last}`);
  await bob.sees(`${MARKUP}\\u202e\\u001b`);
  expect(await labelsOf(bob)).toEqual([`<b>${last}</b>`]);
  expect(new URL(bob.page.url()).hash).toBe(`#/${path}?at=${last}`);
  expect(await bob.dialog().count()).toBe(0);
  await bob.button('3 lost lives').waitFor();
  await inspectBothSizes(bob, 'maze-log');

  await bob.button('Step back').click();
  await bob.sees(`plan ${last - 1}`);
  expect(await labelsOf(bob)).toEqual([`<b>${last - 1}</b>`]);
  await bob.button(`Lost life at move ${fatalMoves[0]}`).click();
  await bob.sees(`thought ${fatalMoves[0]}`);
  await bob.reads('Lives', '3 lives');
  await bob.page.keyboard.press('j');
  await bob.sees('Refused: invalid-request');
  await bob.button('Step forward').click();
  await bob.sees('The bot wrote nothing');
  expect(await labelsOf(bob)).toEqual([]);
  await addressEnds(bob, '?at=3');
  await bob.page.reload();
  await logOf(bob).getByText('Move 3').waitFor();

  await bob.open(`${path}?at=99999`);
  await addressEnds(bob, `?at=${last + 1}`);
  await bob.open(`${path}?at=-1`);
  await bob.dialog('Defeat').waitFor();

  // Another tab is Bob's own, and he is only Ada's classmate.
  const watchPath = `${path}?watchKey=${await watchKeyOf(gameId)}&at=2`;
  const ownTab = await bob.newTab();
  ownTab.allowError(/status of 404.*\/debug/);
  const refused = ownTab.page.waitForResponse(/\/debug/);
  await ownTab.open(watchPath);
  expect((await refused).status()).toBe(404);
  await ownTab.button('3 lost lives').waitFor();
  expect(await logOf(ownTab).count()).toBe(0);
  expect(await labelsOf(ownTab)).toEqual([]);
});

it('shows a war’s bot to its owner as it plays, and both bots to the organiser', async () => {
  const teacher = await site.player('Teacher');
  const request = { game: 'galaxy', format: 'round-robin' };
  const { bots, watchKeyOf } = await startTournament(teacher, request, ['Ada', 'Bob']);
  await bots[0].send();
  const { gameId, game } = await bots[1].send();
  const [home, target] = ['red', 'blue'].map((side) => game.factions[side].capitalId);
  async function playTurn(at) {
    for (const bot of bots) {
      const { you } = (await bot.send()).game;
      const debug = {
        marks: [
          { planetId: home, text: `${you} ${at}` },
          { planetId: 'nowhere', text: 'skipped' },
          { x: game.systems[0].x, y: game.systems[0].y, color: 'orange' },
        ],
        lines: [{ from: home, to: target }],
      };
      const orders = at === 10 ? [{ type: 'nonsense' }] : [];
      await bot.send([{ gameId, at, orders, debug, log: `${you} thought ${at}` }]);
    }
  }
  await playTurn(0);
  const path = `galaxies/${gameId}`;

  const owner = await teacher.newTab(`${path}?token=${bots[1].token}&at=0`);
  await owner.sees(`${game.you} thought 0`);
  await playTurn(10);
  await owner.button('Next mark').click();
  await owner.sees(`${game.you} thought 10`);
  expect(await logOf(owner).getByRole('radio').count()).toBe(0);
  await owner.page.close();
  for (const bot of bots) await bot.send([{ gameId, at: 20, resign: true }], 0);

  const watchPath = `${path}?watchKey=${await watchKeyOf(gameId)}`;
  const { you } = await teacher.api('GET', watchPath);
  const rival = you === 'red' ? 'blue' : 'red';
  await teacher.open(`${watchPath}&at=14`);
  await teacher.sees(`${you} thought 10`);
  await teacher.sees('From cycle 10');
  await teacher.sees('Refused [0]');
  expect(await labelsOf(teacher)).toEqual([`${you} 10`]);
  await inspectBothSizes(teacher, 'galaxy-log');

  await teacher.role('radio', new RegExp(`^${rival}`, 'i')).check();
  await teacher.page.keyboard.type(',,,,,');
  await teacher.sees(`${rival} thought 0`);
  await teacher.page.keyboard.press(you === 'red' ? 'h' : 'e');
  await teacher.page.waitForURL(/planets.*at=9$/);
  expect(await labelsOf(teacher)).toEqual([`${rival} 0`]);
  await teacher.role('link', 'Galaxy').click();
  await teacher.button('Next mark').click();
  await teacher.sees(`${rival} thought 10`);
});
