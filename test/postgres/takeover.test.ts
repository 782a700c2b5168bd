import { setTimeout } from 'node:timers/promises';
import { eventually } from '../support/eventually.js';
import { describeIfInstalled, usePairOnOwnCluster } from './support/pair.js';
import { expectEachCycleOnce, healthy, lockstepDuel, metric } from './support/play.js';
import { passSurely, quietMaze, realtimeGalaxy, times } from './support/play.js';

describeIfInstalled('when a server fails', () => {
  const pair = usePairOnOwnCluster();
  const freeze = () => pair.a.process.kill('SIGSTOP');
  const thaw = () => pair.a.process.kill('SIGCONT');
  afterEach(thaw);

  async function runningGalaxies(player) {
    const before = await metric(pair.a, 'realtime_cycles_total');
    const galaxies = await times(20, () => realtimeGalaxy(player, 0.5));
    await eventually(async () =>
      expect(await metric(pair.a, 'realtime_cycles_total')).toBeGreaterThan(before),
    );
    return galaxies;
  }

  /** The ten seconds count only the pauses between checks, so a slow machine gets longer. */
  async function expectAllToGoOnWithinTenSeconds() {
    const look = () => pair.database.query('SELECT at FROM heads WHERE "dueAt" > 0 ORDER BY id');
    const before = await look();
    for (let pauses = 0; pauses < 20; pauses++) {
      await setTimeout(500);
      // A commit that was already on its way may account for two cycles.
      if ((await look()).every(({ at }, i) => at > before[i].at + 2)) return;
    }
    throw new Error('A galaxy stood still');
  }

  const expectNoHarm = (player, galaxies) =>
    Promise.all(galaxies.map((galaxy) => expectEachCycleOnce(player, galaxy)));

  it('the other takes over from one that is killed', async () => {
    const [, viaB] = await pair.register();
    const galaxies = await runningGalaxies(viaB);
    await pair.a.stop('SIGKILL');
    await expectAllToGoOnWithinTenSeconds();
    await expectNoHarm(viaB, galaxies);
    await pair.a.start();
  });

  it.each([
    ['at any moment', async () => freeze()],
    [
      'just before its commit',
      async () => {
        const { chunk, postgres } = await pair.relay.intercept('heads', 'COMMIT');
        freeze();
        return () => postgres.write(chunk);
      },
    ],
    [
      'halfway through sending a statement',
      async () => {
        const { chunk, postgres } = await pair.relay.intercept('heads', 'pg_notify');
        freeze();
        postgres.write(chunk.subarray(0, -8));
        return () => postgres.write(chunk.subarray(-8));
      },
    ],
  ])(
    'the other takes over from one that freezes %s, which does no harm once it thaws',
    async (_, strike) => {
      const [viaA, viaB] = await pair.register();
      const galaxies = await runningGalaxies(viaB);
      const sendTheRest = await strike();
      await expectAllToGoOnWithinTenSeconds();
      if (sendTheRest instanceof Function) sendTheRest();
      thaw();
      await healthy(pair.a);
      await expectNoHarm(viaB, galaxies);
      for (const { url } of galaxies) {
        expect(await viaA.ok('GET', url)).toEqual(await viaB.ok('GET', url));
      }
    },
  );

  it('a move that froze with it is played once, though repeated through the other', async () => {
    const [viaA, viaB] = await pair.register();
    const maze = await quietMaze(viaA);
    const intercepted = pair.relay.intercept(maze.id, 'COMMIT');
    const first = passSurely(viaA, maze, 'the key');
    const { chunk, postgres } = await intercepted;
    freeze();
    expect((await passSurely(viaB, maze, 'the key')).moveCount).toBe(1);
    postgres.write(chunk);
    thaw();
    expect((await first).moveCount).toBe(1);
  });

  it('a thawed server gives a lock-step opponent all of their time', async () => {
    const [[red], [, blue]] = await times(2, () => pair.register());
    const { url } = await lockstepDuel(red, blue, { turnTimeoutSeconds: 600 });
    freeze();
    const advance = () => red.ok('POST', `${url}/advance`, { untilCycle: 1 });
    const advanced = eventually(advance, 60_000);
    await setTimeout(6000);
    const thawedAt = Date.now();
    thaw();
    const { forfeitAt } = (await advanced).clock;
    expect(Date.parse(forfeitAt) - thawedAt).toBeGreaterThan(599_000);
  });
});
