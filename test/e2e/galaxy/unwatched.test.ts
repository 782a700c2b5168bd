import { Client, register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { build } from './orders.js';
import { newsOf, start, warOf } from './seat.js';

// This server puts off the cycles of an unwatched galaxy for days, so only a request can run them.
const server = useServer({}, { unwatchedLagMs: 1e9 });
const PERIOD_MS = 50;
const FAST = { mode: 'realtime', secondsPerCycle: PERIOD_MS / 1000 };
const WAR = { seed: 3, systems: 2, opponent: { kind: 'computer', level: 'hard' } };

let ada;
beforeEach(async () => (ada = await register(server)));

async function savedCycle({ opening }) {
  const [{ at }] = await server.database.query(`SELECT at FROM heads WHERE id = '${opening.id}'`);
  return at;
}

/** Starts a war in which a mine is being built, and returns once its cycles are being put off. */
async function startUnwatched(request) {
  const red = await start(ada, { ...WAR, clock: { ...FAST, paused: true }, ...request });
  const orders = [build(red.opening.factions.red.capitalId, 'mine')];
  await red.give(orders);
  const { clock } = await red.post('/resume');
  await eventually(async () => expect(await savedCycle(red)).toBeGreaterThan(0));
  return Object.assign(red, { orders, firstDueAt: Date.parse(clock.nextCycleAt) });
}

/** Returns after the time of `cycles` cycles, as another galaxy counts them. */
async function letCyclesPass(cycles) {
  const witness = await start(await register(server), { clock: FAST, maxCycles: cycles });
  await eventually(async () => expect((await witness.read()).cycle).toBe(cycles));
}

it('gives the war, the journal and the reports of lock-step, each dated by its cycle', async () => {
  const live = await startUnwatched({ maxCycles: 25 });
  const saved = await savedCycle(live);
  await letCyclesPass(25);
  expect(await savedCycle(live)).toBe(saved);

  const stepped = await start(ada, { ...WAR, maxCycles: 25 });
  const { galaxy } = await stepped.give(live.orders, { advance: 25 });
  const feed = await live.feed();
  expect(newsOf(feed)).toEqual(newsOf(await stepped.feed()));
  expect(warOf(await live.read())).toEqual(warOf(galaxy));
  expect((await live.read('/export')).journal).toEqual((await stepped.read('/export')).journal);

  const ofCycles = feed.filter(({ at }) => at > 0);
  const dueTimes = ofCycles.map(({ at }) => live.firstDueAt + (at - 1) * PERIOD_MS);
  expect(ofCycles.length).toBeGreaterThan(1);
  expect(ofCycles.map(({ time }) => Date.parse(time))).toEqual(dueTimes);
});

it.each([
  ['an order', (red) => red.give([]).then(({ galaxy }) => galaxy.cycle)],
  ['a pause', (red) => red.post('/pause').then(({ cycle }) => cycle)],
  ['a resignation', (red) => red.post('/resign').then(({ cycle }) => cycle)],
  ['a fork', (red) => red.fork().then(({ opening }) => opening.cycle)],
  ['an export', (red) => red.read('/export').then(({ at }) => at)],
  ['the timeline', (red) => red.read('/timeline').then(({ items }) => items.at(-1).cycle)],
  [
    'a spectator',
    ({ url, opening }) =>
      new Client(server)
        .ok('GET', `${url}?watchKey=${opening.watchKey}`)
        .then(({ cycle }) => cycle),
  ],
])('catches up before %s', async (_, cycleOf) => {
  const red = await startUnwatched();
  await letCyclesPass(6);
  expect(await cycleOf(red)).toBeGreaterThan(6);
});

it('runs nothing for a stranger', async () => {
  const red = await startUnwatched();
  const saved = await savedCycle(red);
  await letCyclesPass(3);
  await (await register(server)).get(red.url).expect(404);
  expect(await savedCycle(red)).toBe(saved);
});

it('runs on time again for a stream, and for a long poll', async () => {
  const watched = await startUnwatched();
  const stream = await openStream(ada, `${watched.url}/stream`);
  const { cycle } = await stream.first('state');
  await stream.first('state', (galaxy) => galaxy.cycle > cycle + 5);
  stream.close();

  const polled = await startUnwatched({ maxCycles: 20 });
  const { items } = await polled.read('/reports?type=game.ended&waitSeconds=30');
  expect(items).toMatchObject([{ at: 20 }]);
});

it('keeps what was seen through a kill, and runs what was due before it but not during it', async () => {
  const red = await startUnwatched();
  const seen = await red.read();
  await letCyclesPass(50);

  // Moving every stored time back by an hour is the same as being down for one.
  await server.stop('SIGKILL');
  await server.database.query('UPDATE uptime SET "seenAt" = "seenAt" - 3600000');
  await server.database.query('UPDATE heads SET "dueAt" = "dueAt" - 3600000');
  await server.start();

  const { cycle } = await red.post('/pause');
  // The last second before a kill may not have been recorded as uptime.
  expect(cycle).toBeGreaterThanOrEqual(seen.cycle + 20);
  expect(cycle).toBeLessThan(5000);
  expect(warOf(await red.read(`?at=${seen.cycle}`))).toEqual(warOf(seen));
});
