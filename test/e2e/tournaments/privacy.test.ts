import { Client, refusal, register } from '../../support/client.js';
import { operations, resolve } from '../../support/contract.js';
import { useServer } from '../../support/server.js';
import {
  answersTo,
  gamesOf,
  resign,
  SHORT_WARS,
  startTournament,
  TOMORROW,
} from '../../support/tournaments.js';
import { leaksIn, walkRoutes, walkTools } from './walk-routes.js';

// A class with the default settings. Each role calls every route, in every state of the tournament.

const server = useServer({ LOG_LEVEL: 'debug' });

const ROSTER = ['Adaline', 'Bobbington', 'Cyrilla'].map((name) => ({
  name,
  studentId: `id-of-${name.length}-${name[0]}`,
  email: `${name[0]}.private@example.org`,
}));
const DETAILS = ROSTER.flatMap(({ studentId, email }) => [studentId, email]);

/** Adaline and Bobbington have each resigned one game and are playing another. Cyrilla has not come. */
async function startClass(request) {
  const [owner, assistant] = [await register(server), await register(server)];
  const body = { ...request, roster: ROSTER, bankSeconds: 1000, endsAt: TOMORROW };
  const [tournament, ada, bob] = await startTournament(owner, body, 'Adaline', 'Bobbington');
  const invitation = await owner.ok('POST', `${tournament.url}/organisers`);
  await assistant.ok('POST', `${tournament.url}/organisers/join`, invitation);
  await ada.turns({ limit: 2 });
  for (const entrant of [bob, ada]) {
    const { turns } = await entrant.turns({ limit: 2 });
    await entrant.turns({ answers: answersTo([turns[0]], resign), limit: 0 });
  }
  const games = (await gamesOf(owner, tournament)).filter(({ gameId }) => gameId);
  return { tournament, owner, assistant, ada, bob, games };
}

const MAZES = { game: 'maze', seeds: 2, opponents: ['pack'], settings: { size: 9 } };

describe.each([
  ['gauntlet', 'maze-games', MAZES],
  ['round robin', 'galaxies', { ...SHORT_WARS, format: 'round-robin' }],
])('a %s with a roster', (_, path, request) => {
  it.each([
    ['while it runs', undefined],
    ['after its end', {}],
    ['after its end with the secret shown', { secretShown: true }],
  ])('tells no student or spectator a name, id, e-mail or secret %s', async (_, patch) => {
    const { tournament, owner, ada, bob, games } = await startClass(request);
    await owner.ok('PATCH', `${tournament.url}/entries/${bob.entryId}`, { name: 'Bobby' });
    if (patch) await owner.ok('POST', `${tournament.url}/finish`);
    if (patch) await owner.ok('PATCH', tournament.url, patch);
    const keys = [];
    for (const { gameId } of patch ? games : []) {
      keys.push((await owner.ok('GET', `/v1/${path}/${gameId}/export`)).setup.seedKey);
    }
    const hidden = [
      ...DETAILS,
      'Bobb',
      'Cyrilla',
      ...(patch?.secretShown ? [] : [tournament.secret, ...keys]),
    ];

    const gameIds = games.map(({ gameId }) => gameId);
    const ids = { [path]: gameIds, tournaments: [tournament.id], entryId: bob.entryId };
    const queries = {
      ...{ tournamentId: [tournament.id], entryId: [bob.entryId], side: ['red', 'blue'] },
      gameId: gameIds,
      watchKey: [tournament.watchKey, games[0].watchKey, games.at(-1).watchKey],
    };
    const toSpectator = await walkRoutes(new Client(server), ids, queries);
    expect(leaksIn(toSpectator, [...hidden, 'Adaline'])).toEqual([]);
    const toStudent = [
      ...(await walkTools(ada, gameIds)),
      ...(await walkRoutes(ada, ids, queries)),
    ];
    expect(leaksIn(toStudent, hidden)).toEqual([]);
    expect(leaksIn([{ url: 'the log', text: server.output }], DETAILS)).toEqual([]);

    const { label } = tournament.entries[1];
    const standings = toStudent.find(({ type }) => type === 'text/csv');
    expect(standings.text).toContain('Adaline');
    expect(standings.text).toContain(label);
  });
});

