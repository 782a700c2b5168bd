import { setTimeout } from 'node:timers/promises';
import { expectEachGameOnce, playThroughOutages } from '../faults/tournament-play.js';
import { Client, register } from '../support/client.js';
import { answersTo, clearCorridor, corridors, gamesOf, idle } from '../support/tournaments.js';
import { inMs, SHORT_WARS, startTournament, TOMORROW } from '../support/tournaments.js';
import { usePair } from './support/pair.js';

const pair = usePair();
const DUELS = { ...SHORT_WARS, format: 'round-robin', seeds: 2 };
let organiser;

beforeAll(async () => (organiser = await register(pair.b)));

const viaA = ({ token }) => new Client(pair.a, token);

it('begins a game for two entrants who ask on different servers, and wakes them both', async () => {
  const [{ url }, ada, bob] = await startTournament(organiser, DUELS, 'Ada', 'Bob');
  const ask = (client) => client.ok('POST', `${url}/turns`, { waitSeconds: 30 });
  const [first, second] = await Promise.all([ask(viaA(ada)), ask(bob)]);
  expect(first.underWay).toHaveLength(1);
  expect(second.underWay).toEqual(first.underWay);
});

it('does not let one server end a game for the time that the other took to show the turn', async () => {
  const clock = { turnTimeoutSeconds: 2, bankSeconds: 0 };
  const gauntlet = { game: 'galaxy', seeds: 4, opponents: ['easy'], ...clock };
  const [{ url }, ada] = await startTournament(organiser, gauntlet, 'Ada');
  const answer = async (turns) =>
    (await viaA(ada).ok('POST', `${url}/turns`, { answers: answersTo(turns, idle), limit: 8 }))
      .turns;

  const first = await answer([]);
  const lock = pair.database.query(
    'DO $$ BEGIN LOCK heads IN EXCLUSIVE MODE; PERFORM pg_sleep(2); END $$',
  );
  await setTimeout(100);
  const [late] = await Promise.all([answer(first), lock]);
  await setTimeout(500);
  expect((await answer(late)).map(({ at }) => at)).toEqual(Array(8).fill(20));
});

it('leaves no game running when it is finished on one server while games begin on the other', async () => {
  const request = await corridors(organiser, { seeds: 64 });
  const [tournament, ada] = await startTournament(organiser, request, 'Ada');
  await Promise.all([
    viaA(ada).ok('POST', `${tournament.url}/turns`, { limit: 64 }),
    ada.turns({ limit: 2 }).then(() => organiser.ok('POST', `${tournament.url}/finish`)),
  ]);
  const statuses = (await gamesOf(organiser, tournament)).map(({ status }) => status);
  expect(new Set([...statuses, 'unplayed'])).toEqual(new Set(['finished', 'unplayed']));
});

it('counts each game once when one server resets and extends while games are played on both', async () => {
  const request = await corridors(organiser, { seeds: 12, roster: ['Ada'], endsAt: TOMORROW });
  const [tournament, ada] = await startTournament(organiser, request, 'Ada');
  const entry = `${tournament.url}/entries/${ada.entryId}`;
  const voided = [];
  let replies = 0;
  const resetNowAndThen = async () => {
    if (![2, 4, 7].includes(++replies)) return;
    const resets = [organiser, viaA(organiser)].map((client) =>
      client.ok('POST', `${entry}/reset`, { games: 'all' }),
    );
    const [, ...results] = await Promise.all([
      organiser.ok('PATCH', entry, { endsAt: inMs(1e9) }),
      ...resets,
    ]);
    voided.push(...results.flatMap((result) => result.voided));
  };
  await Promise.all([
    playThroughOutages([viaA(ada), ada], tournament, clearCorridor, resetNowAndThen),
    playThroughOutages([ada, viaA(ada)], tournament, clearCorridor),
  ]);
  await playThroughOutages([ada], tournament, clearCorridor);

  const games = await gamesOf(organiser, tournament);
  const idsOf = (status) =>
    games.filter((game) => game.status === status).map(({ gameId }) => gameId);
  expect(idsOf('void').sort()).toEqual(voided.sort());
  expect(idsOf('finished')).toHaveLength(12);
  expect((await organiser.ok('GET', tournament.url)).gamesFinished).toBe(12);
});

it('plays and counts each game once when two servers race, and one of them is killed', async () => {
  const request = await corridors(organiser, { seeds: 12 });
  const [mazes, ...solvers] = await startTournament(organiser, request, 'Ada', 'Bob');
  const [wars, ...generals] = await startTournament(organiser, DUELS, 'Ada', 'Bob', 'Cy');

  let replies = 0;
  const killOnce = () => ++replies === 12 && pair.a.stop('SIGKILL');
  // Each entrant plays twice over, so that the same answers race each other on the two servers.
  const race = (entrant, ...rest) => [
    playThroughOutages([viaA(entrant), entrant], ...rest),
    playThroughOutages([entrant, viaA(entrant)], ...rest),
  ];
  await Promise.all([
    ...solvers.flatMap((solver) => race(solver, mazes, clearCorridor, killOnce)),
    ...generals.flatMap((general) => race(general, wars, idle)),
  ]);
  expect(replies).toBeGreaterThan(12);
  await expectEachGameOnce(organiser, mazes, 24, 'cleared');
  await expectEachGameOnce(organiser, wars, 12, 'max-cycles');
});
