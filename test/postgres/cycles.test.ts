import { openStream } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { usePair } from './support/pair.js';
import { expectEachCycleOnce, lockstepDuel, metric } from './support/play.js';
import { realtimeGalaxy, times } from './support/play.js';

const pair = usePair();
const cyclesRun = () => times(2, (i) => metric([pair.a, pair.b][i], 'realtime_cycles_total'));
const sum = (numbers) => numbers.reduce((a, b) => a + b);

it('shares the galaxies among the servers, and runs each cycle once', async () => {
  const [viaA, viaB] = await pair.register();
  const began = Date.now();
  const galaxies = await times(24, () => realtimeGalaxy(viaA, 0.2));
  await eventually(async () => expect(Math.min(...(await cyclesRun()))).toBeGreaterThan(100));

  const cycles = await times(24, (i) => expectEachCycleOnce(viaB, galaxies[i]));
  expect(Math.max(...cycles)).toBeLessThanOrEqual((Date.now() - began) / 200 + 1);
  await eventually(async () => expect(sum(await cyclesRun())).toBe(sum(cycles)));
});

it('ends a lock-step turn that has timed out once', async () => {
  const [[red], [, blue]] = await times(2, () => pair.register());
  const { url } = await lockstepDuel(red, blue, { turnTimeoutSeconds: 1 });
  expect((await red.ok('POST', `${url}/advance`, { waitSeconds: 30 })).winner).toBe('red');
  expect((await blue.ok('GET', `${url}/reports?type=game.ended`)).items).toHaveLength(1);
});

it("keeps time by the database's clock when a server's own is an hour ahead", async () => {
  const ahead = 'const{now}=Date;Date.now=()=>now()+3600000';
  pair.b.env = { NODE_OPTIONS: `--import=data:text/javascript,${ahead}` };
  await pair.b.restart();
  const [viaA, viaB] = await pair.register();
  const began = Date.now();
  const { url } = await realtimeGalaxy(viaB, 0.2);
  const { cycle, clock } = await eventually(async () => {
    const galaxy = await viaA.ok('GET', url);
    expect(galaxy.cycle).toBeGreaterThan(15);
    return galaxy;
  });
  expect(cycle).toBeLessThanOrEqual((Date.now() - began) / 200 + 2);
  expect(Math.abs(Date.parse(clock.nextCycleAt) - Date.now())).toBeLessThan(600_000);
  const [{ downtime }] = await pair.database.query('SELECT downtime FROM uptime');
  expect(Math.abs(downtime)).toBeLessThan(600_000);
});

it('keeps up a stream on one server while the other would put its cycles off', async () => {
  for (const server of [pair.a, pair.b]) {
    await Object.assign(server, { env: {}, limits: { unwatchedLagMs: 1e9 } }).restart();
  }
  const [viaA, viaB] = await pair.register();
  const galaxy = await realtimeGalaxy(viaA, 0.05);
  const stream = await openStream(viaB, `${galaxy.url}/stream`);
  await stream.first('state', ({ cycle }) => cycle >= 40);
  stream.close();
  await expectEachCycleOnce(viaA, galaxy);
});
