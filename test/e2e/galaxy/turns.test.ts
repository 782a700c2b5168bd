import { setTimeout } from 'node:timers/promises';
import { faults, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { untilWaiting } from '../../support/metrics.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { aid, build, byOwnRoute, dispatch, scrap } from './orders.js';
import { duel, importSave, LOCKSTEP, planetOf, start, verdictOf, warOf } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

const turns = (more) => ({ clock: { ...LOCKSTEP, cyclesPerTurn: 10, ...more } });
const finished = (seat) =>
  eventually(async () => {
    const galaxy = await seat.read();
    expect(galaxy.status).toBe('finished');
    return galaxy;
  });

describe('turns', () => {
  it('go from stop to stop, whatever the advance asks for', async () => {
    const red = await start(ada, turns());
    expect((await red.advance()).cycle).toBe(10);
    expect((await red.advance({ cycles: 500, waitSeconds: 30 })).cycle).toBe(20);
    expect((await red.give([], { advance: 0 })).galaxy.cycle).toBe(20);
    const galaxy = await red.advance({ untilCycle: 21 });
    expect(galaxy.cycle).toBe(30);
    expect(await red.advance({ untilCycle: 21 })).toEqual(galaxy);
  });

  it('take no more orders from a seat that has ended its turn, except in a dry run', async () => {
    const { red, blue } = await duel(ada, bob, turns());
    const ended = await red.advance({ cycles: 50 });
    expect(ended.clock).toEqual({ ...turns().clock, readyUntil: { red: 10, blue: 0 } });
    const orders = [build('home', 'mine')];
    for (const request of [
      byOwnRoute(red, orders[0]),
      byOwnRoute(red, dispatch('f1', 'near')),
      red.request('POST', '/orders', { orders, skipRefused: true }),
    ]) {
      expect(await verdictOf(request)).toBe('409 turn-ended');
    }
    const forecast = { advance: 500, stopOnReport: ['build.completed'], dryRun: true };
    const { reports, galaxy } = await red.give(orders, forecast);
    expect(reports.items.at(-1)).toMatchObject({ type: 'build.completed', at: galaxy.cycle });
    expect(await red.advance()).toEqual(ended);

    const waiting = red.advance({ cycles: 50, waitSeconds: 30 });
    await untilWaiting(server, 1);
    await blue.give([build('keep', 'mine')], { advance: 1 });
    expect((await waiting).cycle).toBe(10);
    await red.give(orders);
  });

  it('bind the computer too', async () => {
    const opponent = { kind: 'computer', level: 'hard' };
    const red = await start(ada, { seed: 7, opponent, ...turns({ cyclesPerTurn: 37 }) });
    for (let turn = 0; turn < 8; turn++) await red.advance();
    const moments = new Set((await red.read('/export')).journal.map(({ at }) => at));
    expect(moments.size).toBeGreaterThan(1);
    expect([...moments].filter((at) => at % 37 !== 0)).toEqual([]);
  });

  it('begin with a short one in a fork that is between two stops', async () => {
    const source = await start(ada);
    await source.advance({ cycles: 13 });
    expect((await (await source.fork(turns())).advance()).cycle).toBe(20);
  });

  it.each([
    [{ ...LOCKSTEP, bankSeconds: 5 }, 'bankSeconds'],
    [{ ...LOCKSTEP, cyclesPerTurn: 5, bankSeconds: 0 }, 'bankSeconds'],
    [{ ...LOCKSTEP, cyclesPerTurn: 0 }, 'cyclesPerTurn'],
    [{ ...LOCKSTEP, cyclesPerTurn: 1001 }, 'cyclesPerTurn'],
    [{ mode: 'realtime', cyclesPerTurn: 5 }, 'cyclesPerTurn'],
  ])('are refused as %j, in a fork too', async (clock, field) => {
    for (const url of ['/v1/galaxies', `${(await start(ada)).url}/fork`]) {
      expect(await faults(ada.post(url, { clock }))).toEqual([`/clock/${field}`]);
    }
  });

  it('refuse stopOnReport', async () => {
    const red = await start(ada, turns());
    const request = red.request('POST', '/advance', { stopOnReport: ['planet.gained'] });
    expect(await faults(request)).toEqual(['/stopOnReport']);
  });
});

describe('time', () => {
  it('runs against the computer too, and the forfeit is kept in a save but not in a fork', async () => {
    const red = await start(ada, turns({ turnTimeoutSeconds: 0.05, bankSeconds: 0.05 }));
    const galaxy = await finished(red);
    expect(galaxy).toMatchObject({ winner: 'blue', endReason: 'timeout' });
    expect(galaxy.clock.msLeft).toEqual({ red: 0, blue: 100 });

    const save = await red.read('/export');
    expect(save.journal).toEqual([
      { type: 'end', reason: 'timeout', winner: 'blue', side: 'red', at: 0 },
    ]);
    expect(warOf((await importSave(ada, save)).opening)).toEqual(warOf(galaxy));

    const fork = await red.fork();
    await setTimeout(200);
    const idle = await fork.read();
    expect(idle).toMatchObject({ status: 'playing', clock: { msLeft: { red: 100, blue: 100 } } });
    expect(idle.clock.forfeitAt).toBeUndefined();
    await fork.advance();
    expect(await finished(fork)).toMatchObject({ cycle: 10, winner: 'blue' });
  });

  it('starts when the second person joins, and two silent people draw', async () => {
    const { red, blue } = await duel(ada, bob, turns({ turnTimeoutSeconds: 0.05 }));
    expect(red.opening.clock.forfeitAt).toBeUndefined();
    const galaxy = await finished(blue);
    expect(galaxy).toMatchObject({ winner: 'draw', endReason: 'timeout' });
    expect((await red.feed()).at(-1).text).toBe(
      'Nobody has won the war: both sides ran out of time.',
    );
    expect(warOf((await importSave(ada, await red.read('/export'))).opening)).toEqual(
      warOf(galaxy),
    );
  });

  it('is kept across a restart, without the downtime', async () => {
    const { red, blue } = await duel(ada, bob, turns({ bankSeconds: 600 }));
    const before = await red.advance();
    await server.stop('SIGKILL');
    // This makes the outage last an hour.
    await server.database.query('UPDATE uptime SET "seenAt" = "seenAt" - 3600000');
    await server.database.query('UPDATE uptime SET downtime = downtime - 3600000');
    await server.start();
    expect((await red.read()).clock.msLeft).toEqual(before.clock.msLeft);
    expect(await verdictOf(byOwnRoute(red, build('home', 'mine')))).toBe('409 turn-ended');
    const { cycle, clock } = await blue.advance();
    expect([cycle, clock.msLeft.red]).toEqual([10, before.clock.msLeft.red]);
    expect(clock.msLeft.blue).toBeGreaterThan(540_000);
  });
});

describe('skipRefused', () => {
  it.each([LOCKSTEP, { mode: 'realtime', paused: true }])(
    'gives the other orders under %j',
    async (clock) => {
      const red = await start(ada, { map: arena(), clock });
      const orders = [
        build('home', 'mine'),
        build('home', 'mine'),
        scrap('f9', ['sh9']),
        aid('near', 10),
      ];
      const { results, galaxy } = await red.give(orders, { skipRefused: true });
      expect(results).toEqual([
        { type: 'build', buildId: planetOf(galaxy, 'home').project.id },
        { type: 'build', refusal: { code: 'planet-busy', detail: expect.any(String) } },
        { type: 'scrap', refusal: { code: 'fleet-not-found', detail: expect.any(String) } },
        { type: 'aid' },
      ]);
      expect((await red.read('/export')).journal.map(({ type }) => type)).toEqual(['build', 'aid']);
    },
  );
});
