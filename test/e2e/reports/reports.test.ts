import { allItems, Client, faults, refusal, register } from '../../support/client.js';
import { CORRIDOR, play, repeat, startBusyMaze, startMaze } from '../../support/maze-games.js';
import { untilWaiting } from '../../support/metrics.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let ada;

beforeEach(async () => {
  ada = await register(server);
});

const seqs = (reports) => reports.map(({ seq }) => seq);
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const page = (game, query = '') => ada.ok('GET', `${game.url}/reports?${query}`);

describe('the feed of a whole game', () => {
  let game;

  beforeEach(async () => {
    const screens = [
      ['#######', '#*& & #', '#######'],
      ['#########', '#*     *#', '#########'],
    ];
    game = await startMaze(ada, screens);
    await play(ada, game, 'right', 'left');
    for (let life = 0; life < 3; life++) await play(ada, game, ...repeat('pass', 50));
  });

  it('tells it in order, in data and in sentences', async () => {
    const { items, nextCursor, unreadCount } = await page(game);
    expect(items).toMatchObject([
      {
        seq: 1,
        type: 'screen.started',
        at: 0,
        data: { type: 'screen.started', screen: 1, ghosts: 0, cookies: 1 },
      },
      { seq: 2, type: 'portal.used', at: 1, data: { actor: 'player', exit: { x: 2, y: 1 } } },
      { seq: 3, type: 'screen.cleared', at: 2, data: { bonus: 100, score: 110 } },
      { seq: 4, type: 'screen.started', at: 2, data: { screen: 2, ghosts: 1 } },
      ...[2, 1, 0].map((lives) => ({ seq: 7 - lives, type: 'life.lost', data: { lives } })),
      { seq: 8, type: 'game.ended', data: { status: 'lost', score: 110 } },
    ]);
    for (const { text } of items) expect(text).toMatch(/^[A-Z].* .*[.!]$/);
    expect([nextCursor, unreadCount]).toEqual([null, 8]);
  });

  it.each([
    ['after=5', [6, 7, 8]],
    ['after=8', []],
    [`after=${Number.MAX_SAFE_INTEGER}`, []],
    ['order=desc', [8, 7, 6, 5, 4, 3, 2, 1]],
    ['order=desc&after=5', [8, 7, 6]],
    ['type=life.lost', [5, 6, 7]],
    ['type=game.ended,screen.started,game.ended', [1, 4, 8]],
    ['type=portal.used&type=game.ended', [2, 8]],
    ['type=life.lost,screen.started&order=desc&after=1', [7, 6, 5, 4]],
  ])('is filtered by %s, over pages', async (query, expected) => {
    expect(seqs(await allItems(ada, `${game.url}/reports?limit=2&${query}`))).toEqual(expected);
  });

  it('refuses filters and cursors that it does not know', async () => {
    const { nextCursor } = await page(game, 'limit=1&order=desc');
    const forged = Buffer.from('reports:-1').toString('base64url');
    for (const query of [
      ...['after=-1', 'order=up', 'type=', 'type=fleet.arrived', 'unread=yes', 'waitSeconds=31'],
      ...[`cursor=${nextCursor}`, `cursor=${forged}`],
    ]) {
      expect(await faults(ada.get(`${game.url}/reports?${query}`))).toEqual([
        `/${query.split('=')[0]}`,
      ]);
    }
  });

  it('keeps a read mark, which only moves forward and is no change to the game', async () => {
    const { body: before, headers } = await ada.get(game.url);
    const mark = (seq) => ada.put(`${game.url}/reports/read`, { seq });
    await mark(6).expect(200, { unreadCount: 2, readSeq: 6 });
    await mark(2).expect(200, { unreadCount: 2, readSeq: 6 });
    expect(await faults(mark(undefined))).toEqual(['/seq']);
    expect(seqs((await page(game, 'unread=true')).items)).toEqual([7, 8]);
    expect(await page(game, 'type=portal.used&unread=false')).toMatchObject({
      items: [{ seq: 2 }],
      unreadCount: 2,
    });
    await ada.get(game.url).expect(200, before).expect('ETag', headers.etag);
  });
});

