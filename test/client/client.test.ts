import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { ApiError, bodyOf, ConnectionError, createClient } from '../../src/client/index.js';
import { MoveSender, wasPlayedElsewhere } from '../../src/client/move-sender.js';
import { register } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer();

describe('retries', () => {
  let mock, url, requests, replies;
  const json = (status, body, headers) => (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));
  const create = (options) =>
    bodyOf(createClient({ url, ...options }).POST('/v1/maze-games', { body: { seed: 7 } }));

  beforeEach(async () => {
    requests = [];
    mock = createServer(async (request, response) => {
      requests.push({ key: request.headers['idempotency-key'], body: await text(request) });
      replies.shift()?.(response);
    });
    await once(mock.listen(0, '127.0.0.1'), 'listening');
    url = `http://127.0.0.1:${mock.address().port}`;
  });
  afterEach(() => mock.close().closeAllConnections());

  it('repeats a POST with the same key and body, and gives the next one a new key', async () => {
    const breakOff = (response) => response.write('{"id":', () => response.destroy());
    replies = [breakOff, json(503, {}), json(201, { id: 'a' }), json(201, { id: 'b' })];
    expect([await create(), await create()]).toEqual([{ id: 'a' }, { id: 'b' }]);
    const first = { key: expect.stringMatching(/\d/), body: '{"seed":7}' };
    expect(requests.slice(0, 3)).toEqual([first, requests[0], requests[0]]);
    expect(requests[3].key).not.toBe(requests[0].key);
  });

  it('gives up at once when Retry-After is longer than it may wait', async () => {
    replies = [json(429, {}, { 'Retry-After': '61' })];
    await expect(create({ retrySeconds: 60 })).rejects.toThrow(ConnectionError);
    expect(requests).toHaveLength(1);
  });

  it('counts silence as a failure', async () => {
    replies = [];
    await expect(create({ timeoutSeconds: 0.05, retrySeconds: 0 })).rejects.toThrow('silent');
  });

  it('can give each request a limit of its own', async () => {
    replies = [];
    const timeoutSeconds = ({ method }) => (method === 'POST' ? 0.05 : 1000);
    await expect(create({ timeoutSeconds, retrySeconds: 0 })).rejects.toThrow('silent for 0.05 s');
  });

  it('stops waiting when it is aborted', async () => {
    replies = [json(503, {}, { 'Retry-After': '100' })];
    const stop = new AbortController();
    const onRetry = () => setTimeout(() => stop.abort(new Error('enough')));
    await expect(create({ signal: stop.signal, onRetry })).rejects.toThrow('enough');
  });

  it("tells a refusal from a proxy's error page, and repeats neither", async () => {
    replies = [json(409, { code: 'limit-reached', detail: 'too many' }), json(403, 'Forbidden')];
    await expect(create()).rejects.toMatchObject({ problem: { code: 'limit-reached' } });
    await expect(create()).rejects.toThrow('status 403');
    expect(requests).toHaveLength(2);
  });
});

describe('moves', () => {
  let ada, game, client, sender;
  beforeEach(async () => {
    ada = await register(server);
    game = await ada.create('/v1/maze-games', { seed: 1 });
    client = createClient({ url: server.url, token: ada.token });
    sender = new MoveSender(client, game.id);
  });
  const passElsewhere = () => ada.ok('POST', `${game.url}/moves`, { move: 'pass' });

  it('are played only on their own position, also behind a proxy that weakens tags', async () => {
    client.use({
      onResponse: ({ response: { headers } }) => headers.set('ETag', `W/${headers.get('ETag')}`),
    });
    expect(wasPlayedElsewhere(await sender.send(['pass'], 0), 0)).toBe(false);
    await passElsewhere();
    const late = await sender.send(['pass'], 1);
    expect(late).toMatchObject({ turns: [], game: { moveCount: 2 } });
    expect(wasPlayedElsewhere(late, 1)).toBe(true);
  });

  it('are known to be outdated when the game moved on before their repeat', async () => {
    client.use({
      async onResponse({ request }) {
        if (request.method !== 'POST') return undefined;
        await passElsewhere();
        const { url, method, headers } = request;
        return fetch(url, { method, headers, body: JSON.stringify({ moves: ['pass'] }) });
      },
    });
    const repeat = await sender.send(['pass'], 0);
    expect(repeat).toMatchObject({ turns: [{ moveCount: 1 }], game: { moveCount: 2 } });
    expect(wasPlayedElsewhere(repeat, 0)).toBe(true);
  });
});

describe('a stream', () => {
  it('resumes after a crash with each turn and report once, until its game is deleted', async () => {
    const ada = await register(server);
    const game = await ada.create('/v1/maze-games', { seed: 1 });
    const client = createClient({ url: server.url });
    const stream = client.stream('maze-games', game.id, { watchKey: game.watchKey });
    const events = stream[Symbol.asyncIterator]();
    const seen = { turns: [], report: [], state: [] };
    async function readUntil(isReached) {
      while (!seen.state.some(isReached)) {
        const { type, data } = (await events.next()).value;
        seen[type].push(data);
      }
    }

    await readUntil(() => true);
    await ada.ok('POST', `${game.url}/moves`, { move: 'pass' });
    await readUntil(({ moveCount }) => moveCount === 1);
    await server.restart('SIGKILL');
    await ada.ok('POST', `${game.url}/moves`, { moves: ['pass', 'pass'] });
    await ada.ok('POST', `${game.url}/resign`);
    await readUntil(({ status }) => status === 'lost');

    expect(seen.turns.flat()).toEqual((await ada.ok('GET', `${game.url}/turns`)).items);
    expect(seen.report).toEqual((await ada.ok('GET', `${game.url}/reports`)).items);
    await ada.delete(game.url);
    await expect(events.next()).rejects.toThrow(ApiError);
  });
});
