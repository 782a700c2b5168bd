import { execFileSync } from 'node:child_process';
import { Client } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { describeIfInstalled, usePairOnOwnCluster } from './support/pair.js';
import { expectEachCycleOnce, healthy, pass, passSurely } from './support/play.js';
import { quietMaze, realtimeGalaxy, times } from './support/play.js';

describeIfInstalled('when PostgreSQL fails', () => {
  const pair = usePairOnOwnCluster();
  beforeEach(() => Promise.all([healthy(pair.a), healthy(pair.b)]));

  const restart = (mode) => async () => {
    await pair.cluster.stop(mode);
    return () => pair.cluster.start();
  };

  /** Freezes the postmaster first, so that it starts no child after the children are listed. */
  async function freeze() {
    const { pid } = pair.cluster;
    process.kill(pid, 'SIGSTOP');
    const processes = execFileSync('ps', ['-A', '-o', 'ppid=,pid='], { encoding: 'utf8' });
    const children = [...processes.matchAll(new RegExp(`^ *${pid} +(\\d+)`, 'gm'))];
    for (const [, child] of children) process.kill(Number(child), 'SIGSTOP');
    return () => {
      for (const [, child] of children) process.kill(Number(child), 'SIGCONT');
      process.kill(pid, 'SIGCONT');
    };
  }

  /** Keeps moving in a game, and counts the moves that were acknowledged. */
  function keepMoving(player, maze) {
    const mover = { moves: 0, goesOn: true };
    mover.done = (async () => {
      while (mover.goesOn) expect((await passSurely(player, maze)).moveCount).toBe(++mover.moves);
    })();
    return mover;
  }

  const allMove = (movers) => {
    const before = movers.map(({ moves }) => moves);
    return eventually(() =>
      movers.forEach(({ moves }, i) => expect(moves).toBeGreaterThan(before[i] + 3)),
    );
  };

  it.each([
    ['is restarted', restart('fast'), /ECONNRE|terminat/],
    ['crashes', restart('immediate'), /ECONNRE|terminat/],
    ['freezes', freeze, /has not responded|timeout/],
  ])(
    'and %s, requests get 503, and afterwards nothing acknowledged is lost',
    async (_, strike, reason) => {
      const via = await pair.register();
      const galaxy = await realtimeGalaxy(via[0]);
      const [idle, ...mazes] = await times(7, () => quietMaze(via[0]));
      const movers = mazes.map((maze, i) => keepMoving(via[i % 2], maze));
      await allMove(movers);

      const mend = await strike();
      try {
        await times(2, async (i) => {
          const health = () => new Client(via[i].server).get('/health').expect(503);
          expect((await eventually(health)).body.detail).toMatch(reason);
          await times(30, () => via[i].get(idle.url).expect(503).expect('Retry-After', '1'));
          await pass(via[i], idle).expect(503);
        });
      } finally {
        await mend();
      }

      await allMove(movers);
      for (const mover of movers) mover.goesOn = false;
      await Promise.all([...movers.map(({ done }) => done), healthy(pair.a), healthy(pair.b)]);
      for (const [i, { url }] of mazes.entries()) {
        expect((await via[(i + 1) % 2].ok('GET', url)).moveCount).toBe(movers[i].moves);
      }
      const { cycle } = await via[0].ok('GET', galaxy.url);
      await eventually(async () =>
        expect((await via[1].ok('GET', galaxy.url)).cycle).toBeGreaterThan(cycle),
      );
      await expectEachCycleOnce(via[1], galaxy);
    },
  );

  it('and the response to a COMMIT is lost, a repeat finds the move made', async () => {
    const [viaA] = await pair.register();
    const maze = await quietMaze(viaA);
    const intercepted = pair.relay.intercept(maze.id, 'COMMIT');
    const first = pass(viaA, maze, 'the key').then(({ status }) => status);
    const { chunk, server, postgres } = await intercepted;
    postgres.unpipe(server).write(chunk);
    postgres.once('data', () => server.destroy()).resume();
    expect(await first).toBe(503);
    const repeat = await pass(viaA, maze, 'the key').expect('Idempotent-Replayed', 'true');
    expect(repeat.body.game.moveCount).toBe(1);
  });

  it('and a game cannot be written, those that share its commits are saved', async () => {
    const [viaA] = await pair.register();
    const mazes = await times(8, () => quietMaze(viaA));
    const check = `CHECK ("gameId" <> '${mazes[0].id}')`;
    await pair.database.query(`ALTER TABLE journal ADD CONSTRAINT fault ${check}`);
    await times(8, (i) => pass(viaA, mazes[i]).expect(i === 0 ? 500 : 200));
    await pair.database.query('ALTER TABLE journal DROP CONSTRAINT fault');
    expect((await passSurely(viaA, mazes[0])).moveCount).toBe(1);
  });

  it('and stays frozen, a server can still be stopped', async () => {
    const mend = await freeze();
    expect(await pair.b.stop().finally(mend)).toBe(0);
  });
});
