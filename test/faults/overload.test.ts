import { once } from 'node:events';
import { connect } from 'node:net';
import { Client, refusal, register } from '../support/client.js';
import { openStream } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { untilWaiting } from '../support/metrics.js';
import { useServer } from '../support/server.js';

// One player, Wild, takes all that the limits allow. Ada must hardly notice.

const server = useServer(
  { NODE_OPTIONS: '--max-old-space-size=256', LOG_LEVEL: 'info' },
  {
    requestsInProgress: 2,
    waitingRequests: 4,
    waitsPerGame: 3,
    waitsPerPlayer: 5,
    waitingBytes: 300_000,
    importsInProgress: 2,
    pipelinedRequests: 300,
    readerStallMs: 300,
  },
);
const LOCKSTEP = { seed: 1, clock: { mode: 'lockstep' } };
const PASSES = { moves: Array(256).fill('pass') };

let ada, wild, sockets;
beforeEach(async () => {
  [ada, wild, sockets] = [await register(server), await register(server), []];
});
afterEach(() => hangUp());

const hangUp = () => sockets.splice(0).forEach((socket) => socket.destroy());

/** The text of one of Wild's requests. */
function raw(method, url, body, headers = '') {
  const text = body === undefined ? '' : JSON.stringify(body);
  const length = headers.includes('Content-Length') ? '' : `Content-Length: ${text.length}\r\n`;
  return `${method} ${url} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${wild.token}\r\n${length}${headers}\r\n${text}`;
}

/** Sends text on a connection of its own, which reads nothing unless it is told to. */
async function send(text) {
  const socket = connect(new URL(server.url).port, '127.0.0.1').on('error', () => undefined);
  sockets.push(socket);
  await new Promise((resolve) => socket.write(text, resolve));
  return socket;
}

const endlessUpload = (url) => raw('POST', url, undefined, `Content-Length: ${2 ** 20}\r\n`);

/** The log's lines for Wild's requests that have ended. */
const ended = () =>
  server.output
    .split('\n')
    .filter((line) => line.includes(`"player":"${wild.id}"`))
    .map((line) => JSON.parse(line));

async function largeMaze(ghostStrategy) {
  const board = await wild.create('/v1/boards/generate', { seed: 1, size: 128, screens: 5 });
  return wild.create('/v1/maze-games', {
    boardId: board.id,
    startScreen: 5,
    seed: 1,
    ghostStrategy,
  });
}

async function duel(request = LOCKSTEP) {
  const war = await wild.create('/v1/galaxies', { ...request, opponent: { kind: 'player' } });
  await ada.ok('POST', `${war.url}/join`, { inviteCode: war.inviteCode });
  return war;
}

describe('requests in progress', () => {
  it("are bounded for each player, who gets a 503 beyond that, while others' go on", async () => {
    const { url } = await wild.create('/v1/maze-games');
    const held = await Promise.all(
      Array.from({ length: 7 }, () => send(endlessUpload(`${url}/moves`))),
    );
    const [response] = await Promise.race(held.map((socket) => once(socket, 'data')));
    expect(String(response)).toMatch(/^HTTP\/1.1 503.*Retry-After: 1.*4 requests waiting/s);
    await ada.ok('POST', `${(await ada.create('/v1/maze-games')).url}/moves`, { move: 'pass' });

    hangUp();
    await eventually(() => wild.ok('POST', `${url}/moves`, { move: 'pass' }));
  });

  it('are played in order when they are pipelined', async () => {
    const { url } = await wild.create('/v1/maze-games');
    const pass = (headers) => raw('POST', `${url}/moves`, { move: 'pass' }, headers);
    const socket = await send(pass().repeat(49) + pass('Connection: close\r\n'));
    const text = (await socket.toArray()).join('');
    const counts = [...text.matchAll(/"moveCount":(\d+)}]/g)].map(([, count]) => Number(count));
    expect(counts).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));
  });

  it('end their connection when it has too many pipelined', async () => {
    const { url } = await wild.create('/v1/maze-games');
    const poll = raw('GET', `${url}/reports?after=1&waitSeconds=30`);
    await once((await send(poll.repeat(302))).resume(), 'close');
    await untilWaiting(server, 0);
  });
});

