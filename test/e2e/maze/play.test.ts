import { allItems, faults, refusal, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { CORRIDOR, play, repeat, standing, startMaze } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';

const GAMES = '/v1/maze-games';
const TWO_SCREENS = [CORRIDOR, ['#########', '#*     *#', '#########']];
const server = useServer();
let ada;

beforeEach(async () => {
  ada = await register(server, 'Ada');
});

const ids = (games) => games.map(({ id }) => id);
const forge = (text) => Buffer.from(text).toString('base64url');

describe('a new game', () => {
  it('needs nothing, shows the defaults that it took, and is at its Location', async () => {
    const game = await ada.create(GAMES);
    const setup = { name: 'Classic', boardId: 'classic', seed: game.seed, ghostStrategy: 'pack' };
    expect(game).toMatchObject({
      ...setup,
      setup: { ...setup, startScreen: 1 },
      ...{ status: 'playing', endReason: null, version: 1, rulesVersion: 2, moveCount: 0 },
      ...{ screen: 1, screenCount: 6, score: 0, lives: 3, ghosts: [], turnOrder: ['player'] },
      players: [{ side: 'player', kind: 'person', name: 'Ada' }],
      origin: { kind: 'new' },
    });
    await ada.get(game.url).expect(200, game);
  });

  it.each([0, 2 ** 32 - 1])('with the seed %i plays the same every time', async (seed) => {
    const run = async () => {
      const game = await ada.create(GAMES, { seed, startScreen: 5, ghostStrategy: 'random' });
      const { turns, game: after } = await play(ada, game, ...repeat('pass', 10));
      return { turns, ...standing(after) };
    };
    const first = await run();
    expect(first).toMatchObject({ seed, screen: 5, ghosts: { length: 4 } });
    expect(await run()).toEqual(first);
  });

  it('needs a board that exists, and one of its screens', async () => {
    await refusal(ada.post(GAMES, { boardId: 'no\0such' }), 404, 'board-not-found');
    expect(await faults(ada.post(GAMES, { startScreen: 7 }))).toEqual(['/startScreen']);
  });
});

describe('a move', () => {
  it('returns the turn and the game, in any letter case', async () => {
    const game = await startMaze(ada);
    const response = await ada.ok('POST', `${game.url}/moves`, { move: 'LeFt' });
    expect(response.turns).toEqual([
      {
        ...{ actor: 'player', move: 'left', outcome: 'moved', effects: ['cookie'] },
        ...{
          from: { x: 2, y: 1 },
          to: { x: 1, y: 1 },
          screen: 1,
          score: 10,
          lives: 3,
          moveCount: 1,
        },
      },
    ]);
    expect(response.game).toMatchObject({
      ...{ version: 2, moveCount: 1, score: 10, cookiesLeft: 1, player: { x: 1, y: 1 } },
      ...{ legalMoves: ['right', 'pass'], rows: ['#####', '#  *#', '#####'] },
    });
    await ada.get(game.url).expect(200, response.game);
  });

  it('counts when it is a pass', async () => {
    const game = await startMaze(ada);
    expect(await play(ada, game, 'PASS')).toMatchObject({
      turns: [{ outcome: 'passed', from: game.player, to: game.player }],
      game: { moveCount: 1 },
    });
  });

  it('changes nothing when it is blocked, and the ghosts stand still', async () => {
    const game = await startMaze(ada, TWO_SCREENS, { startScreen: 2 });
    const response = await play(ada, game, 'up');
    expect(response.turns).toMatchObject([
      { outcome: 'blocked', from: game.player, to: game.player },
    ]);
    expect(response.game).toEqual(game);
  });

  it('ends beyond a portal', async () => {
    const game = await startMaze(ada, [['#######', '#*& &*#', '#######']]);
    const { turns } = await play(ada, game, 'left');
    expect(turns).toMatchObject([{ effects: ['portal'], to: { x: 4, y: 1 } }]);
  });

  it("is followed by each ghost's turn, in the turn order", async () => {
    const game = await ada.create(GAMES, { seed: 1, startScreen: 5 });
    const { turns, game: after } = await play(ada, game, 'pass');
    const mine = game.turnOrder.indexOf('player');
    const order = [...game.turnOrder.slice(mine), ...game.turnOrder.slice(0, mine)];
    expect(turns.map(({ actor }) => actor)).toEqual(order);
    expect(after.ghosts).toEqual(
      [1, 2, 3, 4].map((n) => turns.find(({ actor }) => actor === `ghost${n}`).to),
    );
  });

  it('is drawn on request, as is the game', async () => {
    const game = await startMaze(ada);
    const { turns } = await ada.ok('POST', `${game.url}/moves?frames=true`, {
      moves: ['left', 'right'],
    });
    expect(turns.map(({ frame }) => frame[1])).toEqual(['#@ *#', '# @*#']);
    const text = (url) =>
      ada
        .get(url)
        .accept('text/plain')
        .expect('Content-Type', /^text\/plain/);
    await text(game.url).expect('#####\n# @*#\n#####\nScore: 10   Screen: 1 of 1   Lives: 3\n');
    await text(`${game.url}?at=0`).expect(/#\*@\*#\n.*\nScore: 0 /);
    await ada.get(`${game.url}?at=3`).accept('text/plain').expect(409);
  });

  it('waits its turn behind concurrent ones, and never fails for them', async () => {
    const game = await startMaze(ada);
    const responses = await Promise.all(repeat('pass', 30).map((move) => play(ada, game, move)));
    const counts = responses.map(({ game }) => game.moveCount).sort((a, b) => a - b);
    expect(counts).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
    expect(await ada.ok('GET', game.url)).toMatchObject({ moveCount: 30, version: 31 });
  });
});

describe('a list of moves', () => {
  it('may have 256', async () => {
    const { turns, game } = await play(ada, await startMaze(ada), ...repeat('pass', 256));
    expect([turns.length, game.moveCount]).toEqual([256, 256]);
  });

  it('stops after a blocked move', async () => {
    const { turns, game } = await play(ada, await startMaze(ada), 'left', 'left', 'right');
    expect(turns.map(({ outcome }) => outcome)).toEqual(['moved', 'blocked']);
    expect(game.moveCount).toBe(1);
  });

  it('stops at the end of a screen', async () => {
    const game = await startMaze(ada, TWO_SCREENS);
    const response = await play(ada, game, 'left', 'right', 'right', 'pass');
    expect(response.turns[2]).toMatchObject({
      effects: ['cookie', 'screen-cleared'],
      screen: 1,
      score: 120,
    });
    expect(response.game).toMatchObject({ moveCount: 3, screen: 2, ghosts: { length: 1 } });
  });

  it('stops after a lost life, until the third loses the game', async () => {
    const game = await startMaze(ada, TWO_SCREENS, { startScreen: 2 });
    for (const lives of [2, 1, 0]) {
      const { turns } = await play(ada, game, ...repeat('pass', 50));
      const caught = turns.filter(({ effects }) => effects.includes('caught'));
      expect(caught).toMatchObject([{ actor: 'ghost1', to: game.player, lives }]);
    }
    const lost = await ada.ok('GET', game.url);
    expect(lost).toMatchObject({ status: 'lost', endReason: 'out-of-lives', legalMoves: [] });
  });
});

describe('a refused command', () => {
  it.each([
    [{}, '/move'],
    [{ move: 'jump' }, '/move'],
    [{ move: ['left'] }, '/move'],
    [{ move: 'left', moves: ['left'] }, '/move'],
    [{ moves: [] }, '/moves'],
    [{ moves: 'left' }, '/moves'],
    [{ moves: ['left', null] }, '/moves'],
    [{ moves: repeat('pass', 257) }, '/moves'],
  ])('does not raise the version (%#)', async (body, pointer) => {
    const game = await startMaze(ada);
    expect(await faults(ada.post(`${game.url}/moves`, body))).toEqual([pointer]);
    await ada.get(game.url).expect(200, game);
  });

  it.each([
    ['won', 'cleared', (game) => play(ada, game, 'left', 'right', 'right')],
    ['lost', 'resigned', (game) => ada.ok('POST', `${game.url}/resign`)],
  ])('leaves a game that is %s as it was', async (status, endReason, finish) => {
    const game = await startMaze(ada);
    await finish(game);
    const ended = await ada.ok('GET', game.url);
    expect(ended).toMatchObject({ status, endReason, version: 2 });
    for (const move of ['pass', 'up'])
      await refusal(ada.post(`${game.url}/moves`, { move }), 409, 'game-over');
    await refusal(ada.post(`${game.url}/resign`), 409, 'game-over');
    await ada.get(game.url).expect(200, ended);
  });
});

describe('past turns', () => {
  let game, turns;

  beforeEach(async () => {
    game = await ada.create(GAMES, { seed: 1, startScreen: 5 });
    ({ turns } = await ada.ok('POST', `${game.url}/moves?frames=true`, {
      moves: repeat('pass', 3),
    }));
  });

  it.each([1, 4, 5, 500])(
    'are the opening and then those that were played, %i to a page',
    async (limit) => {
      const all = await allItems(ada, `${game.url}/turns?frames=true&limit=${limit}`);
      const opening = game.turnOrder.slice(0, game.turnOrder.indexOf('player'));
      expect(opening).not.toEqual([]);
      expect(all.splice(0, opening.length).map(({ actor }) => actor)).toEqual(opening);
      expect(all).toEqual(turns);
    },
  );

  it('begin after any moment that has been reached', async () => {
    for (const at of [0, 2, 3]) {
      const found = await allItems(ada, `${game.url}/turns?frames=true&limit=3&at=${at}`);
      expect(found).toEqual(turns.filter(({ moveCount }) => moveCount > at));
    }
    await refusal(ada.get(`${game.url}/turns?at=4`), 409, 'moment-not-reached');
  });

  it.each(['turns:9.1', 'turns:4.1', 'turns:-1.1', 'reports:1'])(
    'refuse the forged cursor %s',
    async (text) => {
      expect(await faults(ada.get(`${game.url}/turns?cursor=${forge(text)}`))).toEqual(['/cursor']);
    },
  );
});

describe('my saved games', () => {
  const start = () => ada.create(GAMES);

  it('are listed newest first, with none skipped or repeated while the list changes', async () => {
    await (await register(server)).create(GAMES);
    const games = [await start(), await start(), await start(), await start(), await start()];
    const newestFirst = ids(games).reverse();
    const change = () =>
      Promise.all([start(), play(ada, games[0], 'pass'), ada.delete(games.pop().url)]);
    expect(ids(await allItems(ada, `${GAMES}?limit=1`, change))).toEqual(newestFirst);
  });

  it('come 50 to a page', async () => {
    await Promise.all(Array.from({ length: 51 }, start));
    expect(await ada.ok('GET', GAMES)).toMatchObject({
      items: { length: 50 },
      nextCursor: expect.any(String),
    });
    expect(await ada.ok('GET', `${GAMES}?limit=51`)).toMatchObject({ nextCursor: null });
  });

  it('are filtered by status, and summarised as they now are', async () => {
    const games = { playing: await start(), won: await startMaze(ada), lost: await start() };
    await play(ada, games.won, 'left', 'right', 'right');
    await ada.ok('POST', `${games.lost.url}/resign`);
    for (const [status, { url }] of Object.entries(games)) {
      const { items } = await ada.ok('GET', `${GAMES}?status=${status}`);
      expect([await ada.ok('GET', url)]).toMatchObject(items);
    }
  });

  it("refuse a cursor that is forged or another list's", async () => {
    await startMaze(ada);
    const { nextCursor } = await ada.ok('GET', '/v1/boards?limit=1');
    for (const cursor of [nextCursor, 'x', '%00', forge('maze:'), forge("maze:' OR 1=1")]) {
      expect(await faults(ada.get(`${GAMES}?cursor=${cursor}`))).toEqual(['/cursor']);
    }
  });

  it('can be renamed, which is a change only if the name is new', async () => {
    const game = await start();
    const renamed = await ada.ok('PATCH', game.url, { name: 'Best' });
    expect(renamed).toMatchObject({ name: 'Best', version: 2, setup: game.setup });
    await ada.patch(game.url, { name: 'Best' }).expect(200, renamed);
    await ada.patch(game.url).expect(200, renamed);
    expect((await ada.ok('GET', GAMES)).items).toMatchObject([{ name: 'Best' }]);
  });

  it('can be deleted, down to the last row', async () => {
    const game = await startMaze(ada);
    await play(ada, game, ...repeat('pass', 256));
    await ada.delete(game.url).expect(204, '');
    await refusal(ada.delete(game.url), 404, 'game-not-found');
    await refusal(ada.get(`${game.url}?watchKey=${game.watchKey}`), 404, 'game-not-found');
    await ada.get(GAMES).expect(200, { items: [], nextCursor: null });
    const rows = [
      ...['games', 'heads'].map((table) => `SELECT 1 FROM ${table} WHERE id = '${game.id}'`),
      ...['seats', 'journal', 'snapshots', 'reports'].map(
        (table) => `SELECT 1 FROM ${table} WHERE "gameId" = '${game.id}'`,
      ),
    ].join(' UNION ');
    await eventually(async () => expect(await server.database.query(rows)).toEqual([]));
  });
});
