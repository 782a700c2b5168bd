import { eventually } from '../support/eventually.js';
import { INPUT_METHODS } from './support/input.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();

const SCREEN = ['7', '#######', '#*   *#', '# # # #', '#&   &#', '# # # #', '#*   *#', '#######'];
const BOARD = [...SCREEN, '', ...SCREEN].join('\n');
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

const corridor = (row) => `3 7\n#######\n${row}\n#######`;

/** The first step of a shortest way to a cookie that keeps out of the ghosts' reach. */
function nextMove({ rows, player, ghosts }) {
  const safe = (x, y) => ghosts.every((g) => Math.abs(g.x - x) + Math.abs(g.y - y) > 1);
  const frontier = [{ ...player, first: undefined }];
  for (const { x, y, first } of frontier) {
    if (first && rows[y][x] === '*') return first;
    for (const [move, [dx, dy]] of Object.entries(STEPS)) {
      const next = { x: x + dx, y: y + dy, first: first ?? move };
      const seen = frontier.some((cell) => cell.x === next.x && cell.y === next.y);
      if (!seen && ' *'.includes(rows[next.y][next.x]) && safe(next.x, next.y)) frontier.push(next);
    }
  }
  return frontier[1]?.first ?? 'pass';
}

async function showsPlayerOf(visitor, { player: { x, y } }) {
  await visitor.role('img', new RegExp(`player at column ${x + 1}, row ${y + 1}\\b`)).waitFor();
}

it.each(INPUT_METHODS)(
  'plays a maze from the first visit to victory, by %s',
  async (_, inputFor) => {
    const ada = await site.newVisitor();
    const input = inputFor(ada.page);
    await input.type(ada.field('Your name'), 'Ada');
    await input.press(ada.button('Play'));
    await input.press(ada.role('link', 'Pick a board'));
    await input.press(ada.button('Upload'));
    await input.type(ada.role('textbox', 'Board text'), BOARD);
    await input.press(ada.button('Add the board'));
    await ada.sees('Screen 1 of 2');
    await input.choose(ada.role('radio', 'Random'));
    await input.type(ada.field('Seed'), '7');
    await input.press(ada.button('Start the game'));
    await input.press(ada.button('Pass'), 'Space');

    for (let moves = 1; ; moves++) {
      const game = await eventually(async () => {
        const now = await ada.game();
        expect(now.moveCount).toBe(moves);
        return now;
      });
      await ada.reads('Score', game.score);
      if (game.status !== 'playing') break;
      await showsPlayerOf(ada, game);
      await ada.page.locator('.pad [aria-disabled=false]').first().waitFor();
      const move = nextMove(game);
      await input.press(
        ada.button(move === 'pass' ? 'Pass' : `Move ${move}`),
        KEYS[move] ?? 'Space',
      );
    }

    await ada.dialog('Victory').waitFor();
    await ada.inspect('maze-victory');
    await input.press(ada.role('link', 'New maze game'));
    await ada.role('heading', 'New maze game').waitFor();
  },
);

it('loses no key when they are typed faster than the server responds', async () => {
  const ada = await site.player();
  const twin = await ada.api('POST', 'maze-games', { seed: 3 });
  await ada.start('maze-games', { seed: 3 });
  const moves = Array.from({ length: 60 }, (_, i) => Object.keys(KEYS)[((i * i) >> 3) % 4]);

  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await ada.page.route('**/moves', (route) => gate.then(() => route.continue()));
  for (const move of moves) await ada.page.keyboard.press(KEYS[move]);
  release();

  let expected;
  for (const move of moves) {
    expected = (await ada.api('POST', `maze-games/${twin.id}/moves`, { move })).game;
  }
  const { moveCount, rows, player } = expected;
  expect(moveCount).toBeLessThan(moves.length); // Some ran into walls, which cuts a list short.
  await eventually(async () => expect(await ada.game()).toMatchObject({ moveCount, rows, player }));
  await showsPlayerOf(ada, expected);
});

it("draws each character's turn in order", async () => {
  const ada = await site.player();
  const { turnOrder } = await ada.start('maze-games', { seed: 1, startScreen: 3 });
  await ada.inspect('maze');
  // The test controls the page's clock, so a slow machine cannot make it skip a turn.
  await ada.page.clock.install({ time: 0 });
  await ada.page.clock.pauseAt(3_600_000);
  await ada.page.keyboard.press('Space');
  await ada.sees('passed');

  const first = turnOrder.indexOf('player');
  const acting = ada.page.locator('.turn-order [aria-current=true] b');
  for (const actor of [...turnOrder.slice(first), ...turnOrder.slice(0, first)]) {
    const name = actor === 'player' ? 'Player' : `Ghost ${actor.at(-1)}`;
    await eventually(async () => {
      await ada.page.clock.runFor(10);
      expect(await acting.textContent()).toBe(name);
    });
  }
});

it('lists the moves of the moment that a replay shows, after a step or a jump', async () => {
  const ada = await site.player();
  const board = await ada.api('POST', 'boards', { text: corridor('#*    #') });
  const { id } = await ada.api('POST', 'maze-games', { boardId: board.id });
  await ada.api('POST', `maze-games/${id}/moves`, { moves: ['right', 'pass', 'pass', 'left'] });
  await ada.open(`maze-games/${id}`);
  await ada.button('Replay').click();

  const lastMove = ada.page.locator('.turn-order small');
  for (const [at, move] of [
    [0, ''],
    [1, 'right'],
    [4, 'left'],
    [3, 'passed'],
    [0, ''],
  ]) {
    await ada.role('slider').fill(String(at));
    await eventually(async () => expect(await lastMove.textContent()).toBe(move));
  }
});

