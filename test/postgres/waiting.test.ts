import { openStream } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { describeIfInstalled, usePairOnOwnCluster } from './support/pair.js';
import { lockstepDuel, metric, pass, quietMaze, times } from './support/play.js';

describeIfInstalled('those who wait on one server for changes made through another', () => {
  const pair = usePairOnOwnCluster();
  const waiting = (count, deadlineMs) =>
    eventually(async () => expect(await metric(pair.a, 'open_streams')).toBe(count), deadlineMs);
  /** A wait also reads the game when its 30 s are up, so a right response does not prove that it woke. */
  const expectWoken = () => waiting(0, 20_000);
  const listeners = "FROM pg_stat_activity WHERE application_name = 'starmaze listener'";
  const listening = (count) =>
    eventually(async () =>
      expect(await pair.database.query(`SELECT pid ${listeners}`)).toHaveLength(count),
    );

  async function dropListenConnection() {
    pair.relay.tamper = (chunk, { server }) => chunk.includes('LISTEN') && server.destroy();
    await pair.database.query(`SELECT pg_terminate_backend(pid, 30000) ${listeners}`);
    await listening(1);
  }

  describe.each([
    ['with LISTEN up', () => listening(2)],
    ['with LISTEN down', dropListenConnection],
  ])('%s', (_, arrange) => {
    beforeAll(arrange);
    afterEach(() => waiting(0));
    afterAll(() => (pair.relay.tamper = undefined));

    it('a stream gets every turn and report, in order', async () => {
      const [viaA, viaB] = await pair.register();
      const maze = await quietMaze(viaA);
      const stream = await openStream(viaA, `${maze.url}/stream`);
      await stream.first('state');
      await times(20, () => pass(viaB, maze).expect(200));
      await viaB.ok('POST', `${maze.url}/moves`, { move: 'right' });
      await stream.first('state', ({ status }) => status === 'won');
      stream.close();
      expect(stream.all('report')).toEqual((await viaB.ok('GET', `${maze.url}/reports`)).items);
      expect(stream.all('turns').flat()).toEqual((await viaB.ok('GET', `${maze.url}/turns`)).items);
    });

    it('a long poll is woken', async () => {
      const [viaA, viaB] = await pair.register();
      const maze = await quietMaze(viaA);
      const poll = viaA.ok('GET', `${maze.url}/reports?type=game.ended&waitSeconds=30`);
      await waiting(1);
      await viaB.ok('POST', `${maze.url}/resign`);
      await expectWoken();
      expect((await poll).items).toMatchObject([{ type: 'game.ended' }]);
    });

    it('a lock-step wait is woken', async () => {
      const [[red], [, blue]] = await times(2, () => pair.register());
      const { url } = await lockstepDuel(red, blue);
      const wait = red.ok('POST', `${url}/advance`, { untilCycle: 3, waitSeconds: 30 });
      await waiting(1);
      await blue.ok('POST', `${url}/advance`, { untilCycle: 3 });
      await expectWoken();
      expect((await wait).cycle).toBe(3);
    });

    it('a stream ends when its token is replaced', async () => {
      const [viaA, viaB] = await pair.register();
      const stream = await openStream(viaA, `${(await quietMaze(viaA)).url}/stream`);
      await viaB.ok('POST', '/v1/players/me/token');
      await stream.ended();
      expect(stream.isOpen).toBe(false);
    });
  });

  it('the LISTEN connection comes back, and its notices wake waiters with polling turned off', async () => {
    await listening(2);
    // This disables the server's timer that polls every second.
    const never =
      'const{setInterval:s}=globalThis;globalThis.setInterval=(f,t)=>s(f,t===1000?1e9:t)';
    pair.a.env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(never)}` };
    await pair.a.restart();
    const [viaA, viaB] = await pair.register();
    const maze = await quietMaze(viaA);
    const poll = viaA.ok('GET', `${maze.url}/reports?type=game.ended&waitSeconds=30`);
    await waiting(1);
    await viaB.ok('POST', `${maze.url}/resign`);
    await expectWoken();
    expect((await poll).items).toHaveLength(1);
  });
});
