import { register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { play, repeat, startMaze } from '../../support/maze-games.js';
import { untilWaiting } from '../../support/metrics.js';
import { useServer } from '../../support/server.js';

const server = useServer({}, { streamHeartbeatMs: 50, readerStallMs: 1000 });

it('keeps a quiet stream alive with heartbeats, and cuts off a reader that stalls', async () => {
  const ada = await register(server);
  const quiet = await openStream(ada, `${(await startMaze(ada)).url}/stream`);
  // Its frames come to 34 MB, which is more than the sockets between the two can hold.
  const game = await startMaze(ada, [Array(128).fill('*'.repeat(128))]);
  for (let count = 0; count < 8; count++) await play(ada, game, ...repeat('pass', 256));
  const stalled = await openStream(ada, `${game.url}/stream?at=0&frames=true`);
  stalled.response.pause();
  await play(ada, game, 'pass');

  await untilWaiting(server, 1);
  const heartbeats = () => quiet.comments.filter((comment) => comment === 'heartbeat').length;
  const seen = heartbeats();
  await quiet.until(() => heartbeats() > seen);
  expect(quiet.isOpen).toBe(true);
  stalled.response.resume();
  await stalled.ended();
  expect(stalled.all('turns').length).toBeLessThan(2048);

  quiet.close();
  await untilWaiting(server, 0);
});
