import { allItems, Client, faults, refusal, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { boardFile, CORRIDOR, play, startMaze } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';

const GAMES = '/v1/maze-games';
const FILE = boardFile(CORRIDOR);
const server = useServer();
let ada, game, moves;

beforeEach(async () => {
  ada = await register(server);
  game = await ada.create(GAMES, { seed: 7, startScreen: 3 });
  moves = `${game.url}/moves`;
});

const keyed = (url, body, key = 'key') => ada.post(url, body).set('Idempotency-Key', key);
const together = (count, send) => Promise.all(Array.from({ length: count }, send));
const now = () => ada.ok('GET', game.url);

describe('an Idempotency-Key', () => {
  it('gives a repeat the first turns, with the game as it now is', async () => {
    const send = () => keyed(`${moves}?frames=true`, { moves: ['pass', 'pass'] }).expect(200);
    const first = await send();
    const later = await play(ada, game, 'pass');
    const again = await send().expect('Idempotent-Replayed', 'true');
    expect(first.headers).not.toHaveProperty('idempotent-replayed');
    expect(again.body).toEqual({ turns: first.body.turns, game: later.game });
  });

  it('repeats a blocked move, and the move that ended the game', async () => {
    const url = `${(await startMaze(ada)).url}/moves`;
    const blocked = () => keyed(url, { moves: ['left', 'up', 'right'] }, 'blocked').expect(200);
    const winning = () => keyed(url, { moves: ['right', 'right'] }, 'winning').expect(200);
    const [first, second] = [await blocked(), await winning()];
    expect(first.body.turns.map((turn) => turn.outcome)).toEqual(['moved', 'blocked']);
    expect(second.body.game.status).toBe('won');
    expect((await blocked()).body).toEqual({ turns: first.body.turns, game: second.body.game });
    expect((await winning()).body).toEqual(second.body);
  });

  it('acts once for concurrent repeats', async () => {
    const responses = await together(10, () => keyed(moves, { move: 'pass' }).expect(200));
    for (const { body } of responses) expect(body).toEqual(responses[0].body);
    expect(await now()).toMatchObject({ moveCount: 1, version: game.version + 1 });
  });

  it.each(['resign', 'watch-key'])('acts once for %s', async (route) => {
    const { body } = await keyed(`${game.url}/${route}`).expect(200);
    await keyed(`${game.url}/${route}`).expect(200, body);
  });

  it('outranks the If-Match that its own first request made stale', async () => {
    const { etag } = (await ada.get(game.url)).headers;
    const { body } = await keyed(moves, { move: 'pass' }).set('If-Match', etag).expect(200);
    await keyed(moves, { move: 'pass' }).set('If-Match', etag).expect(200, body);
  });

  it('is a 422 with another body, query, route or game', async () => {
    const other = await ada.create(GAMES);
    const { body } = await keyed(moves, { move: 'pass' }).expect(200);
    for (const [url, request] of [
      [moves, { move: 'left' }],
      [`${moves}?frames=true`, { move: 'pass' }],
      [`${other.url}/moves`, { move: 'pass' }],
      [`${game.url}/resign`],
      [GAMES],
      ['/v1/boards/generate'],
    ]) {
      await refusal(keyed(url, request), 422, 'idempotency-key-reused');
    }
    expect([await now(), await ada.ok('GET', other.url)]).toEqual([body.game, other]);
  });

  it('lets just one of several racing requests have it', async () => {
    const games = await together(5, () => ada.create(GAMES));
    const responses = await Promise.all(
      games.map(({ url }) => keyed(`${url}/moves`, { move: 'pass' })),
    );
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422, 422]);
    const after = await Promise.all(games.map(({ url }) => ada.ok('GET', url)));
    expect(after.map(({ moveCount }) => moveCount)).toEqual(responses.map(({ ok }) => Number(ok)));
  });

  it("sees past a body's spacing and the order of its fields", async () => {
    const { body } = await keyed(GAMES, '{"seed":1,"name":"A"}').expect(201);
    await keyed(GAMES, '{ "name": "A", "seed": 1 }').expect(201, body);
  });

  it('is not used up by a refusal', async () => {
    await keyed(moves, { move: 'jump' }).expect(400);
    await keyed(`${game.url}/fork`, { at: 1 }).expect(409);
    await keyed(moves, { move: 'pass' }).expect(200);
  });

  it("is each player's own", async () => {
    const bob = await register(server);
    const mine = await keyed(GAMES).expect(201);
    const theirs = await bob.post(GAMES).set('Idempotency-Key', 'key').expect(201);
    expect(theirs.body.id).not.toBe(mine.body.id);
  });

  it.each(['', 'x'.repeat(256), 'clé'])('must be short, printable ASCII (%#)', async (key) => {
    expect(await faults(keyed(moves, { move: 'pass' }, key))).toEqual(['/Idempotency-Key']);
  });

  it('is ignored by token replacement, whose outcome is a secret', async () => {
    const first = (ada.token = (await keyed('/v1/players/me/token')).body.token);
    const { body } = await keyed('/v1/players/me/token').expect(200);
    expect(body.token).not.toBe(first);
  });

  const save = () => ada.ok('GET', `${game.url}/export`);

  it.each([
    ['a game', GAMES, () => keyed(GAMES)],
    ['a fork', GAMES, () => keyed(`${game.url}/fork`)],
    ['an import', GAMES, async () => keyed(`${GAMES}/import`, await save())],
    ['a generated board', '/v1/boards', () => keyed('/v1/boards/generate', { screens: 1 })],
    ['a raw board', '/v1/boards', () => keyed('/v1/boards', FILE)],
    ['a board in JSON', '/v1/boards', () => keyed('/v1/boards', { text: FILE })],
    [
      'a board in a form',
      '/v1/boards',
      () => keyed('/v1/boards').attach('file', Buffer.from(FILE), 'B.txt'),
    ],
  ])('creates %s once, and not again after it is deleted', async (_, list, send) => {
    const count = async () => (await allItems(ada, `${list}?limit=500`)).length;
    const before = await count();
    const [first, ...repeats] = [...(await together(4, send)), await send()];
    const outcome = ({ status, headers, body }) => [status, headers.location, body];
    expect(first.status).toBe(201);
    for (const repeat of repeats) expect(outcome(repeat)).toEqual(outcome(first));
    expect(await count()).toBe(before + 1);

    await ada.delete(first.headers.location).expect(204);
    expect((await send()).status).toBe(404);
    expect(await count()).toBe(before);
  });

  it('tells one uploaded form from another', async () => {
    const send = (text, name) => keyed('/v1/boards').attach('file', Buffer.from(text), name);
    await send(FILE, 'A.txt').expect(201);
    await send(`${FILE}\n`, 'A.txt').expect(422);
    await send(FILE, 'B.txt').expect(422);
    await send(FILE, 'A.txt').field('name', 'Other').expect(422);
  });

  it('holds through a crash and for 24 hours, and is then cleared', async () => {
    const ages = { recent: 23, old: 25 };
    const responses = {};
    for (const [key, hours] of Object.entries(ages)) {
      responses[key] = (await keyed(moves, { move: 'pass' }, key).expect(200)).body;
      const time = Date.now() - hours * 3_600_000;
      await server.database.query(
        `UPDATE receipts SET "createdAt" = ${time} WHERE "key" = '${key}'`,
      );
    }
    await server.restart('SIGKILL');
    await keyed(moves, { move: 'pass' }, 'recent').expect(200, {
      ...responses.recent,
      game: responses.old.game,
    });
    await eventually(async () => {
      expect(await server.database.query(`SELECT 1 FROM receipts WHERE "key" = 'old'`)).toEqual([]);
    });
    await keyed(`${game.url}/resign`, {}, 'old').expect(200);
  });
});

