import { allItems, Client, faults, refusal, register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { play, repeat, startBusyMaze, startMaze } from '../../support/maze-games.js';
import { untilWaiting } from '../../support/metrics.js';
import { useServer } from '../../support/server.js';

const server = useServer();
const nobody = new Client(server);
const opened = [];
let ada;

beforeEach(async () => {
  ada = await register(server);
});

afterEach(async () => {
  for (const stream of opened.splice(0)) stream.close();
  await untilWaiting(server, 0);
});

async function follow(game, query = '', { client = ada, headers } = {}) {
  const stream = await openStream(client, `${game.url}/stream?${query}`, headers);
  opened.push(stream);
  return stream;
}

const isOver = ({ status }) => status !== 'playing';
const reportEvents = (stream) => stream.events.filter(({ event }) => event === 'report');

describe('a stream', () => {
  it('begins with the reports so far and the game, in a form that proxies pass on at once', async () => {
    const game = await startMaze(ada);
    const stream = await follow(game);
    await stream.first('state');
    const { items } = await ada.ok('GET', `${game.url}/reports`);
    expect(stream.events).toEqual([
      { event: 'report', id: '1', data: items[0] },
      { event: 'state', id: undefined, data: game },
    ]);
    expect(stream.headers).toMatchObject({
      'x-accel-buffering': 'no',
      'cache-control': expect.stringContaining('no-transform'),
      'access-control-expose-headers': expect.any(String),
    });
  });

  it('escapes a line separator, at which some readers would end the line', async () => {
    const name = 'Bo\u2028b';
    const game = await startMaze(ada);
    const stream = await follow(game);
    let text = '';
    stream.response.on('data', (chunk) => (text += chunk));
    await ada.ok('PATCH', game.url, { name });
    await stream.first('state', (state) => state.name === name);
    expect(text).toContain('Bo\\u2028b');
    expect(text).not.toContain('\u2028');
  });

  it('sends the turns of each new move, then its reports, then the game', async () => {
    const game = await startMaze(ada);
    await play(ada, game, 'left');
    const stream = await follow(game, 'after=1');
    await stream.first('state');
    await play(ada, game, 'up');
    const { turns, game: won } = await play(ada, game, 'right', 'right');
    expect(await stream.first('state', isOver)).toEqual(won);
    expect(stream.events.map(({ event }) => event)).toEqual([
      'state',
      'turns',
      'turns',
      'report',
      'report',
      'state',
    ]);
    expect(stream.all('turns').flat()).toEqual(turns);
  });

  it("sends earlier turns too, the ghosts' included, and draws them, on request", async () => {
    const game = await ada.create('/v1/maze-games', { seed: 1, startScreen: 5 });
    await play(ada, game, 'pass', 'pass');
    const stream = await follow(game, 'at=1&frames=true');
    await play(ada, game, 'pass');
    await stream.first('state', ({ moveCount }) => moveCount === 3);
    expect(stream.all('turns').map(({ length }) => length)).toEqual([5, 5]);
    expect(stream.all('turns').flat()).toEqual(
      await allItems(ada, `${game.url}/turns?at=1&frames=true`),
    );
  });

  it('keeps a name that looks like an event inside its own', async () => {
    const game = await startMaze(ada);
    const stream = await follow(game);
    const renamed = await ada.ok('PATCH', game.url, { name: 'x\u2028\u2028event: report' });
    expect(await stream.first('state', ({ version }) => version === 2)).toEqual(renamed);
  });

  it('equals an unbroken one when it is resumed again and again during play', async () => {
    const { game, grow } = await startBusyMaze(ada);
    await grow(250);
    const unbroken = await follow(game);
    const writing = Promise.all(repeat(4, 15).map(grow)).then(() =>
      ada.ok('POST', `${game.url}/resign`),
    );

    const resumed = [];
    while (resumed.at(-1)?.data.type !== 'game.ended') {
      // As from `EventSource`, the URL stays the same and the header outranks it.
      const headers = resumed.length > 0 ? { 'Last-Event-ID': resumed.at(-1).id } : {};
      const stream = await follow(game, 'after=0', { headers });
      await stream.first('report');
      resumed.push(...reportEvents(stream).slice(0, 120));
      stream.close();
    }
    await writing;
    const last = await unbroken.first('state', isOver);
    expect(resumed).toEqual(reportEvents(unbroken));
    expect(unbroken.all('report')).toEqual(await allItems(ada, `${game.url}/reports?limit=500`));
    expect(unbroken.all('turns').at(-1)[0].moveCount).toBe(last.moveCount);
    const versions = unbroken.all('state').map(({ version }) => version);
    expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
  });

  it('misses no turn when it resumes from Last-Event-ID alone', async () => {
    const game = await startMaze(ada);
    const { turns } = await play(ada, game, 'pass', 'pass');
    const stream = await follow(game, '', { headers: { 'Last-Event-ID': '1' } });
    await stream.first('state');
    expect(stream.all('turns').flat()).toEqual(turns);
  });

  it('is refused for a place to resume from that there cannot be', async () => {
    const url = `${(await startMaze(ada)).url}/stream`;
    expect(await faults(ada.get(url).set('Last-Event-ID', 'x'))).toEqual(['/Last-Event-ID']);
    expect(await faults(ada.get(`${url}?after=-1`))).toEqual(['/after']);
    await refusal(ada.get(`${url}?at=1`).timeout(20_000), 409, 'moment-not-reached');
  });

  it('responds to HEAD, and keeps nothing open for it', async () => {
    await ada.request('HEAD', `${(await startMaze(ada)).url}/stream`).expect(200);
  });

  it('is one of at most 200 streams and waits on a game', async () => {
    const game = await startMaze(ada);
    const [first] = await Promise.all(Array.from({ length: 200 }, () => follow(game, 'after=1')));
    await refusal(ada.get(`${game.url}/stream`), 409, 'limit-reached');
    await refusal(ada.get(`${game.url}/reports?after=1&waitSeconds=1`), 409, 'limit-reached');
    await play(ada, game, 'pass');
    first.close();
    await untilWaiting(server, 199);
    await follow(game);
  });
});

describe('a stream ends', () => {
  let game, mine, watchers;

  beforeEach(async () => {
    game = await startMaze(ada);
    mine = await follow(game);
    watchers = await follow(game, `watchKey=${game.watchKey}`, { client: nobody });
    await Promise.all([mine.first('state'), watchers.first('state')]);
  });

  it('when its watch key is replaced, without giving the new one away', async () => {
    const { watchKey } = await ada.ok('POST', `${game.url}/watch-key`);
    await watchers.ended();
    expect(watchers.all('state')).toEqual([game]);
    await mine.first('state', (state) => state.watchKey === watchKey);
  });

  it('when its token is replaced', async () => {
    ada.token = (await ada.ok('POST', '/v1/players/me/token')).token;
    await mine.ended();
    await play(ada, game, 'pass');
    expect(await watchers.first('turns')).toMatchObject([{ move: 'pass' }]);
  });

  it('when the game is deleted', async () => {
    await ada.delete(game.url).expect(204);
    await Promise.all([mine.ended(), watchers.ended()]);
    expect([mine.response.complete, watchers.response.complete]).toEqual([true, true]);
  });

  it('at a shutdown, in good order rather than by being cut off, and resumes afterwards', async () => {
    expect(await server.stop()).toBe(0);
    await mine.ended();
    await server.start();
    expect(mine.response.complete).toBe(true);
    await ada.ok('POST', `${game.url}/resign`);
    const resumed = await follow(game, '', { headers: { 'Last-Event-ID': '1' } });
    expect(await resumed.first('report')).toMatchObject({ seq: 2, type: 'game.ended' });
  });
});
