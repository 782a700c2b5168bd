import { register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { clearCorridor, corridors, gamesOf, idle, playAll } from '../support/tournaments.js';
import { SHORT_WARS, startTournament } from '../support/tournaments.js';
import { PATIENCE_MS, relaunch } from './support.js';
import { expectEachGameOnce, playThroughOutages } from './tournament-play.js';

const server = useServer();
let organiser;

beforeAll(async () => (organiser = await register(server)));

/** Makes it look as if the last server stopped an hour earlier, which no time bank would cover. */
const anHourPasses = () =>
  server.database.query(
    'UPDATE uptime SET "seenAt" = "seenAt" - 3600000, downtime = downtime - 3600000',
  );

it(
  'plays and counts each game once though the server is killed, and nobody forfeits for the outage',
  async () => {
    const request = await corridors(organiser, { seeds: 12 });
    const [mazes, ...solvers] = await startTournament(organiser, request, 'Ada', 'Bob');
    const duels = { ...SHORT_WARS, format: 'round-robin', seeds: 2 };
    const [wars, ...generals] = await startTournament(organiser, duels, 'Ada', 'Bob', 'Cy');

    // Each kill comes while the other entrants' calls are in progress.
    let replies = 0;
    const killNowAndThen = () =>
      [3, 8].includes(++replies) && relaunch(server, 'SIGKILL', anHourPasses);
    await Promise.all([
      playThroughOutages([solvers[0]], mazes, clearCorridor, killNowAndThen),
      playThroughOutages([solvers[1]], mazes, clearCorridor),
      ...generals.map((general) => playThroughOutages([general], wars, idle)),
    ]);
    expect(replies).toBeGreaterThanOrEqual(8);
    await expectEachGameOnce(organiser, mazes, 24, 'cleared');
    await expectEachGameOnce(organiser, wars, 12, 'max-cycles');
  },
  PATIENCE_MS,
);

it('completes a finish or a deletion that a killed server had only begun', async () => {
  const request = await corridors(organiser);
  const [stopping, ada] = await startTournament(organiser, request, 'Ada');
  const [deleted, bob] = await startTournament(organiser, request, 'Bob');
  await ada.turns();
  const [gameId] = (await bob.turns()).underWay;
  for (const [phase, { id }] of Object.entries({ stopping, deleted })) {
    await server.database.query(
      `UPDATE tournaments SET phase = '${phase}', "closedAt" = 1, "dueAt" = 0 WHERE id = '${id}'`,
    );
  }
  await eventually(() => bob.get(`/v1/maze-games/${gameId}`).expect(404));
  await eventually(async () =>
    expect(await gamesOf(ada, stopping)).toMatchObject([
      { endReason: 'stopped' },
      { status: 'unplayed' },
    ]),
  );
});

it(
  'counts a damaged game as stopped, and goes on with the others',
  async () => {
    const [tournament, ada] = await startTournament(organiser, await corridors(organiser), 'Ada');
    const [gameId] = (await ada.turns()).underWay;
    await relaunch(server, 'SIGKILL', () =>
      server.database.query(`UPDATE games SET world = '{' WHERE id = '${gameId}'`),
    );
    expect((await playAll(ada, clearCorridor)).status).toBe('finished');
    const reasons = (await gamesOf(ada, tournament)).map(({ endReason }) => endReason);
    expect(reasons).toEqual(['stopped', 'cleared']);
  },
  PATIENCE_MS,
);