describe('a feed that grows', () => {
  it('does not count reports to come as read', async () => {
    const game = await startMaze(ada);
    await ada
      .put(`${game.url}/reports/read`, { seq: 1e15 })
      .expect(200, { unreadCount: 0, readSeq: 1 });
    await ada.ok('POST', `${game.url}/resign`);
    expect(await page(game, 'unread=true')).toMatchObject({ items: [{ seq: 2 }], unreadCount: 1 });
  });

  it('skips and repeats nothing for a reader who pages, in either order', async () => {
    const { game, grow } = await startBusyMaze(ada);
    await grow(30);
    const read = async (order) =>
      seqs(await allItems(ada, `${game.url}/reports?limit=7&order=${order}`, () => grow(2)));
    const rising = await read('asc');
    const { unreadCount } = await page(game);
    expect(unreadCount).toBeGreaterThan(30);
    expect(rising).toEqual(upTo(unreadCount));
    expect(await read('desc')).toEqual(upTo(unreadCount).reverse());
  });

  it('skips nothing for a reader who follows while several write', async () => {
    const { game, grow } = await startBusyMaze(ada);
    const writing = Promise.all(repeat(3, 20).map(grow)).then(() =>
      ada.ok('POST', `${game.url}/resign`),
    );
    const seen = [];
    while (seen.at(-1)?.type !== 'game.ended') {
      seen.push(
        ...(await page(game, `after=${seen.at(-1)?.seq ?? 0}&limit=5&waitSeconds=30`)).items,
      );
    }
    await writing;
    expect(seen.length).toBeGreaterThan(40);
    expect(seqs(seen)).toEqual(upTo(seen.length));
  });
});

describe('a long poll', () => {
  /** Returns the pending response, once the server is waiting. */
  async function startPoll(client, game, query = '') {
    const response = client.get(`${game.url}/reports?after=1&waitSeconds=30${query}`).then();
    await untilWaiting(server, 1);
    return { response };
  }

  it('responds with what is there, or with nothing when its time is up', async () => {
    const game = await startMaze(ada);
    expect(seqs((await page(game, 'waitSeconds=30')).items)).toEqual([1]);
    expect(await page(game, 'after=1&waitSeconds=0.05')).toMatchObject({
      items: [],
      nextCursor: null,
    });
  });

  it('waits, without holding up the game, for a report that passes its filter', async () => {
    const game = await startMaze(ada, [CORRIDOR, ['#########', '#*     *#', '#########']]);
    const { response } = await startPoll(ada, game, '&type=game.ended');
    await play(ada, game, 'left', 'right', 'right');
    await ada.ok('POST', `${game.url}/resign`);
    expect((await response).body.items).toMatchObject([{ seq: 4, type: 'game.ended' }]);
  });

  it('ends when the game is deleted', async () => {
    const game = await startMaze(ada);
    const { response } = await startPoll(ada, game);
    await ada.delete(game.url).expect(204);
    await refusal(response, 404, 'game-not-found');
  });

  it('ends when its watch key is replaced', async () => {
    const game = await startMaze(ada);
    const { response } = await startPoll(new Client(server), game, `&watchKey=${game.watchKey}`);
    await ada.ok('POST', `${game.url}/watch-key`);
    await refusal(response, 404, 'game-not-found');
  });

  it('ends when its token is replaced', async () => {
    const { response } = await startPoll(ada, await startMaze(ada));
    await ada.ok('POST', '/v1/players/me/token');
    await refusal(response, 401, 'unauthorized');
  });

  it('gets its response at a shutdown, which read marks outlast', async () => {
    const game = await startMaze(ada);
    await ada.ok('PUT', `${game.url}/reports/read`, { seq: 1 });
    const { response } = await startPoll(ada, game);
    expect(await server.stop()).toBe(0);
    expect(await response).toMatchObject({ status: 200, body: { items: [] } });
    await server.start();
    expect(await page(game)).toMatchObject({ readSeq: 1, unreadCount: 0 });
  });
});
