import { Client, refusal, register } from '../../support/client.js';
import { operations, resolve } from '../../support/contract.js';
import { openStream } from '../../support/events.js';
import { boardFile } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';
import { answersTo, gamesOf, resign, startTournament } from '../../support/tournaments.js';

// An entrant calls every route of openapi.yaml with every id that could be known to them, and with
// those of a rival's games too. No response may hold any of the tournament's secrets.

const server = useServer();

const LATER_SCREEN = ['#######', '#*&*& #', '#######'];
const ENDS_ACCESS = /^(replaceToken|delete|resign)/;

async function walk(client, ids, watchKeys) {
  const responses = [];
  // What gives up a game or a token comes last.
  const last = (op) => Number(ENDS_ACCESS.test(op.operationId)) + Number(op.method === 'DELETE');
  for (const op of operations.toSorted((a, b) => last(a) - last(b))) {
    if (op.operationId === 'replaceToken') continue;
    const parameters = op.parameters.map(resolve);
    const takes = (name) => parameters.some((parameter) => parameter.name === name);
    const queries = [
      '',
      ...(takes('at') ? ['at=0'] : []),
      ...(takes('tournamentId') ? [`tournamentId=${ids.tournaments[0]}`] : []),
      ...(takes('entryId') && op.method === 'GET' ? [`entryId=${ids.entryId}`] : []),
      ...(takes('watchKey') ? watchKeys.map((key) => `watchKey=${key}`) : []),
    ];
    const [example] = Object.values(op.requestBody?.content['application/json'].examples ?? {});
    for (const id of op.path.includes('{id}') ? (ids[op.path.split('/')[2]] ?? []) : ['']) {
      const path = op.path.replace(/{(\w+)}/g, (_, name) =>
        name === 'id' ? id : (ids[name] ?? parameters.find((p) => p.name === name).example),
      );
      for (const query of queries) {
        const url = `${path}?${query}`;
        if (path.endsWith('/stream') && (await client.get(url.replace('/stream', ''))).ok) {
          const stream = await openStream(client, url);
          responses.push({ url, id, ok: true, text: JSON.stringify(await stream.first('state')) });
          stream.close();
          continue;
        }
        const { ok, text, headers } = await client.request(op.method, url, resolve(example)?.value);
        responses.push({ url, id, ok, text: JSON.stringify(headers) + text });
      }
    }
  }
  return responses;
}

it.each([
  ['maze', 'maze-games'],
  ['galaxy', 'galaxies'],
])('gives an entrant of a %s tournament no seed, board or game of another', async (game, path) => {
  const organiser = await register(server);
  const text = boardFile(['#####', '#* *#', '#####'], LATER_SCREEN);
  const board = await organiser.create('/v1/boards', { text });
  const request = {
    ...(game === 'maze'
      ? { opponents: ['pack'], seeds: 2, settings: { boardId: board.id } }
      : { opponents: ['easy'], seeds: 1, settings: { systems: 2 } }),
    game,
    roster: ['Ada', 'Bob', 'Cy'],
    bankSeconds: 1000,
  };
  const [tournament, ada, bob] = await startTournament(organiser, request, 'Ada', 'Bob');
  const playOneOfTwo = async (entrant, note) => {
    const { turns, underWay } = await entrant.turns({ limit: 2 });
    await entrant.turns({ answers: answersTo([turns[0]], () => ({ ...resign(), note })) });
    return underWay;
  };
  const [own, theirs] = [await playOneOfTwo(ada), await playOneOfTwo(bob, 'Rival note')];
  const [{ watchKey }] = await gamesOf(ada, tournament);
  const ownUrl = `/v1/${path}/${own[0]}`;
  const hidden = { seed: 0, seedHidden: true };
  const before = await ada.get(ownUrl);
  expect(before.body).toMatchObject({ ...hidden, setup: hidden });
  await refusal(ada.get(`${ownUrl}/export`), 409, 'locked-until-end');
  await refusal(ada.post(`${ownUrl}/fork`), 409, 'locked-until-end');

  const ids = {
    [path]: [...own, ...theirs],
    boards: [board.id],
    tournaments: [tournament.id],
    entryId: bob.entryId,
  };
  const responses = await walk(ada, ids, [watchKey, tournament.watchKey]);
  expect(responses.filter(({ id, ok }) => ok && own.includes(id)).length).toBeGreaterThan(10);
  expect(responses.filter(({ id, ok }) => ok && [...theirs, board.id].includes(id))).toEqual([]);

  const stored = await server.database.query(
    `SELECT setup, detail FROM games JOIN heads USING (id) WHERE detail LIKE '%${tournament.id}%'`,
  );
  const seeds = JSON.stringify(stored).match(/(?<=seed\\":)\d+/g);
  expect(new Set(seeds).size).toBeGreaterThan(2);
  const secrets = [...seeds, tournament.secret, tournament.entries[2].inviteCode];
  secrets.push(tournament.watchKey, ...theirs, 'Rival note', LATER_SCREEN[1]);
  const leaks = responses.flatMap(({ url, text }) =>
    secrets.filter((secret) => text.includes(secret)).map((secret) => `${url}: ${secret}`),
  );
  expect(leaks).toEqual([]);

  // The end opens everything.
  await organiser.ok('POST', `${tournament.url}/finish`);
  const anybody = new Client(server);
  const after = await anybody.ok('GET', `${ownUrl}?watchKey=${watchKey}`);
  expect(seeds).toContain(String(after.seed));
  expect(after.seedHidden).toBeUndefined();
  await anybody.get(`${ownUrl}/export?watchKey=${watchKey}`).expect(200);
  expect((await gamesOf(ada, tournament)).map(({ gameId }) => gameId)).toContain(theirs[0]);
});

it("changes a finished game's ETag when its seed is shown", async () => {
  const organiser = await register(server);
  const [{ url }, ada] = await startTournament(organiser, { game: 'maze' }, 'Ada');
  const { turns } = await ada.turns();
  await ada.turns({ answers: answersTo(turns, resign) });
  const game = `/v1/maze-games/${turns[0].gameId}`;
  const { etag } = (await ada.get(game)).headers;
  await organiser.ok('POST', `${url}/finish`);
  await ada.get(game).set('If-None-Match', etag).expect(200);
});
