import { Client } from '../support/client.js';
import { usePair } from './support/pair.js';
import { lockstepDuel, pass, quietMaze, realtimeGalaxy, times } from './support/play.js';

const pair = usePair();
const oneTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

describe('a read through one server', () => {
  it('sees the last write through the other', async () => {
    const via = await pair.register();
    const maze = await via[0].create('/v1/maze-games', { seed: 1 });
    for (let turn = 0; turn < 10; turn++) {
      const [writer, reader] = turn % 3 ? via : via.toReversed();
      const { body, headers } = await pass(writer, maze).expect(200);
      const read = await reader.get(maze.url).expect(200, body.game);
      expect(read.headers.etag).toBe(headers.etag);
    }
  });

  it('catches up with a galaxy that has gone on by a little or by a lot', async () => {
    const [[viaA, viaB], [opponent]] = await times(2, () => pair.register());
    const galaxy = await lockstepDuel(viaA, opponent);
    await opponent.ok('POST', `${galaxy.url}/advance`, { cycles: 1000 });
    for (const cycles of [1, 30, 700, 1]) {
      const advanced = await viaB.ok('POST', `${galaxy.url}/advance`, { cycles });
      expect(await viaA.ok('GET', galaxy.url)).toEqual(advanced);
    }
  });

  it('finds no game that the other has deleted', async () => {
    const [viaA, viaB] = await pair.register();
    const maze = await quietMaze(viaA);
    await viaB.delete(maze.url).expect(204);
    await viaA.get(maze.url).expect(404);
    await pass(viaA, maze).expect(404);
  });

  it('refuses a token or a watch key that the other has replaced', async () => {
    const [viaA, viaB] = await pair.register();
    const maze = await quietMaze(viaA);
    const watch = () => new Client(pair.a).get(`${maze.url}?watchKey=${maze.watchKey}`);
    await watch().expect(200);
    await viaB.ok('POST', `${maze.url}/watch-key`);
    await watch().expect(404);

    await viaA.get(maze.url).expect(200);
    const { token } = await viaB.ok('POST', '/v1/players/me/token');
    await viaA.get(maze.url).expect(401);
    await new Client(pair.a, token).get(maze.url).expect(200);
  });

  it('tells apart the players and games that are looked up together', async () => {
    const players = await times(12, () => pair.register());
    const mazes = await times(12, (i) => quietMaze(players[i][0]));
    await times(48, async (n) => {
      const [i, j] = [n % 12, (n + (n >= 24)) % 12];
      const { status, body } = await players[i][1].get(mazes[j].url);
      expect([status, body.id]).toEqual(i === j ? [200, mazes[j].id] : [404, undefined]);
    });
  });
});

describe('commands that race through both servers', () => {
  it('are applied one after another, in every game of a shared commit', async () => {
    const via = await pair.register();
    const mazes = await times(6, () => quietMaze(via[0]));
    await times(6, async (game) => {
      const responses = await times(16, (i) => pass(via[i % 2], mazes[game]).expect(200));
      expect(ascending(responses.map(({ body }) => body.game.moveCount))).toEqual(oneTo(16));
    });
  });

  it('get their turn while the other server never pauses', async () => {
    const [viaA, viaB] = await pair.register();
    const maze = await quietMaze(viaA);
    let [isBusy, moves] = [true, 0];
    const crowd = times(8, async () => {
      for (; isBusy; moves++) await pass(viaA, maze).expect(200);
    });
    try {
      for (let i = 0; i < 20; i++) await pass(viaB, maze).expect(200);
    } finally {
      isBusy = false;
      await crowd;
    }
    expect((await viaB.ok('GET', maze.url)).moveCount).toBe(moves + 20);
  });

  it('all get into a galaxy that runs at full speed', async () => {
    const via = await pair.register();
    const galaxy = await realtimeGalaxy(via[0], 0.05);
    await times(40, (i) => via[i % 2].patch(galaxy.url, { name: `Name ${i}` }).expect(200));
    await via[0].delete(galaxy.url).expect(204);
  });

  it('act once for each idempotency key', async () => {
    const via = await pair.register();
    const maze = await quietMaze(via[0]);
    await times(10, async (key) => {
      const responses = await times(6, (i) => pass(via[i % 2], maze, `key ${key}`).expect(200));
      expect(responses.filter(({ headers }) => !headers['idempotent-replayed'])).toHaveLength(1);
      for (const { body } of responses) expect(body.turns).toEqual(responses[0].body.turns);
    });
    expect((await via[1].ok('GET', maze.url)).moveCount).toBe(10);
  });

  it('create one game for each idempotency key', async () => {
    const via = await pair.register();
    await times(5, async (key) => {
      const responses = await times(4, (i) =>
        via[i % 2].post('/v1/maze-games', {}).set('Idempotency-Key', `key ${key}`).expect(201),
      );
      expect(new Set(responses.map(({ body }) => body.id)).size).toBe(1);
    });
    expect((await via[0].ok('GET', '/v1/maze-games')).items).toHaveLength(5);
  });

  it('let one through on the same If-Match', async () => {
    const via = await pair.register();
    const maze = await quietMaze(via[0]);
    const { etag } = (await via[1].get(maze.url)).headers;
    const responses = await times(6, (i) => pass(via[i % 2], maze).set('If-Match', etag));
    expect(ascending(responses.map(({ status }) => status))).toEqual([
      200, 412, 412, 412, 412, 412,
    ]);
  });

  it('seat one of two who bring the same invite code', async () => {
    const [[host], [first], [, second]] = await times(3, () => pair.register());
    const { url, inviteCode } = await host.create('/v1/galaxies', { opponent: { kind: 'player' } });
    const responses = await times(2, (i) => [first, second][i].post(`${url}/join`, { inviteCode }));
    expect(responses.filter(({ ok }) => ok)).toHaveLength(1);
  });

  it('keep two bots in lock-step, one on each server', async () => {
    const [[red], [, blue]] = await times(2, () => pair.register());
    const { url } = await lockstepDuel(red, blue);
    await times(2, async (seat) => {
      for (const untilCycle of oneTo(20)) {
        const request = { untilCycle, waitSeconds: 30 };
        const { cycle } = await [red, blue][seat].ok('POST', `${url}/advance`, request);
        expect(cycle).toBe(untilCycle);
      }
    });
  });
});