it('lets each role call only its own routes', async () => {
  const { tournament, owner, assistant, ada, bob } = await startClass(MAZES);
  const stranger = await register(server);
  const roles = { stranger, spectator: new Client(server), student: ada, assistant, owner };
  const [ALL, ORGANISERS] = ['spectator student assistant owner', 'assistant owner'];
  // The routes are called in this order, so those that take something away come last.
  const allowed = {
    getTournament: ALL,
    getStandings: ALL,
    listTournamentGames: 'student assistant owner',
    playTournamentTurns: 'student',
    beginAttempt: 'student',
    enterTournament: '',
    joinAsAssistant: ORGANISERS,
    listTournamentChanges: ORGANISERS,
    updateTournament: ORGANISERS,
    addToRoster: ORGANISERS,
    updateEntry: ORGANISERS,
    inviteToEntry: ORGANISERS,
    resetEntry: ORGANISERS,
    startTournament: ORGANISERS,
    finishTournament: ORGANISERS,
    reopenTournament: ORGANISERS,
    removeEntry: ORGANISERS,
    inviteAssistant: 'owner',
    removeAssistant: 'owner',
    deleteTournament: 'owner',
  };
  const routes = operations.filter((op) => op.path.startsWith('/v1/tournaments/{id}'));
  expect(routes.map((op) => op.operationId).sort()).toEqual(Object.keys(allowed).sort());

  const ids = { id: tournament.id, entryId: bob.entryId, playerId: assistant.id };
  const DENIED =
    /^(unauthorized|tournament-not-found|organiser-only|not-entered|locked-until-end|already-entered)$/;
  const admitted = {};
  for (const operationId of Object.keys(allowed)) {
    const op = routes.find((route) => route.operationId === operationId);
    const [example] = Object.values(op.requestBody?.content['application/json'].examples ?? {});
    const body = /^(enter|join)/.test(operationId)
      ? { inviteCode: 'wrong' }
      : resolve(example)?.value;
    const names = [];
    for (const [role, client] of Object.entries(roles)) {
      const key =
        role === 'spectator' && op.method === 'GET' ? `?watchKey=${tournament.watchKey}` : '';
      const url = op.path.replace(/{(\w+)}/g, (_, name) => ids[name]) + key;
      const { code = '', errors } = (await client.request(op.method, url, body)).body;
      if (!DENIED.test(code) && errors?.[0].pointer !== '/inviteCode') names.push(role);
    }
    admitted[operationId] = names.join(' ');
  }
  expect(admitted).toEqual(allowed);
});

it('lets organisers read a game under way with its names, and change nothing in it', async () => {
  const { tournament, assistant, games } = await startClass(MAZES);
  const { gameId, watchKey } = games.find(({ status }) => status === 'playing');
  const url = `/v1/maze-games/${gameId}`;
  const nameIn = async (client, query = '') =>
    (await client.ok('GET', url + query)).players[0].name;
  expect(await nameIn(assistant)).toBe('Adaline');
  expect(await nameIn(assistant, `?watchKey=${watchKey}`)).toBe('Adaline');
  expect(await nameIn(new Client(server), `?watchKey=${watchKey}`)).toBe(
    tournament.entries[0].label,
  );

  await assistant.post(`${url}/moves`, { move: 'pass' }).expect(404);
  await assistant.post(`${url}/resign`).expect(404);
  await assistant.delete(url).expect(404);
  await refusal(assistant.post(`${url}/fork`), 409, 'locked-until-end');
  await assistant.create(`${tournament.url}/entries`, {
    inviteCode: tournament.entries[2].inviteCode,
  });
  const answers = [{ gameId, at: 0, log: 'forged' }];
  const { results } = await assistant.ok('POST', `${tournament.url}/turns`, { answers, limit: 0 });
  expect(results[0].refusals).toMatchObject([{ code: 'game-not-found' }]);

  await assistant.ok('PATCH', tournament.url, { standings: 'named' });
  expect(await nameIn(new Client(server), `?watchKey=${watchKey}`)).toBe('Adaline');
  await assistant.ok('POST', `${tournament.url}/finish`);
  await assistant.create(`${url}/fork`);
});

it("gives no key to a classmate's game whose luck comes from their id", async () => {
  const { tournament, owner, ada } = await startClass({ ...MAZES, standings: 'named' });
  await owner.ok('PATCH', `${tournament.url}/entries/${tournament.entries[1].id}`, {
    studentId: null,
  });
  await owner.ok('POST', `${tournament.url}/finish`);
  const games = await gamesOf(ada, tournament);
  expect(games).toHaveLength(6);
  const open = games.filter(({ watchKey }) => watchKey).map(({ players }) => players[0].name);
  expect(open).toEqual(['Adaline', 'Adaline']);
});

it('gives away the order of the roster in no list, id or label', async () => {
  const owner = await register(server);
  const roster = Array.from({ length: 30 }, (_, index) => `Student ${index}`);
  const request = { ...SHORT_WARS, format: 'round-robin', roster };
  const [tournament, student] = await startTournament(owner, request, 'Student 9');
  const inRoster = tournament.entries.map(({ id }) => id);
  const byId = inRoster.toSorted();
  const byLabel = tournament.entries
    .toSorted((a, b) => (a.label < b.label ? -1 : 1))
    .map(({ id }) => id);
  expect(byId).not.toEqual(inRoster);

  const { items } = await student.ok('GET', `${tournament.url}/standings`);
  const rivals = byId.filter((id) => id !== student.entryId);
  const idsOf = (rows) => rows.map(({ entryId }) => entryId);
  expect((await student.ok('GET', tournament.url)).entries.map(({ id }) => id)).toEqual(byLabel);
  expect(idsOf(items)).toEqual(byLabel);
  expect(idsOf(items[0].against)).toEqual(byLabel.slice(1));
  const met = new Set(
    idsOf((await gamesOf(student, tournament)).flatMap(({ players }) => players)),
  );
  met.delete(student.entryId);
  expect([...met]).toEqual(rivals);
});