it('shows the far side of a tunnel, and an overview, of a board too large for a phone', async () => {
  const ada = await site.player('Ada', PHONE);
  const rows = Array.from({ length: 60 }, (_, y) =>
    y === 29 ? `${' '.repeat(59)}*` : '#'.repeat(60),
  );
  const board = await ada.api('POST', 'boards', { text: `60\n${rows.join('\n')}` });
  await ada.start('maze-games', { boardId: board.id });
  await ada.role('img', 'Overview of the whole maze').waitFor();
  const moves = Array(29).fill('left');
  await showsPlayerOf(ada, (await ada.api('POST', `${ada.gamePath}/moves`, { moves })).game);

  // The last cookie is at the other end of the board, and one step away through the tunnel.
  const player = await ada.page.locator('.board .player').first().boundingBox();
  const cookie = await ada.page.locator('.wrapped .cookies').boundingBox();
  expect(player.width).toBeGreaterThan(9);
  expect(cookie.x).toBeGreaterThan(0);
  expect(Math.abs(player.x - cookie.x)).toBeLessThan(2 * player.width);
  await ada.inspect('large-maze-phone');
});

it('plays no key that was pressed before a new screen, and counts the last cookie', async () => {
  const ada = await site.player();
  const text = `${corridor('# *   #')}\n\n${corridor('#    *#')}`;
  const board = await ada.api('POST', 'boards', { text });
  await ada.start('maze-games', { boardId: board.id, seed: 1 });
  const { keyboard } = ada.page;

  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await ada.page.route('**/moves', (route) => gate.then(() => route.continue()));
  for (let presses = 0; presses < 5; presses++) await keyboard.press('ArrowLeft');
  await keyboard.down('ArrowLeft');
  const cleared = ada.page.locator('.game:has(.callout b) dt:text-is("Cookies") + dd:text-is("0")');
  await Promise.all([cleared.waitFor(), release()]);
  await ada.reads('Screen', '2 of 2');

  // The key is still held, so these are repeats.
  for (let repeats = 0; repeats < 5; repeats++) await keyboard.down('ArrowLeft');
  await keyboard.up('ArrowLeft');
  await keyboard.press('ArrowRight');
  await eventually(async () =>
    expect(await ada.game()).toMatchObject({ moveCount: 2, lives: 3, player: { x: 4 } }),
  );
});

it('says that the last portal has become a wall under the player', async () => {
  const ada = await site.player();
  const board = await ada.api('POST', 'boards', { text: corridor('#*& #&*') });
  await ada.start('maze-games', { boardId: board.id });
  await ada.page.keyboard.press('ArrowLeft');
  await ada.sees('The last portal has turned into a wall');
  await ada.inspect('portal-wall');
});

it('shows a spectator every catch in lists of moves, and the ending over the reports', async () => {
  const ada = await site.player();
  const board = await ada.api('POST', 'boards', { text: BOARD });
  const setup = { boardId: board.id, startScreen: 2, ghostStrategy: 'chase', seed: 1 };
  const { id, watchKey } = await ada.api('POST', 'maze-games', setup);
  await ada.open(`maze-games/${id}?watchKey=${watchKey}`);
  await ada.button(/^Reports/).click();
  await ada.page.evaluate(`
    window.livesAtCatches = new Set();
    new MutationObserver(() => {
      if (document.querySelector('.callout .bad')) livesAtCatches.add(document.querySelector('.lives').textContent);
    }).observe(document.body, { childList: true, subtree: true });
  `);
  for (let lives = 3; lives > 0; lives--) {
    await ada.api('POST', `maze-games/${id}/moves`, { moves: Array(50).fill('pass') });
  }
  await ada.dialog('Ada loses').getByText('The ghosts took the last life.').waitFor();
  expect(await ada.page.evaluate('[...livesAtCatches]')).toEqual(['2 lives', '1 life', '0 lives']);
});

it('shows a defeat, replays the game and plays on from an earlier move', async () => {
  const ada = await site.player();
  const board = await ada.api('POST', 'boards', { text: BOARD });
  const setup = { boardId: board.id, startScreen: 2, ghostStrategy: 'chase', seed: 1 };
  const opening = await ada.start('maze-games', setup);
  while (!(await ada.dialog('Defeat').count()))
    await ada.page.keyboard.press('Space', { delay: 20 });
  await ada.sees('The ghosts took your last life.');

  await ada.button('Watch the replay').click();
  await ada.reads('Lives', '3 lives');
  await ada.page.keyboard.press('End');
  await ada.sees('The game is over here');
  await ada.page.keyboard.press('Home');
  await ada.page.keyboard.press('ArrowRight');
  await ada.sees(/^1 of \d+$/);
  await ada.inspect('maze-replay');
  await ada.button('Play on from here').click();
  await ada.button('Pass').waitFor();
  expect(await ada.game()).toMatchObject({
    status: 'playing',
    moveCount: 1,
    origin: { kind: 'fork', gameId: opening.id },
  });
});
