import sqlite3 from 'sqlite3';
import { Release } from '../../compatibility/release.js';
import { Client, faults, register } from '../../support/client.js';
import { TestServer } from '../../support/server.js';
import { answersTo, enter, gamesOf, startTournament } from '../../support/tournaments.js';

// The server runs on the database of release 1.1, in which each side of each game is given a note.

const release = new Release('1.1');
const server = new TestServer();
const { tokens } = release.json('database.json');
const [ada, bob] = [tokens.ada, tokens.bob].map((token) => new Client(server, token));
let stored;

beforeAll(async () => {
  server.database = await release.createDatabase();
  const file = new sqlite3.Database(server.database.path);
  file.run(`UPDATE tournament_matches SET notes = '{"entry":"old","opponent":"old"}'`);
  await new Promise((resolve) => file.close(resolve));
  await server.start();
  const { items } = await ada.ok('GET', '/v1/tournaments');
  stored = items.map((item) => ({ ...item, url: `/v1/tournaments/${item.id}` }));
});
afterAll(() => server.dispose());

async function takeOver(organiser, tournament, entryId) {
  const { inviteCode } = await organiser.ok('POST', `${tournament.url}/entries/${entryId}/invite`);
  return enter(server, tournament, inviteCode);
}

const notesOf = async (client, tournament) =>
  (await gamesOf(client, tournament)).flatMap(({ players }) =>
    players.flatMap(({ note }) => note ?? []),
  );

it('refuses to make a roster of release 1.1 anonymous, since its ids are in order', async () => {
  const { url } = stored.find(({ hasRoster }) => hasRoster);
  expect(await faults(ada.patch(url, { standings: 'anonymous' }))).toEqual(['/standings']);
  expect(await ada.ok('PATCH', url, { name: 'Old' })).toMatchObject({ standings: 'named' });

  const request = { game: 'maze', roster: ['Cy'], standings: 'named' };
  const made = await ada.create('/v1/tournaments', request);
  await ada.patch(made.url, { standings: 'anonymous' }).expect(200);
});

it("keeps the notes of release 1.1 for their entrants, and from an entry's next player", async () => {
  const tournament = stored.find(({ format }) => format === 'round-robin');
  const { yourEntryId } = await bob.ok('GET', tournament.url);
  for (const entrant of [ada, bob]) expect(await notesOf(entrant, tournament)).toContain('old');

  expect(await notesOf(await takeOver(ada, tournament, yourEntryId), tournament)).toEqual([]);
});

it("shows an entry's next player only their own notes, logs and drawings", async () => {
  const teacher = await register(server);
  const request = { game: 'maze', seeds: 3, opponents: ['random'], roster: ['Cy'] };
  const [tournament, first] = await startTournament(teacher, request, 'Cy');
  const says = (text, action) => () => ({ ...action, note: text, log: text, debug: { text } });

  const { turns } = await first.turns({ limit: 3 });
  const [resigned, halfway, going] = turns;
  await first.turns({
    answers: [
      ...answersTo([resigned], says('first', { resign: true })),
      ...answersTo([halfway, going], says('first', { move: 'pass' })),
    ],
  });
  expect(await notesOf(first, tournament)).toEqual(['first']);

  const second = await takeOver(teacher, tournament, first.entryId);
  await second.turns({
    answers: [
      { gameId: halfway.gameId, at: 1, resign: true },
      { gameId: going.gameId, at: 1, resign: true, note: 'second' },
    ],
  });

  expect(await notesOf(second, tournament)).toEqual(['second']);
  expect((await notesOf(teacher, tournament)).sort()).toEqual(['first', 'first', 'second']);
  for (const { gameId } of turns) {
    const url = `/v1/maze-games/${gameId}/debug`;
    expect((await second.ok('GET', url)).items).toEqual([]);
    expect((await teacher.ok('GET', url)).items).toMatchObject([{ log: 'first' }]);
  }
});
