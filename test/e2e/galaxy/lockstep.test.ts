import { register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { untilWaiting } from '../../support/metrics.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { aid, build, dispatch } from './orders.js';
import { duel, LOCKSTEP, start, verdictOf } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

const untilReady = (seat, readyUntil) =>
  eventually(async () => expect((await seat.read()).clock.readyUntil).toMatchObject(readyUntil));

describe('alone', () => {
  it('advances one cycle, a number of them, or up to one', async () => {
    const red = await start(ada);
    expect((await red.advance()).cycle).toBe(1);
    expect((await red.advance({ cycles: 9 })).cycle).toBe(10);
    expect((await red.advance({ untilCycle: 15, waitSeconds: 30 })).cycle).toBe(15);
    expect((await red.give([], { advance: 5 })).galaxy.cycle).toBe(20);
  });

  it('changes nothing when untilCycle is repeated, or is past', async () => {
    const red = await start(ada);
    const galaxy = await red.advance({ untilCycle: 10 });
    expect(await red.advance({ untilCycle: 10 })).toEqual(galaxy);
    expect(await red.advance({ untilCycle: 0 })).toEqual(galaxy);
  });

  it('adds up advances that race', async () => {
    const red = await start(ada);
    const responses = await Promise.all(
      Array.from({ length: 8 }, () => red.advance({ cycles: 5 })),
    );
    expect(new Set(responses.map(({ cycle }) => cycle))).toEqual(
      new Set([5, 10, 15, 20, 25, 30, 35, 40]),
    );
  });

  it('stops in the cycle of a report that it was told to stop on, and only that once', async () => {
    const red = await start(ada, { map: arena() });
    const planet = await red.post('/planets/home/builds', { item: 'mine' });
    await red.post('/planets/home/builds', { item: 'mine', queue: true });
    const stopped = await red.advance({ cycles: 100, stopOnReport: ['build.completed'] });
    expect(stopped.cycle).toBe(planet.project.cyclesLeft);
    expect((await red.advance({ cycles: 50 })).cycle).toBe(stopped.cycle + 50);
  });

  it.each([
    { cycles: 0 },
    { cycles: 1001 },
    { untilCycle: 1001 },
    { cycles: 1, untilCycle: 1 },
    { waitSeconds: 31 },
    { stopOnReport: ['battle.begun'] },
  ])('refuses %j', async (body) => {
    const red = await start(ada, { map: arena() });
    await red.request('POST', '/advance', body).expect(400);
  });

  it('has no pause and no speed', async () => {
    const red = await start(ada);
    for (const request of [
      ['POST', '/pause'],
      ['POST', '/resume'],
      ['PATCH', '', { secondsPerCycle: 2, name: 'No' }],
    ]) {
      expect(await verdictOf(red.request(...request))).toBe('409 wrong-clock');
    }
    expect(await red.read()).toEqual(red.opening);
  });
});

describe('between two people', () => {
  it('runs as far as both are ready, and never takes readiness back', async () => {
    const { red, blue } = await duel(ada, bob);
    const standing = ({ cycle, clock }) => [cycle, clock.readyUntil.red, clock.readyUntil.blue];
    expect(standing(await red.advance({ untilCycle: 10 }))).toEqual([0, 10, 0]);
    expect(standing(await blue.advance({ cycles: 4 }))).toEqual([4, 10, 4]);
    expect(standing(await red.advance({ untilCycle: 6 }))).toEqual([4, 10, 4]);
    expect(standing(await blue.advance({ cycles: 20 }))).toEqual([10, 10, 24]);
  });

  it('returns 200 when the wait for the other runs out', async () => {
    const { red } = await duel(ada, bob);
    expect(await red.advance({ waitSeconds: 0.05 })).toMatchObject({
      cycle: 0,
      clock: { readyUntil: { red: 1 } },
    });
  });

  it('waits for the cycle that was asked for, though its readiness goes further', async () => {
    const { red, blue } = await duel(ada, bob);
    await red.advance({ untilCycle: 100 });
    const waiting = red.advance({ untilCycle: 5, waitSeconds: 30 });
    await untilWaiting(server, 1);
    await blue.advance({ untilCycle: 5 });
    await untilWaiting(server, 0, 10_000);
    expect((await waiting).cycle).toBe(5);
  });

  it.each([
    ['seat', (red) => red.request('DELETE', '').expect(204)],
    ['token', (red) => red.client.ok('POST', '/v1/players/me/token')],
  ])('returns a turn as it was taken when its %s goes during the wait', async (_, revoke) => {
    const { red, blue } = await duel(await register(server), bob);
    const waiting = red.advance({ cycles: 5, waitSeconds: 30 });
    await untilReady(blue, { red: 5 });
    await blue.advance({ cycles: 2 });
    await revoke(red);
    expect(await waiting).toMatchObject({ cycle: 0, status: 'playing' });
  });

  it('waits through partial progress, and returns the reports that came meanwhile', async () => {
    const { red, blue } = await duel(ada, bob);
    const waiting = red.give([dispatch('f1', 'near')], { advance: 20, waitSeconds: 30 });
    await untilReady(blue, { red: 20 });
    await blue.advance({ cycles: 1 });
    await blue.advance({ cycles: 50 });
    expect(await waiting).toMatchObject({
      results: [{ fleetId: 'f1' }],
      reports: { items: [{ type: 'fleet.arrived' }] },
      galaxy: { cycle: 20 },
    });
  });

  it('stops for the one who asked, and keeps the readiness of the other', async () => {
    const { red, blue } = await duel(ada, bob);
    const stopOnReport = ['fleet.arrived'];
    const { galaxy } = await red.give([dispatch('f1', 'far')], { advance: 100, stopOnReport });
    const { arrivesAt } = galaxy.fleets.find(({ id }) => id === 'f1').journey;
    await red.advance({ untilCycle: 50 });
    await blue.give([dispatch('f3', 'front')]);

    expect(await blue.advance({ cycles: 200 })).toMatchObject({
      cycle: arrivesAt,
      clock: { readyUntil: { red: arrivesAt, blue: 200 } },
    });
  });

  it("ends a wait when the other's order is reported, or they resign", async () => {
    const { red, blue } = await duel(ada, bob);
    const wary = red.advance({ cycles: 50, stopOnReport: ['planet.courted'], waitSeconds: 30 });
    await untilReady(blue, { red: 50 });
    await blue.give([aid('colony', 10)], { advance: 50 });
    expect(await wary).toMatchObject({ cycle: 0, clock: { readyUntil: { red: 0, blue: 50 } } });

    const patient = red.advance({ cycles: 60, waitSeconds: 30 });
    await untilReady(blue, { red: 60 });
    await blue.post('/resign');
    expect(await patient).toMatchObject({ cycle: 50, winner: 'red', endReason: 'resigned' });
  });

  it('lets two bots play to the end with one call a turn, and miss no report', async () => {
    const { red, blue } = await duel(ada, bob, { maxCycles: 60 });
    async function play(seat, capital, step) {
      const [cycles, reports] = [[], []];
      for (let galaxy = seat.opening; galaxy.status !== 'finished';) {
        const turn = await seat.give([build(capital, 'corvette', { queue: true })], {
          ifCycle: galaxy.cycle,
          untilCycle: galaxy.cycle + step,
          waitSeconds: 30,
          after: reports.length,
        });
        ({ galaxy } = turn);
        cycles.push(galaxy.cycle);
        reports.push(...turn.reports.items);
      }
      expect(reports).toEqual(await seat.feed());
      return cycles;
    }
    expect(await Promise.all([play(red, 'home', 15), play(blue, 'keep', 10)])).toEqual([
      [15, 30, 45, 60],
      [10, 20, 30, 40, 50, 60],
    ]);
  });
});

describe('a turn timeout', () => {
  const timed = (turnTimeoutSeconds) => ({ clock: { ...LOCKSTEP, turnTimeoutSeconds } });

  it('makes a forfeit of the seat that keeps the other waiting, and of no other', async () => {
    const idle = await duel(ada, bob, timed(0.05));
    const alone = await start(ada, timed(0.05));
    await alone.advance();
    const { red, blue } = await duel(ada, bob, timed(0.05));

    const ending = { status: 'finished', winner: 'blue', endReason: 'timeout', cycle: 0 };
    expect(await blue.advance({ waitSeconds: 30 })).toMatchObject(ending);
    expect(await red.feed()).toMatchObject([{ type: 'game.ended', data: { reason: 'timeout' } }]);
    expect(await ada.create('/v1/galaxies/import', await red.read('/export'))).toMatchObject(
      ending,
    );
    for (const seat of [idle.red, alone]) expect((await seat.read()).status).toBe('playing');
  });

  it('shows a deadline for as long as one is kept waiting', async () => {
    const { red, blue } = await duel(ada, bob, timed(600));
    const { clock } = await red.advance();
    expect(clock.forfeitAt).toBeDefined();
    const { galaxy } = await blue.give([build('keep', 'mine')]);
    expect(galaxy.clock.readyUntil).toEqual(clock.readyUntil);
    expect(galaxy.clock.forfeitAt).toBeDefined();
    expect((await blue.advance()).clock.forfeitAt).toBeUndefined();
  });
});
