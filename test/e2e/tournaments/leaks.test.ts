import { botWords, useUser } from '../../cli/runner/user.js';
import { Client, refusal, register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { boardFile } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';
import {
  answersTo,
  gamesOf,
  idle,
  resign,
  SHORT_WARS,
  startTournament,
} from '../../support/tournaments.js';
import { leaksIn, walkRoutes, walkTools } from './walk-routes.js';

// Each role calls every route of openapi.yaml and every MCP tool, with the ids of its own games and of
// the others'. No response may hold anything that the tournament hides from that role.

const server = useServer({ LOG_LEVEL: 'debug' });
const user = useUser();

const LATER_SCREEN = ['#######', '#*&*& #', '#######'];
/** It is in each log, drawing and refused answer of Bob's. */
const THOUGHT = 'a-private-thought';

/** Sends the thought in an unreadable answer to a turn, and then in one that is played. */
async function think(entrant, { gameId, at }, answer) {
  const thought = { gameId, at, log: THOUGHT, debug: { text: THOUGHT } };
  const answers = [
    { ...thought, [THOUGHT]: 1 },
    { ...thought, ...answer },
  ];
  const { results } = await entrant.turns({ answers, limit: 0 });
  expect(results.map(({ refusals }) => refusals.length)).toEqual([1, 0]);
}

/** The seeds of a tournament's games: the numbers, and each quarter of each key. */
async function storedSeeds({ id }) {
  const stored = JSON.stringify(
    await server.database.query(
      `SELECT setup, detail FROM games JOIN heads USING (id) WHERE detail LIKE '%${id}%'`,
    ),
  );
  const keys = stored.match(/(?<=(seed|Key)\\":\\")[0-9a-f]{64}/g);
  expect(new Set(keys).size).toBeGreaterThan(1);
  return [...stored.match(/(?<=seed\\":)\d+/g), ...keys.flatMap((key) => key.match(/.{16}/g))];
}

describe.each([
  ['maze', 'maze-games', () => ({ move: 'pass' })],
  ['galaxy', 'galaxies', idle],
])('a %s tournament that is running', (game, path, wait) => {
  let organiser, board, tournament, ada, bob, own, theirs, watchKey, seeds;

  // Ada and Bob have each resigned one game and are playing another. Cy has not entered.
  beforeEach(async () => {
    organiser = await register(server);
    const text = boardFile(['#####', '#* *#', '#####'], LATER_SCREEN);
    board = await organiser.create('/v1/boards', { text });
    const request = {
      ...(game === 'maze'
        ? { opponents: ['pack'], seeds: 2, settings: { boardId: board.id } }
        : { opponents: ['easy'], seeds: 1, settings: { systems: 2, maxCycles: 200 } }),
      game,
      ...{ roster: ['Ada', 'Bob', 'Cy'], standings: 'named', secretShown: true },
      bankSeconds: 1000,
    };
    [tournament, ada, bob] = await startTournament(organiser, request, 'Ada', 'Bob');
    const playOneOfTwo = async (entrant, note) => {
      const { turns, underWay } = await entrant.turns({ limit: 2 });
      await entrant.turns({ answers: answersTo([turns[0]], () => ({ ...resign(), note })) });
      return underWay;
    };
    [own, theirs] = [await playOneOfTwo(ada), await playOneOfTwo(bob, 'Rival note')];
    await think(bob, (await bob.turns()).turns[0], wait());
    [{ watchKey }] = await gamesOf(ada, tournament);
    seeds = await storedSeeds(tournament);
  });

  async function walk(client, moreQueries) {
    const games = [...own, ...theirs];
    const ids = {
      [path]: games,
      boards: [board.id],
      tournaments: [tournament.id],
      entryId: bob.entryId,
    };
    const queries = {
      ...{ at: [0], seenBy: ['red', 'blue'], frames: [true], delta: [true], side: ['red', 'blue'] },
      ...{ tournamentId: [tournament.id], entryId: [bob.entryId], ...moreQueries },
    };
    const tools = client.token ? await walkTools(client, games) : [];
    return [...tools, ...(await walkRoutes(client, ids, queries))];
  }
  const admitted = (responses, ids) => responses.filter(({ id, ok }) => ok && ids.includes(id));

  it("gives an entrant no seed, key or secret, and no board or game of another's", async () => {
    const responses = await walk(ada, { watchKey: [watchKey, tournament.watchKey] });
    const urls = admitted(responses, own).map(({ url }) => url);
    expect(urls).toEqual(
      expect.arrayContaining(['the tool look', `/v1/${path}/${own[1]}/stream?delta=true`]),
    );
    expect(urls.length).toBeGreaterThan(30);
    expect(admitted(responses, [...theirs, board.id])).toEqual([]);

    const secrets = [...seeds, tournament.secret, tournament.entries[2].inviteCode];
    secrets.push(tournament.watchKey, ...theirs, 'Rival note', THOUGHT, LATER_SCREEN[1]);
    expect(leaksIn(responses, secrets)).toEqual([]);
  });

  it("gives the organiser no game's seed or key, and writes neither those nor the secret to the log", async () => {
    const keys = (await gamesOf(organiser, tournament)).flatMap((each) => each.watchKey ?? []);
    const responses = await walk(organiser, { watchKey: keys });
    expect(admitted(responses, theirs).length).toBeGreaterThan(3);
    const thoughts = responses.filter(({ text }) => text.includes(THOUGHT));
    expect(new Set(thoughts.map(({ url }) => url.match(/\/debug.*(?=\?)/)?.[0]))).toEqual(
      new Set(['/debug', '/debug/turns']),
    );
    expect(leaksIn(responses, seeds)).toEqual([]);
    expect(server.output).toContain(theirs[0]);
    expect(
      leaksIn([{ url: 'the log', text: server.output }], [...seeds, tournament.secret, THOUGHT]),
    ).toEqual([]);
  });

  it.each([
    ['a spectator without a token', () => new Client(server)],
    ['a player who has not entered', () => register(server)],
  ])('gives %s no seed, key or secret, whatever links they hold', async (_, newClient) => {
    const live = (await ada.ok('GET', `/v1/${path}/${own[1]}`)).watchKey;
    const responses = await walk(await newClient(), {
      watchKey: [watchKey, live, tournament.watchKey],
      inviteCode: [tournament.entries[2].inviteCode],
    });
    expect(admitted(responses, [own[1]]).length).toBeGreaterThan(3);
    expect(admitted(responses, [tournament.id]).map(({ type }) => type)).toContain('text/csv');
    expect(leaksIn(responses, [...seeds, tournament.secret])).toEqual([]);
  });

  it.each(['while it runs', 'after its end'])(
    "shows a bot's thoughts to no classmate or watch key %s",
    async (time) => {
      if (time === 'after its end') await organiser.ok('POST', `${tournament.url}/finish`);
      const lasting = (await gamesOf(organiser, tournament)).flatMap((each) => each.watchKey ?? []);
      const live = (await bob.ok('GET', `/v1/${path}/${theirs[1]}`)).watchKey;
      const ids = { [path]: [theirs[1]], tournaments: [tournament.id], entryId: bob.entryId };
      const queries = { watchKey: [live, ...lasting.slice(-1), tournament.watchKey] };
      for (const client of [new Client(server), ada]) {
        const responses = await walkRoutes(client, ids, queries);
        expect(admitted(responses, [theirs[1]]).length).toBeGreaterThan(3);
        expect(leaksIn(responses, [THOUGHT])).toEqual([]);
      }
    },
  );

  it("leaves a bot's thoughts out of its owner's export and fork", async () => {
    await organiser.ok('POST', `${tournament.url}/finish`);
    const url = `/v1/${path}/${theirs[1]}`;
    expect((await bob.get(`${url}/debug`)).text).toContain(THOUGHT);
    expect((await bob.get(`${url}/export`).expect(200)).text).not.toContain(THOUGHT);
    const fork = await bob.create(`${url}/fork`);
    expect(leaksIn(await walkRoutes(bob, { [path]: [fork.id] }, {}), [THOUGHT])).toEqual([]);
  });

  it.each(['', 'delta=true'])(
    'keeps them out of the events of stream?%s, to the end of a game',
    async (query) => {
      const stream = await openStream(ada, `/v1/${path}/${own[1]}/stream?${query}`);
      await stream.first('state');
      const { turns } = await ada.turns();
      const reply = await ada.turns({ answers: answersTo(turns, wait) });
      await stream.until(() => stream.all('state').length + stream.all('patch').length > 1);
      await ada.turns({ answers: answersTo(reply.turns, resign) });
      await stream.until(() =>
        JSON.stringify([stream.all('state'), stream.all('patch')]).includes('"resigned"'),
      );
      stream.close();
      const text = JSON.stringify([stream.events, turns, reply]);
      expect(leaksIn([{ url: 'the stream', text }], [...seeds, tournament.secret])).toEqual([]);
    },
  );

  it("keeps them out of a bot's input, its environment and what `starmaze bot` prints", async () => {
    const { inviteCode } = tournament.entries[2];
    const link = `${server.url}/#/tournaments/${tournament.id}?inviteCode=${inviteCode}`;
    const { code, output, errors } = await user.run('bot', link, '--', ...botWords('recording'));
    expect(code).toBe(0);
    expect(user.read('input')).toContain('"seedHidden":true');
    const text = user.read('input') + output + errors;
    const secrets = [...(await storedSeeds(tournament)), tournament.secret];
    expect(leaksIn([{ url: 'the bot', text }], secrets)).toEqual([]);
  });

  it('locks its games until the end, which opens everything', async () => {
    const url = `/v1/${path}/${own[0]}`;
    const hidden = { seed: 0, seedHidden: true };
    expect(await ada.ok('GET', url)).toMatchObject({ ...hidden, setup: hidden });
    await refusal(ada.get(`${url}/export`), 409, 'locked-until-end');
    await refusal(ada.post(`${url}/fork`), 409, 'locked-until-end');

    await organiser.ok('POST', `${tournament.url}/finish`);
    const anybody = new Client(server);
    const after = await anybody.ok('GET', `${url}?watchKey=${watchKey}`);
    expect(seeds).toEqual(
      expect.arrayContaining([String(after.seed), after.setup.seedKey.slice(0, 16)]),
    );
    expect(after.seedHidden).toBeUndefined();
    await anybody.get(`${url}/export?watchKey=${watchKey}`).expect(200);
    expect((await gamesOf(ada, tournament)).map(({ gameId }) => gameId)).toContain(theirs[0]);
  });
});

it.each(['while it runs', 'after its end'])(
  "shows a bot's thoughts to no rival in a round robin %s",
  async (time) => {
    const organiser = await register(server);
    const request = { ...SHORT_WARS, format: 'round-robin', bankSeconds: 1000 };
    const [tournament, ada, bob] = await startTournament(organiser, request, 'Ada', 'Bob');
    await ada.turns();
    const [turn] = (await bob.turns()).turns;
    await think(bob, turn, idle());
    const reply = await ada.turns({ answers: answersTo([turn], idle) });
    if (time === 'after its end') await organiser.ok('POST', `${tournament.url}/finish`);

    const ids = { galaxies: [turn.gameId], tournaments: [tournament.id], entryId: bob.entryId };
    const queries = { side: ['red', 'blue'], watchKey: [turn.game.watchKey] };
    const responses = [
      { url: 'the next turn', text: JSON.stringify(reply) },
      ...(await walkTools(ada, [turn.gameId])),
      ...(await walkRoutes(ada, ids, queries)),
    ];
    expect(responses.filter(({ url, ok }) => ok && url.includes('/debug')).length).toBeGreaterThan(
      2,
    );
    expect(leaksIn(responses, [THOUGHT])).toEqual([]);
    expect((await bob.get(`/v1/galaxies/${turn.gameId}/debug`)).text).toContain(THOUGHT);
  },
);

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