describe('work whose caller has gone', () => {
  it('stops, and leaves the game as it was', async () => {
    const maze = await largeMaze('pack');
    await send(raw('POST', `${maze.url}/moves`, PASSES));
    for (let trips = 0; trips < 3; trips++) await ada.ok('GET', '/v1/players/me');
    hangUp();
    expect(await wild.ok('GET', maze.url)).toEqual(maze);
  });

  it('is noticed behind a pipelined body that the server has not read', async () => {
    const { url } = await wild.create('/v1/maze-games');
    const poll = raw('GET', `${url}/reports?after=1&waitSeconds=30`);
    await send(poll + endlessUpload('/v1/maze-games/import') + ' '.repeat(300_000));
    await untilWaiting(server, 1);
    hangUp();
    await untilWaiting(server, 0, 20_000);
  });

  it('is noticed while a pipelined upload waits for its turn', async () => {
    const upload = endlessUpload('/v1/maze-games/import') + ' '.repeat(300_000);
    await send(upload);
    for (let trips = 0; trips < 3; trips++) await ada.ok('GET', '/v1/players/me');
    const waiting = await send(raw('GET', '/v1/players/me') + upload);
    await once(waiting, 'data');
    waiting.destroy();
    await eventually(() => expect(ended().map(({ status }) => status)).toEqual([200, 499]), 10_000);
  });

  it('holds nothing, though it was pipelined behind a long poll', async () => {
    const { url, watchKey } = await wild.create('/v1/maze-games');
    const save = await wild.ok('GET', `${url}/export`);
    const streams = raw('GET', `${url}/stream?watchKey=${watchKey}`).repeat(200);
    for (let round = 0; round < 3; round++) {
      const poll = raw('GET', `${url}/reports?after=1&waitSeconds=30`);
      await send(poll + streams + endlessUpload('/v1/maze-games/import'));
      await untilWaiting(server, 1);
      hangUp();
      await untilWaiting(server, 0);
    }
    await wild.create('/v1/maze-games/import', save);
  });
});

it("does not let one seat's dry runs hold up the other seat", async () => {
  const war = await duel();
  const dryRun = raw('POST', `${war.url}/orders`, { orders: [], advance: 1000, dryRun: true });
  for (let count = 0; count < 2; count++) (await send(dryRun.repeat(290))).resume();
  await eventually(() => expect(ended().length).toBeGreaterThan(2));

  await ada.ok('POST', `${war.url}/advance`, { cycles: 1 });
  expect(ended().length).toBeLessThan(400);
});

describe('a large response', () => {
  let turns;
  beforeEach(async () => {
    const maze = await largeMaze('random');
    await wild.ok('POST', `${maze.url}/moves`, { moves: PASSES.moves.slice(0, 110) });
    turns = `${maze.url}/turns?frames=true&limit=500`;
  });

  it('is sent in pieces, and is whole', async () => {
    const { body, headers } = await wild.get(turns).expect(200);
    expect(headers['transfer-encoding']).toBe('chunked');
    expect(body.items.map(({ frame }) => frame.length)).toEqual(Array(500).fill(128));
  });

  it('is cut off if its reader stalls, which frees its slot', async () => {
    for (let count = 0; count < 3; count++) await send(raw('GET', turns).repeat(3));
    await eventually(() => expect(ended().filter(({ cutOff }) => cutOff)).toHaveLength(3));
    await wild.ok('GET', '/v1/players/me');
  });
});

describe('imports', () => {
  it("are one at a time for each player, so that endless uploads hold up nobody else's", async () => {
    const save = await ada.ok('GET', `${(await ada.create('/v1/maze-games')).url}/export`);
    for (let count = 0; count < 3; count++) await send(endlessUpload('/v1/maze-games/import'));
    await ada.create('/v1/maze-games/import', save);
  });

  it("are checked beside another player's save that takes long to check", async () => {
    const ships = (faction) => Array(1000).fill({ faction, ships: { dart: 1 } });
    const { world } = await ada.ok(
      'GET',
      `${(await ada.create('/v1/galaxies', LOCKSTEP)).url}/export`,
    );
    const { map } = world;
    for (const planet of map.systems.flatMap(({ planets }) => planets)) {
      if (planet.capitalOf) planet.fleets = ships(planet.capitalOf);
    }
    const war = await ada.create('/v1/galaxies', { ...LOCKSTEP, map, maxCycles: 100_000 });
    const save = await ada.ok('GET', `${war.url}/export`);

    await send(raw('POST', '/v1/galaxies/import', { ...save, at: 100_000 }));
    await ada.create('/v1/galaxies/import', save);
    expect(ended()).toEqual([]);
  });
});

