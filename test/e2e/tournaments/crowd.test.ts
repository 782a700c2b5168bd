import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { enter, gamesOf, idle, playAll, SHORT_WARS } from '../../support/tournaments.js';
import { startTournament } from '../../support/tournaments.js';

// With no time allowed for a call, the server is behind whenever two calls overlap.
const server = useServer({}, { firstTurnMs: 0, roundOfTurnsMs: 0 });
const roster = Array.from({ length: 12 }, (_, index) => `Student ${index}`);
const GAMES_EACH = 8;

let teacher, tournament;
beforeEach(async () => {
  teacher = await register(server, 'Teacher');
  const request = { ...SHORT_WARS, seeds: GAMES_EACH / 2, opponents: ['easy'], roster };
  [tournament] = await startTournament(teacher, request);
});

const claim = (player, { inviteCode }) => player.post(`${tournament.url}/entries`, { inviteCode });
const statusesOf = async (requests) => (await Promise.all(requests)).map((r) => r.status).sort();

it('begins a first game for everybody in a crowd, holds back others, and plays them all in the end', async () => {
  const students = await Promise.all(
    tournament.entries.map(({ inviteCode }) => enter(server, tournament, inviteCode)),
  );
  const replies = await Promise.all(students.map((student) => student.turns({ limit: 64 })));
  expect(Math.min(...replies.map(({ turns }) => turns.length))).toBe(1);

  await Promise.all(students.map((student) => playAll(student, idle, 64)));
  const endReasons = (await gamesOf(teacher, tournament)).map(({ endReason }) => endReason);
  expect(endReasons).toEqual(Array(roster.length * GAMES_EACH).fill('max-cycles'));
});

it('holds nothing back from an entrant for whom nobody waits', async () => {
  const student = await enter(server, tournament, tournament.entries[0].inviteCode);
  expect((await student.turns({ limit: 64 })).turns).toHaveLength(GAMES_EACH);
});

it('gives a code to one of several players who bring it at once', async () => {
  const players = await Promise.all([1, 2, 3].map(() => register(server)));
  const claims = players.map((player) => claim(player, tournament.entries[0]));
  expect(await statusesOf(claims)).toEqual([201, 404, 404]);
});

it('gives one entry to a player who brings several codes at once', async () => {
  const player = await register(server);
  const claims = tournament.entries.slice(0, 3).map((entry) => claim(player, entry));
  expect(await statusesOf(claims)).toEqual([201, 409, 409]);
});
