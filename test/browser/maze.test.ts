import { eventually } from '../support/eventually.js';
import { HANDS } from './support/hands.js';
import { useSite } from './support/site.js';

const site = useSite();

const SCREEN = ['7', '#######', '#*   *#', '# # # #', '#&   &#', '# # # #', '#*   *#', '#######'];
const BOARD = [...SCREEN, '', ...SCREEN].join('\n');
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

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

it.each(HANDS)('plays a maze from the first visit to victory, by %s', async (_, handsOn) => {
  const ada = await site.stranger();
  const hands = handsOn(ada.page);
  await hands.type(ada.field('Your name'), 'Ada');
  await hands.press(ada.button('Play'));
  await hands.press(ada.role('link', 'Pick a board'));
  await hands.press(ada.button('Upload'));
  await hands.type(ada.role('textbox', 'Board text'), BOARD);
  await hands.press(ada.button('Add the board'));
  await ada.sees('Screen 1 of 2');
  await hands.choose(ada.role('radio', 'Random'));
  await hands.type(ada.field('Seed'), '7');
  await hands.press(ada.button('Start the game'));
  await hands.press(ada.button('Pass'), 'Space');

  for (let moves = 1; ; moves++) {
    const game = await eventually(async () => {
      const now = await ada.game();
      expect(now.moveCount).toBe(moves);
      return now;
    });
    await ada.reads('Score', game.score);
    if (game.status !== 'playing') break;
    await showsPlayerOf(ada, game);
    const move = nextMove(game);
    await hands.press(ada.button(move === 'pass' ? 'Pass' : `Move ${move}`), KEYS[move] ?? 'Space');
  }

  await ada.dialog('Victory').waitFor();
  await ada.inspect('maze-victory');
  await hands.press(ada.role('link', 'New maze game'));
  await ada.role('heading', 'New maze game').waitFor();
});

it('loses no key when they are typed faster than the server answers', async () => {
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
  // With the page's clock in the test's hands, no turn is skipped for the machine being slow.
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

it('scrolls a board that is too large for the window', async () => {
  const ada = await site.player();
  const board = await ada.api('POST', 'boards/generate', { seed: 1, size: 128, screens: 1 });
  await ada.start('maze-games', { boardId: board.id });
  await eventually(async () => {
    const { width } = await ada.page.locator('.stage .player').boundingBox();
    expect(width).toBeGreaterThan(9);
  });
});

it('shows a defeat, replays the game and plays on from an earlier move', async () => {
  const ada = await site.player();
  const board = await ada.api('POST', 'boards', { text: BOARD });
  const setup = { boardId: board.id, startScreen: 2, ghostStrategy: 'chase', seed: 1 };
  const opening = await ada.start('maze-games', setup);
  for (let pass = 0; pass < 60; pass++) await ada.page.keyboard.press('Space');
  await ada.dialog('Defeat').waitFor();
  await ada.sees('The ghosts took your last life.');

  await ada.button('Watch the replay').click();
  await ada.reads('Lives', '3 lives');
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
