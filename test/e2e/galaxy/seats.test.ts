import { Client, register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { aid, build, dispatch } from './orders.js';
import { duel, start, verdictOf, warOf } from './seat.js';

const server = useServer();
let ada, bob, eve;
beforeAll(async () => {
  [ada, bob, eve] = await Promise.all(['Ada', 'Bob', 'Eve'].map((name) => register(server, name)));
});

const host = () => start(ada, { map: arena(), opponent: { kind: 'player' } });
const join = (client, { url, opening }, inviteCode = opening.inviteCode) =>
  client.post(`${url}/join`, { inviteCode });

describe('an invite', () => {
  it('shows the galaxy first, then seats its holder as blue and starts the war', async () => {
    const red = await host();
    expect(red.opening).toMatchObject({
      status: 'waiting',
      players: [{ name: 'Ada' }, { kind: 'open' }],
    });
    await bob.get(red.url).expect(404);
    const preview = await bob.ok('GET', `${red.url}?inviteCode=${red.opening.inviteCode}`);
    expect(warOf(preview)).toEqual(warOf(red.opening));
    expect(JSON.stringify(preview)).not.toContain(red.opening.watchKey);

    const blue = await red.admit(bob);
    expect(blue.opening).toMatchObject({
      status: 'playing',
      you: 'blue',
      players: [{ name: 'Ada' }, { name: 'Bob' }],
    });
    expect((await red.read()).inviteCode).toBeUndefined();
    expect((await bob.ok('GET', '/v1/galaxies?status=playing')).items[0]).toMatchObject({
      id: preview.id,
      you: 'blue',
    });
    await eve.get(`${red.url}?watchKey=${preview.watchKey}`).expect(404);
  });

  it('works once, even when two race for it', async () => {
    const red = await host();
    const verdicts = await Promise.all([bob, eve].map((client) => verdictOf(join(client, red))));
    expect(verdicts.toSorted()).toEqual(['200', '404 game-not-found']);
    const loser = verdicts[0] === '200' ? eve : bob;
    await loser.get(`${red.url}?inviteCode=${red.opening.inviteCode}`).expect(404);
  });

  it('is of no use to its host, to another galaxy, or once the host has resigned', async () => {
    const [red, other] = [await host(), await host()];
    expect(await verdictOf(join(ada, red))).toBe('409 already-seated');
    expect(await verdictOf(join(bob, red, other.opening.inviteCode))).toBe('404 game-not-found');
    expect(await red.read()).toEqual(red.opening);
    await red.post('/resign');
    expect(await verdictOf(join(bob, red))).toBe('409 game-over');
  });

  it('can be accepted again with the same Idempotency-Key', async () => {
    const red = await host();
    const accept = async () =>
      (await join(bob, red).set('Idempotency-Key', 'join').expect(200)).body;
    const [first, second] = await Promise.all([accept(), accept()]);
    expect([second, await accept()]).toEqual([first, first]);
  });

  it("is hidden from a watcher, even one who comes with the host's token", async () => {
    const red = await host();
    const { inviteCode, ...watched } = red.opening;
    for (const client of [ada, eve, new Client(server)]) {
      expect(await client.ok('GET', `${red.url}?watchKey=${watched.watchKey}`)).toEqual(watched);
    }
  });
});

describe('each seat', () => {
  it('has its own name for the galaxy', async () => {
    const { red, blue } = await duel(ada, bob, { name: 'Ours' });
    expect((await blue.patch({ name: 'Mine' })).name).toBe('Mine');
    expect([(await red.read()).name, (await blue.read()).name]).toEqual(['Ours', 'Mine']);
  });

  it('has its own watch key, which reads as that seat and gives no orders', async () => {
    const { red, blue } = await duel(ada, bob);
    await red.give([aid('keep', 1)]);
    const watch = ({ watchKey }, path = '') => eve.get(`${red.url}${path}?watchKey=${watchKey}`);
    for (const path of [
      '',
      '/planets/keep',
      '/systems/east',
      '/fleets',
      '/fleets/f1',
      '/reports',
      '/export',
    ]) {
      expect((await watch(blue.opening, path)).body).toEqual(await blue.read(path));
      await eve.get(red.url + path).expect(404);
    }
    const { ok } = await new Client(server).post(
      `${red.url}/advance?watchKey=${blue.opening.watchKey}`,
    );
    expect(ok).toBe(false);

    await watch(await blue.post('/watch-key')).expect(200);
    await watch(blue.opening).expect(404);
    expect((await watch(red.opening)).body.you).toBe('red');
  });

  it('resigns by deleting, and the galaxy goes with the last', async () => {
    const { red, blue } = await duel(ada, bob);
    await red.request('DELETE', '').expect(204);
    await red.request('GET', '').expect(404);
    await eve.get(`${red.url}?watchKey=${red.opening.watchKey}`).expect(404);
    expect(await blue.read()).toMatchObject({
      status: 'finished',
      winner: 'blue',
      endReason: 'resigned',
    });
    expect(await blue.feed()).toMatchObject([{ type: 'game.ended' }]);

    await blue.request('DELETE', '').expect(204);
    await blue.request('GET', '').expect(404);
  });

  it('takes its invite with it when it is deleted', async () => {
    const red = await host();
    await red.request('DELETE', '').expect(204);
    expect(await verdictOf(join(bob, red))).toBe('404 game-not-found');
  });
});

describe('the reports', () => {
  const types = (reports) => reports.map(({ type }) => type);

  it('are told to each side apart, in sentences, with their own seq and read mark', async () => {
    const { red, blue, run } = await duel(ada, bob, { map: arena({ keep: { name: 'The Keep' } }) });
    await red.give([aid('keep', 1), dispatch('f1', 'near'), build('home', 'mine')]);
    await run(100);
    await blue.post('/resign');
    const [ours, theirs] = [await red.feed(), await blue.feed()];

    expect(types(ours).sort()).toEqual(['build.completed', 'fleet.arrived', 'game.ended']);
    expect(ours.map(({ seq }) => seq)).toEqual([1, 2, 3]);
    expect(theirs).toMatchObject([
      {
        seq: 1,
        type: 'planet.courted',
        at: 0,
        text: expect.stringContaining('The Keep'),
        data: { planetId: 'keep' },
      },
      { seq: 2, type: 'game.ended', at: 100, data: { winner: 'red' } },
    ]);
    expect(
      types((await red.read('/reports?type=game.ended,fleet.arrived&order=desc')).items),
    ).toEqual(['game.ended', 'fleet.arrived']);

    await red.request('PUT', '/reports/read', { seq: 2 }).expect(200);
    expect(await red.read('/reports?unread=true')).toMatchObject({
      items: [{ seq: 3 }],
      unreadCount: 1,
    });
    expect((await blue.read('/reports')).unreadCount).toBe(2);
  });

  it("wake a long poll when the other's order makes one", async () => {
    const { red, blue } = await duel(ada, bob);
    const poll = blue.read('/reports?waitSeconds=30');
    await red.give([dispatch('f1', 'keep')]);
    expect(types((await poll).items)).toEqual(['fleet.approaching']);
  });

  it('are streamed with the galaxy, so a host need not poll for their guest', async () => {
    const red = await host();
    const { watchKey, inviteCode } = red.opening;
    const stream = await openStream(eve, `${red.url}/stream?watchKey=${watchKey}`);
    const until = (status) => stream.first('state', (galaxy) => galaxy.status === status);

    await until('waiting');
    const blue = await red.admit(bob);
    await until('playing');
    await blue.give([aid('colony', 1)]);
    await blue.post('/resign');
    expect(await until('finished')).toEqual(await red.read());
    stream.close();

    expect(stream.all('report')).toEqual(await red.feed());
    expect(JSON.stringify(stream.events)).not.toContain(inviteCode);
  });
});
