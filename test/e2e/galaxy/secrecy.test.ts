import { register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { useServer } from '../../support/server.js';
import { build, dispatch } from './orders.js';
import { duel, LOCKSTEP, start, verdictOf } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

async function seenBy(seat) {
  const { body, headers } = await seat.request('GET', '');
  return { body, etag: headers.etag, list: await seat.client.ok('GET', '/v1/galaxies') };
}

describe("a seat's version", () => {
  it.each([
    ['sealed', LOCKSTEP],
    ['fog', { ...LOCKSTEP, cyclesPerTurn: 5, turnTimeoutSeconds: 600 }],
    ['sealed', { mode: 'realtime', secondsPerCycle: 600 }],
  ])(
    "does not move with the other's secrets, in a %s galaxy under %j",
    async (visibility, clock) => {
      const { red, blue } = await duel(ada, bob, { visibility, clock });
      const before = await seenBy(blue);
      const { galaxy } = await red.give([build('home', 'mine')]);
      await red.patch({ name: 'My plan' });
      await red.post('/watch-key');
      expect(galaxy.version).toBe(before.body.version + 1);
      expect(await seenBy(blue)).toEqual(before);

      const redsView = await seenBy(red);
      const order = blue.request('POST', '/orders', { orders: [build('keep', 'mine')] });
      const { body } = await order.set('If-Match', before.etag).expect(200);
      expect(body.galaxy.version).toBe(before.body.version + 1);
      expect(await seenBy(red)).toEqual(redsView);
      await blue.request('POST', '/resign').set('If-Match', before.etag).expect(412);
    },
  );

  it('never counts hidden orders, in a stream, after a restart or after the end', async () => {
    const { red, blue } = await duel(ada, bob, { visibility: 'sealed' });
    const { version } = blue.opening;
    const stream = await openStream(bob, `${blue.url}/stream`);
    await stream.first('state');
    await red.give([build('home', 'mine')]);
    await red.give([dispatch('f1', 'near')]);
    await red.advance();
    await stream.first('state', ({ clock }) => clock.readyUntil.red === 1);
    stream.close();
    expect(stream.all('state').map((state) => state.version)).toEqual([version, version + 1]);

    await server.restart();
    expect(await blue.advance()).toMatchObject({ cycle: 1, version: version + 2 });
    expect((await blue.post('/resign')).version).toBe(version + 3);
  });

  it("moves with all of the other's changes in an open galaxy", async () => {
    const { red, blue } = await duel(ada, bob);
    await red.give([build('home', 'mine')]);
    const { version, updatedAt } = await red.patch({ name: 'Mine' });
    expect(await blue.read()).toMatchObject({ version, updatedAt });
  });
});

describe('export and fork', () => {
  const copy = async (seat) => [
    await verdictOf(seat.request('GET', '/export')),
    await verdictOf(seat.request('POST', '/fork', { at: 0 })),
  ];

  it.each(['sealed', 'fog'])('are locked until the end of a %s duel', async (visibility) => {
    const { red, blue } = await duel(ada, bob, { visibility });
    for (const seat of [red, blue]) {
      expect(await copy(seat)).toEqual(['409 locked-until-end', '409 locked-until-end']);
    }
    await red.post('/resign');
    expect(await copy(blue)).toEqual(['200', '201']);
  });

  it('are free against the computer, and in an open duel', async () => {
    expect(await copy(await start(ada, { visibility: 'fog' }))).toEqual(['200', '201']);
    expect(await copy((await duel(ada, bob)).red)).toEqual(['200', '201']);
  });
});
