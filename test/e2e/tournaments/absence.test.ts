import { register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import {
  gamesOf,
  idle,
  playAll,
  reachDeadline,
  SHORT_WARS,
  standingsOf,
  startTournament,
  TOMORROW,
} from '../../support/tournaments.js';

const ASKING_MS = 4000;
const server = useServer({}, { askingMs: ASKING_MS });
let teacher;
beforeAll(async () => (teacher = await register(server, 'Teacher')));

const DUELS = { ...SHORT_WARS, format: 'round-robin', seeds: 2, bankSeconds: 1000 };

it('gives a game one result, against whoever left or never came', async () => {
  const names = ['Stayer', 'Leaver', 'Absent', 'Also absent'];
  const [tournament, stayer, leaver] = await startTournament(teacher, DUELS, ...names);
  await eventually(async () => {
    const replies = await Promise.all([leaver.turns(), stayer.turns()]);
    expect(replies[0].underWay).toHaveLength(1);
  });
  // One waits on while the other's asking lapses. A game is under way, so no other begins.
  const leftAt = Date.now();
  while (Date.now() < leftAt + 2 * ASKING_MS) await stayer.turns({ waitSeconds: 1 });
  await stayer.turns({ waitSeconds: 1 });
  await teacher.ok('POST', `${tournament.url}/finish`);

  const standings = await standingsOf(teacher, tournament);
  expect(standings).toMatchObject({
    Stayer: { rank: 1, played: 1, wins: 12, losses: 0 },
    Leaver: { rank: 2, played: 1, wins: 8, losses: 4, forfeits: 4 },
    Absent: { played: 0, wins: 0, losses: 8, scoreHigh: null, ratingHigh: null },
  });
  expect(standings.Absent.against.map(({ counted }) => counted)).toEqual([4, 4, 0]);

  const games = await gamesOf(teacher, tournament);
  const sides = games.flatMap(({ players }) => players);
  for (const { name, wins, losses } of Object.values(standings)) {
    const count = (result) =>
      sides.filter((one) => one.name === name && one.result === result).length;
    expect([count('win'), count('draw'), count('loss')]).toEqual([wins, 0, losses]);
  }
  expect(games[0]).toMatchObject({ endReason: 'stopped', winner: 'red', counts: true });
  expect(games[0].reason).toMatch(/^Stopped.*not asking/);
  expect(games.at(-1)).toMatchObject({ status: 'unplayed', winner: null, counts: false });
  expect(games.at(-1).reason).toMatch(/left out/);

  await teacher.ok('POST', `${tournament.url}/entries/${stayer.entryId}/reset`, { games: 'all' });
  expect(await standingsOf(teacher, tournament)).toMatchObject({
    Stayer: { rank: 1, wins: 11, losses: 0 },
    Leaver: { wins: 8, losses: 3 },
  });
});

it("lets a rival whose time has ended play an extension's games, and no others", async () => {
  const request = { ...DUELS, roster: ['Ada', 'Bo', 'Cy'], endsAt: TOMORROW };
  const [tournament, ada, bo, cy] = await startTournament(teacher, request, 'Ada', 'Bo', 'Cy');
  await teacher.ok('PATCH', `${tournament.url}/entries/${ada.entryId}`, { endsAt: TOMORROW });
  await reachDeadline(teacher, tournament, bo.entryId);
  await Promise.all([ada, bo, cy].map((entrant) => playAll(entrant, idle)));
  expect(await standingsOf(teacher, tournament)).toMatchObject({
    Ada: { played: 8 },
    Bo: { played: 4, remaining: 0 },
  });
});

it('ranks an entrant with no game that counts below one who played and lost', async () => {
  const [tournament, strong, weak] = await startTournament(
    teacher,
    DUELS,
    'Strong',
    'Weak',
    'Late',
  );
  await eventually(async () => {
    const [{ turns }] = await Promise.all([weak.turns(), strong.turns()]);
    expect(turns).toHaveLength(1);
    await weak.ok('POST', `/v1/galaxies/${turns[0].gameId}/resign`);
  });
  expect(Object.keys(await standingsOf(teacher, tournament))).toEqual(['Strong', 'Weak', 'Late']);
});
