import { Client, refusal, register } from '../../support/client.js';
import { operations, resolve } from '../../support/contract.js';
import { openStream } from '../../support/events.js';
import { boardFile, CORRIDOR, play } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';

const server = useServer();
const nobody = new Client(server);
const forger = new Client(server, 'smt_unknown');
let owner, stranger, things;

beforeAll(async () => {
  [owner, stranger] = [await register(server), await register(server)];
  things = {
    boards: await owner.create('/v1/boards', { text: boardFile(CORRIDOR) }),
    'maze-games': await owner.create('/v1/maze-games'),
    galaxies: await owner.create('/v1/galaxies', { seed: 7, clock: { mode: 'lockstep' } }),
    tournaments: await owner.create('/v1/tournaments', { game: 'maze', roster: ['Ada'] }),
  };
});

const thingOf = ({ path }) => things[path.split('/')[2]];

/** Calls a route on the owner's board, game or tournament, with the document's examples for all the rest. */
function call(client, operation, query = '') {
  const parameters = operation.parameters.map(resolve);
  const ids = { id: thingOf(operation)?.id, entryId: things.tournaments.entries[0].id };
  const url = operation.path.replace(
    /{(\w+)}/g,
    (_, name) => ids[name] ?? parameters.find((p) => p.name === name).example,
  );
  const [example] = Object.values(
    operation.requestBody?.content['application/json'].examples ?? {},
  );
  return client.request(operation.method, url + query, resolve(example)?.value);
}

const rule = (operation) => operation['x-access'];
const each = (filter) => it.each(operations.filter(filter).map((op) => [op.operationId, op]));
const isOwned = ({ path }) => path.includes('{id}');
const isWatchable = (op) => isOwned(op) && !op.path.startsWith('/v1/boards');
/** What a bot thought is for its owner and the organisers alone, and so are the organisers' changes. */
const takesWatchKey = (op) => op.method === 'GET' && !/debug|changes/.test(op.path);
const NOT_FOUND = { boards: 'board-not-found', tournaments: 'tournament-not-found' };
const notFound = ({ path }) => NOT_FOUND[path.split('/')[2]] ?? 'game-not-found';
const unchanged = async (thing) => expect(await owner.ok('GET', thing.url)).toEqual(thing);

describe('the walk of all routes', () => {
  it('covers every route that the server has', async () => {
    // The server cannot describe itself while one of its routes has no access rule.
    const { paths } = await nobody.ok('GET', '/openapi.json');
    const served = Object.entries(paths).flatMap(([path, item]) =>
      Object.entries(item).map(([method, op]) => [method.toUpperCase(), path, rule(op)]),
    );
    expect(served).toEqual(operations.map((op) => [op.method, op.path, rule(op)]));
    for (const op of operations) {
      expect(['public', 'optional', 'player', 'watcher']).toContain(rule(op));
    }
  });

  it('finds just these open to anybody', () => {
    const open = operations.filter((op) => ['public', 'optional'].includes(rule(op)));
    expect(open.map(({ method, path }) => `${method} ${path}`).sort()).toEqual([
      'GET /health',
      'GET /metrics',
      'GET /v1/boards',
      'GET /v1/boards/{id}',
      'GET /v1/rules/galaxy',
      'POST /v1/players',
    ]);
  });

  it('finds that a watch key admits to the GETs of a game or a tournament but debug and changes, and to nothing else', () => {
    expect(operations.filter((op) => rule(op) === 'watcher')).toEqual(
      operations.filter((op) => isWatchable(op) && takesWatchKey(op)),
    );
  });

  each((op) => rule(op) === 'public')('%s serves anybody', async (_, op) => {
    expect((await call(nobody, op)).ok).toBe(true);
    expect((await call(forger, op)).ok).toBe(true);
  });

  each((op) => rule(op) !== 'public')('%s refuses a bad token', async (_, op) => {
    await refusal(call(forger, op), 401, 'unauthorized');
    if (rule(op) !== 'optional' || isOwned(op)) {
      await refusal(call(nobody, op).expect('WWW-Authenticate', /^Bearer/), 401, 'unauthorized');
    }
  });

  each(isOwned)('%s is not found for a stranger', async (_, op) => {
    await refusal(call(stranger, op), 404, notFound(op));
    await unchanged(thingOf(op));
  });

  each((op) => isWatchable(op) && !takesWatchKey(op))('%s ignores a watch key', async (_, op) => {
    const query = `?watchKey=${thingOf(op).watchKey}`;
    await refusal(call(nobody, op, query), 401, 'unauthorized');
    await refusal(call(stranger, op, query), 404, notFound(op));
    await unchanged(thingOf(op));
  });

  each((op) => rule(op) === 'watcher')('%s refuses a wrong watch key', async (_, op) => {
    const other = thingOf(op) === things.galaxies ? things['maze-games'] : things.galaxies;
    await refusal(call(nobody, op, `?watchKey=${other.watchKey}`), 404, notFound(op));
    await refusal(call(owner, op, '?watchKey='), 404, notFound(op));
  });

  each((op) => rule(op) === 'watcher' && !/\/stream$|^\/v1\/tournaments/.test(op.path))(
    '%s reads by watch key what the seat reads, whatever token comes with it',
    async (_, op) => {
      const { status, body } = await call(owner, op);
      expect(body.code).not.toBe('game-not-found');
      for (const client of [nobody, stranger, forger]) {
        await call(client, op, `?watchKey=${thingOf(op).watchKey}`).expect(status, body);
      }
    },
  );
});

describe('a watch key', () => {
  it('opens the stream of either game', async () => {
    for (const game of [things['maze-games'], things.galaxies]) {
      const stream = await openStream(nobody, `${game.url}/stream?watchKey=${game.watchKey}`);
      expect(await stream.first('state')).toEqual(game);
      stream.close();
    }
  });

  it('is no token, and a token is no watch key', async () => {
    const game = things['maze-games'];
    await refusal(new Client(server, game.watchKey).get(game.url), 401, 'unauthorized');
    await refusal(nobody.get(`${game.url}?watchKey=${owner.token}`), 404, 'game-not-found');
  });

  it('does not count when it is given twice', async () => {
    const { url, watchKey } = things['maze-games'];
    await nobody.get(`${url}?watchKey=${watchKey}&watchKey=${watchKey}`).expect(404);
  });

  it('stops working when it is replaced, for the past too', async () => {
    const game = await owner.create('/v1/maze-games');
    await play(owner, game, 'pass');
    const { watchKey } = await owner.ok('POST', `${game.url}/watch-key`);
    await nobody.get(`${game.url}?watchKey=${game.watchKey}`).expect(404);
    await nobody.get(`${game.url}?at=0&watchKey=${game.watchKey}`).expect(404);
    await nobody.get(`${game.url}?watchKey=${watchKey}`).expect(200);
  });
});

describe('a game that is not mine', () => {
  it('looks just like one that never was, whatever the id', async () => {
    const { body } = await stranger.get(things['maze-games'].url);
    const ids = [
      '019b76da-a800-7000-8000-0c5f3b7d2e41',
      'x',
      '%00',
      "'--",
      '__proto__',
      '%F0%9F%91%BB',
    ];
    for (const id of ids) await stranger.get(`/v1/maze-games/${id}`).expect(404, body);
  });

  it("is not found under the other game's routes, even by its owner", async () => {
    await owner.get(`/v1/maze-games/${things.galaxies.id}`).expect(404);
    await owner.delete(`/v1/galaxies/${things['maze-games'].id}`).expect(404);
  });
});
