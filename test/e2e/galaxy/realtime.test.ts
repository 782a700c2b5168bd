import { register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { build } from './orders.js';
import { duel, LOCKSTEP, newsOf, start, verdictOf, warOf } from './seat.js';

const server = useServer({ MAX_RUNNING_GALAXIES: '3' });
let ada, bob;
beforeEach(async () => ([ada, bob] = [await register(server), await register(server)]));
afterEach(async () => {
  for (const { id } of (await ada.ok('GET', '/v1/galaxies')).items) {
    await ada.delete(`/v1/galaxies/${id}`).expect(204);
  }
});

const FAST = { mode: 'realtime', secondsPerCycle: 0.05 };
const SLOW = { mode: 'realtime', secondsPerCycle: 1800 };

const untilCycle = (seat, cycle) =>
  eventually(async () => expect((await seat.read()).cycle).toBeGreaterThanOrEqual(cycle));

/** Returns once the server has had several chances to run whatever is due. */
async function letTimePass() {
  const witness = await start(bob, { map: arena(), clock: FAST, maxCycles: 3 });
  await untilCycle(witness, 3);
}

describe('a real-time galaxy', () => {
  it('runs each cycle once, and is the game that lock-step gives', async () => {
    const request = {
      seed: 3,
      systems: 2,
      opponent: { kind: 'computer', level: 'hard' },
      maxCycles: 25,
    };
    const live = await start(ada, { ...request, clock: { ...FAST, paused: true } });
    const stepped = await start(ada, request);
    const orders = [build(live.opening.factions.red.capitalId, 'mine')];
    await live.give(orders);
    await live.post('/resume');
    const { galaxy } = await stepped.give(orders, { advance: 25 });
    await untilCycle(live, 25);

    expect(warOf(await live.read())).toEqual(warOf(galaxy));
    expect(newsOf(await live.feed())).toEqual(newsOf(await stepped.feed()));
    expect((await live.read('/export')).journal).toEqual((await stepped.read('/export')).journal);
    expect((await live.read()).clock.nextCycleAt).toBeUndefined();
    expect(await verdictOf(live.request('POST', '/pause'))).toBe('409 game-over');
  });

  it('goes on while nobody looks at it', async () => {
    await start(ada, { clock: FAST, maxCycles: 5 });
    await eventually(async () => {
      const { items } = await ada.ok('GET', '/v1/galaxies');
      expect(items).toMatchObject([{ status: 'finished', cycle: 5 }]);
    });
  });

  it('stands still while it is paused, and goes on when it is resumed', async () => {
    const red = await start(ada, { clock: FAST });
    await untilCycle(red, 1);
    const paused = await red.post('/pause');
    expect(paused.clock).toEqual({ ...FAST, paused: true });
    await letTimePass();
    expect(await red.post('/pause')).toEqual(paused);

    expect((await red.post('/resume')).clock).toMatchObject({
      paused: false,
      nextCycleAt: expect.any(String),
    });
    await untilCycle(red, paused.cycle + 2);
  });

  it('takes a new speed at once, and cannot be advanced by hand', async () => {
    const red = await start(ada, { clock: SLOW });
    expect(await verdictOf(red.request('POST', '/advance'))).toBe('409 wrong-clock');
    await red.request('PATCH', '', { secondsPerCycle: 86_401 }).expect(400);
    expect((await red.patch({ secondsPerCycle: 0.05 })).clock).toMatchObject(FAST);
    await untilCycle(red, 2);
    expect((await red.read()).setup.clock).toMatchObject(SLOW);
  });

  it('starts only when its second person joins', async () => {
    const red = await start(ada, { clock: FAST, opponent: { kind: 'player' } });
    await letTimePass();
    expect(await red.read()).toEqual(red.opening);
    await untilCycle(await red.admit(bob), 2);
  });

  it('counts against the limit for as long as it runs', async () => {
    const create = () => verdictOf(ada.post('/v1/galaxies', { clock: SLOW }));
    const paused = await start(ada, { clock: { ...SLOW, paused: true } });
    const running = await start(ada, { clock: SLOW });
    const host = await start(bob, { clock: SLOW, opponent: { kind: 'player' } });
    expect((await Promise.all([create(), create(), create()])).sort()).toEqual([
      '201',
      '201',
      '409 limit-reached',
    ]);

    expect(await verdictOf(paused.request('POST', '/resume'))).toBe('409 limit-reached');
    await expect(host.admit(ada)).rejects.toThrow('limit-reached');
    await running.post('/pause');
    await paused.post('/resume');
    await paused.post('/resign');
    await host.admit(ada);
  });
});

describe('between two people', () => {
  it('takes both to pause, and either to resume or to turn a pause down', async () => {
    const { red, blue } = await duel(ada, bob, { clock: SLOW });
    const after = async (seat, path) => {
      const { clock } = await seat.post(path);
      return clock.paused ? 'paused' : (clock.pauseRequestedBy ?? 'running');
    };
    expect([await after(red, '/pause'), await after(red, '/pause')]).toEqual(['red', 'red']);
    expect([await after(blue, '/resume'), await after(blue, '/pause')]).toEqual([
      'running',
      'blue',
    ]);
    expect([await after(red, '/pause'), await after(blue, '/resume')]).toEqual([
      'paused',
      'running',
    ]);
  });

  it('takes both to ask for the same speed', async () => {
    const { red, blue } = await duel(ada, bob, { clock: SLOW });
    const ask = async (seat, secondsPerCycle) => (await seat.patch({ secondsPerCycle })).clock;
    await ask(red, 600);
    expect(await ask(red, 600)).toMatchObject({
      ...SLOW,
      speedRequest: { faction: 'red', secondsPerCycle: 600 },
    });
    expect(await ask(blue, 900)).toMatchObject({ ...SLOW, speedRequest: { faction: 'blue' } });
    const agreed = await ask(red, 900);
    expect([agreed.secondsPerCycle, agreed.speedRequest]).toEqual([900, undefined]);
  });
});

it('counts no downtime towards a cycle or a turn timeout, and goes on after a restart', async () => {
  const fast = await start(ada, { clock: FAST });
  const slow = await start(ada, { clock: SLOW });
  const paused = await start(ada, { clock: { ...FAST, paused: true } });
  const { red } = await duel(ada, bob, { clock: { ...LOCKSTEP, turnTimeoutSeconds: 1800 } });
  await red.advance();
  await untilCycle(fast, 2);
  const seen = await fast.read();

  // Moving every stored time back by an hour is the same as being down for one.
  await server.stop('SIGKILL');
  await server.database.query('UPDATE uptime SET "seenAt" = "seenAt" - 3600000');
  await server.database.query('UPDATE heads SET "dueAt" = "dueAt" - 3600000');
  await server.start();
  await untilCycle(fast, (await fast.read()).cycle + 2);

  expect(warOf(await fast.read(`?at=${seen.cycle}`))).toEqual(warOf(seen));
  expect(await paused.read()).toEqual(paused.opening);
  const [{ cycle, clock }, waiting] = [await slow.read(), await red.read()];
  expect([cycle, waiting.status]).toEqual([0, 'playing']);
  for (const time of [clock.nextCycleAt, waiting.clock.forfeitAt]) {
    expect(Date.parse(time)).toBeGreaterThan(Date.now());
  }
});

it('pauses and logs a galaxy that throws, while the others go on', async () => {
  const [faulty, sound] = [await start(ada, { clock: FAST }), await start(ada, { clock: FAST })];
  const { id } = faulty.opening;
  await server.stop();
  await server.database.query(`UPDATE games SET "rulesVersion" = 0 WHERE id = '${id}'`);
  await server.start();

  await eventually(async () => {
    const { items } = await ada.ok('GET', '/v1/galaxies');
    expect(items.find((galaxy) => galaxy.id === id).clock.paused).toBe(true);
    expect(server.output).toMatch(new RegExp(`${id}.*failed, and is paused`));
  });
  await untilCycle(sound, (await sound.read()).cycle + 2);

  await server.database.query(
    `UPDATE games SET "rulesVersion" = ${faulty.opening.rulesVersion} WHERE id = '${id}'`,
  );
  await untilCycle(faulty, (await faulty.post('/resume')).cycle + 2);
});