describe('streams and waits', () => {
  const expectFull = async (request, says) =>
    expect((await refusal(request, 409, 'limit-reached')).detail).toContain(says);

  it("are bounded on a game for each seat, and for each seat's spectators", async () => {
    const war = await duel();
    const spectator = new Client(server);
    const watch = `${war.url}/stream?watchKey=${war.watchKey}`;
    const streams = [];
    while (streams.length < 3) streams.push(await openStream(spectator, watch));
    await expectFull(spectator.get(watch), '3 open streams and waits on this game');

    while (streams.length < 6) streams.push(await openStream(wild, `${war.url}/stream`));
    await expectFull(wild.get(`${war.url}/reports?after=9&waitSeconds=1`), '3 open');
    await expectFull(wild.post(`${war.url}/advance`, { waitSeconds: 1 }), '3 open');
    expect((await wild.ok('GET', war.url)).clock.readyUntil.red).toBe(0);
    await ada.ok('POST', `${war.url}/advance`, { waitSeconds: 0.01 });

    streams.pop().close();
    streams.push(await eventually(() => openStream(wild, `${war.url}/stream`)));
    for (const stream of streams) stream.close();
  });

  it('end at once if they would keep too much memory, in a body or in a response', async () => {
    const wait = (war, fields) =>
      wild.ok('POST', `${war.url}/orders`, { orders: [], advance: 1, waitSeconds: 30, ...fields });
    const small = await duel();
    await send(raw('POST', `${small.url}/advance`, { waitSeconds: 30 }));
    await untilWaiting(server, 1);
    const shipIds = Array(2000).fill('s'.repeat(16));
    const orders = Array(2).fill({ type: 'scrap', fleetId: 'none', shipIds });
    const { map } = (await wild.ok('GET', `${small.url}/export`)).world;
    const capital = map.systems
      .flatMap(({ planets }) => planets)
      .find(({ capitalOf }) => capitalOf);
    capital.fleets = Array(500).fill({ faction: capital.capitalOf, ships: { dart: 1 } });
    const large = await duel({ ...LOCKSTEP, map });

    // Ada never gets ready, so a wait that went on would outlast the first one.
    for (const { galaxy } of [
      await wait(small, { orders, skipRefused: true }),
      await wait(large),
    ]) {
      expect(galaxy).toMatchObject({ cycle: 0, clock: { readyUntil: { red: 1 } } });
    }
    await untilWaiting(server, 1);
  });

  it("are bounded for the keys of open seats, with the inviting player's own keys", async () => {
    const war = await wild.create('/v1/galaxies', { ...LOCKSTEP, opponent: { kind: 'player' } });
    const invited = await ada.ok('GET', `${war.url}?inviteCode=${war.inviteCode}`);
    expect(invited.watchKey).not.toBe(war.watchKey);
    const spectator = new Client(server);
    const streamOf = ({ watchKey }) => `${war.url}/stream?watchKey=${watchKey}`;
    const streams = [];
    while (streams.length < 3) streams.push(await openStream(spectator, streamOf(invited)));
    await expectFull(spectator.get(streamOf(war)), '3 open streams and waits on this game');
    for (const stream of streams) stream.close();
  });

  it("are bounded over all of a player's watch keys", async () => {
    const spectator = new Client(server);
    const watchNew = async () => {
      const { url, watchKey } = await wild.create('/v1/maze-games');
      return `${url}/stream?watchKey=${watchKey}`;
    };
    const streams = [];
    while (streams.length < 5) streams.push(await openStream(spectator, await watchNew()));
    await expectFull(spectator.get(await watchNew()), '5 open streams and waits;');
    for (const stream of streams) stream.close();
  });
});