describe('an ETag', () => {
  const tagOf = async (request) => (await request).headers.etag;

  it('gives 304 until the game changes', async () => {
    const etag = await tagOf(ada.get(game.url));
    for (const tags of [etag, `W/${etag}`, `"other", ${etag}`, '*']) {
      await ada.get(game.url).set('If-None-Match', tags).expect(304, '').expect('ETag', etag);
    }
    await play(ada, game, 'pass');
    await ada.get(game.url).set('If-None-Match', etag).expect(200);
  });

  it("gives 304 to fetch too, whose conditional requests say 'no-cache'", async () => {
    const headers = {
      Authorization: `Bearer ${ada.token}`,
      'If-None-Match': await tagOf(ada.get(game.url)),
    };
    expect((await fetch(server.url + game.url, { headers })).status).toBe(304);
  });

  it('tells a stranger nothing', async () => {
    const bob = await register(server);
    await bob
      .get(game.url)
      .set('If-None-Match', await tagOf(ada.get(game.url)))
      .expect(404);
    await bob.get(game.url).set('If-Match', '"other"').expect(404);
  });

  it('differs between representations, each of which serves If-Match', async () => {
    const tags = [
      await tagOf(ada.get(game.url).expect('Vary', /Authorization.*Accept/)),
      await tagOf(ada.get(game.url).accept('text/plain')),
      await tagOf(ada.get(`${game.url}?at=0`)),
      await tagOf(new Client(server).get(`${game.url}?watchKey=${game.watchKey}`)),
    ];
    expect(new Set(tags).size).toBe(4);
    await ada.get(game.url).accept('text/plain').set('If-None-Match', tags[0]).expect(200);
    for (const tag of tags) await ada.patch(game.url).set('If-Match', tag).expect(200);
  });

  it('comes with a creation and a command as it would with a read', async () => {
    const { headers } = await ada.post(GAMES);
    await ada.get(headers.location).expect('ETag', headers.etag);
    const etag = await tagOf(ada.post(moves, { move: 'pass' }));
    await ada.get(game.url).expect('ETag', etag);
  });

  it("refuses every command with 412 when it is stale, or another game's", async () => {
    const other = await ada.create(GAMES);
    await play(ada, other, 'pass');
    const tags = [await tagOf(ada.get(game.url)), await tagOf(ada.get(other.url)), 'rubbish'];
    const { game: before } = await play(ada, game, 'pass');
    for (const tag of tags) {
      for (const send of [
        () => ada.post(moves, { move: 'pass' }),
        () => ada.post(`${game.url}/resign`),
        () => ada.post(`${game.url}/watch-key`),
        () => ada.post(`${game.url}/fork`),
        () => ada.put(`${game.url}/reports/read`, { seq: 1 }),
        () => ada.patch(game.url, { name: 'Other' }),
        () => ada.delete(game.url),
      ]) {
        await refusal(send().set('If-Match', tag), 412, 'stale-version');
      }
    }
    expect(await now()).toEqual(before);
    await ada.delete(game.url).set('If-Match', '*').expect(204);
  });

  it('lets just one of several racing commands through', async () => {
    const etag = await tagOf(ada.get(game.url));
    const responses = await together(5, () =>
      ada.post(moves, { move: 'pass' }).set('If-Match', etag),
    );
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 412, 412, 412, 412]);
  });
});

it('takes a move in another letter case for the same request', async () => {
  const player = await register(server);
  const game = await player.create('/v1/maze-games');
  const send = (move) => player.post(`${game.url}/moves`, { move }).set('Idempotency-Key', 'case');
  await send('PASS').expect(200);
  await send('pass').expect(200).expect('Idempotent-Replayed', 'true');
});
