import { importSave, LOCKSTEP } from '../e2e/galaxy/seat.js';
import { Client } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { TestServer } from '../support/server.js';
import { gamesOf, playAll } from '../support/tournaments.js';
import { entrantOf, ROLES } from './entrants.js';
import { factsOf, forecastOf, itemsOf, playOf } from './responses.js';
import { Release } from './release.js';

// Responses are compared by `toMatchObject`, which lets a later release add fields at any depth.

describe.each(Release.all())('what release $version saved', (release) => {
  const { tokens, reads, receipts, stagesWon, tournaments = [] } = release.json('database.json');
  const { games } = release;
  const saved = games.filter(({ save }) => save);
  const { schemas } = release.openapi.components;
  const known = (report) => schemas[report].properties.type['x-known-values'];
  const ofKnownTypes = (reports) =>
    reports.filter(({ type }) => known('GalaxyReport').includes(type));

  const server = new TestServer();
  const as = (player) => new Client(server, tokens[player]);

  beforeAll(async () => {
    server.database = await release.createDatabase();
    // Idempotency records expire after a day, so their times are reset.
    await server.database.query(`UPDATE receipts SET "createdAt" = ${Date.now()}`);
    await server.start();
  });
  afterAll(() => server.dispose());

  async function expectPast(client, url, { past, turns }) {
    for (const [at, play] of Object.entries(past)) {
      expect(await client.ok('GET', `${url}?at=${at}`)).toMatchObject(play);
    }
    if (turns) expect(await itemsOf(client, `${url}/turns`)).toMatchObject(turns);
  }

  async function expectToPlayOn(clients, url, { forecast }) {
    const [client] = clients;
    const before = await client.ok('GET', url);
    if (!forecast) {
      const { game } = before.toMove?.length
        ? await client.ok('POST', `${url}/ghosts`, { ghosts: before.toMove.map(() => 'up') })
        : await client.ok('POST', `${url}/moves`, { move: 'pass' });
      expect(game.moveCount).toBe(before.moveCount + 1);
      return;
    }
    const { galaxy, reports } = await forecastOf(client, url);
    expect({ galaxy, reports: ofKnownTypes(reports) }).toMatchObject(forecast);

    if (before.clock.mode === 'realtime') await client.ok('POST', `${url}/resume`);
    else for (const each of clients) await each.ok('POST', `${url}/advance`, { cycles: 20 });
    await eventually(async () =>
      expect((await client.ok('GET', url)).cycle).toBeGreaterThan(before.cycle),
    );
    await client.ok('POST', `${url}/resign`);
  }

  describe('covers', () => {
    it.each([
      ['maze', 'MazeSave', 'MazeReport'],
      ['galaxy', 'GalaxySave', 'GalaxyReport'],
    ])(
      'every command and report of a %s, in games finished and under way',
      (kind, save, report) => {
        const ofKind = saved.filter((game) => JSON.parse(game.save).kind === kind);
        const typesIn = (pick) => new Set(ofKind.flatMap(pick).map(({ type }) => type));
        const commands = Object.keys(schemas[save].properties.journal.items.discriminator.mapping);

        expect(typesIn((game) => JSON.parse(game.save).journal)).toEqual(new Set(commands));
        expect(typesIn((game) => game.seats.flatMap(({ feed }) => feed))).toEqual(
          new Set(known(report)),
        );
        expect(new Set(ofKind.map(({ isOver }) => isOver))).toEqual(new Set([true, false]));
      },
    );

    it('every table', async () => {
      const file = release.openFile();
      for (const { name } of await file.query(
        "SELECT name FROM sqlite_schema WHERE type = 'table'",
      ))
        expect([name, await file.query(`SELECT 1 FROM ${name} LIMIT 1`)]).not.toEqual([name, []]);
      await file.drop();
    });

    it('snapshots of both games', async () => {
      const sql = 'SELECT DISTINCT kind FROM games JOIN snapshots ON "gameId" = id ORDER BY kind';
      expect(await server.database.query(sql)).toEqual([{ kind: 'galaxy' }, { kind: 'maze' }]);
    });
  });

  describe('in its database', () => {
    it('still accepts its tokens and keys, with its players, boards and lists', async () => {
      for (const { player, url, body } of reads)
        expect(await as(player).ok('GET', url)).toMatchObject(body);
    });

    it('keeps the progress of a campaign', async () => {
      const { stages } = await as('ada').ok('GET', '/v1/campaign');
      expect(stages.filter(({ won }) => won).map(({ id }) => id)).toEqual(stagesWon);
    });

    // The checks of the games' versions below show that the repeats had no second effect.
    it.each(receipts)(
      'knows a repeat of the request $key',
      async ({ player, url, request, key, status, outcome }) => {
        const repeat = as(player).post(url, request).set('Idempotency-Key', key);
        expect((await repeat.expect(status)).body).toMatchObject(outcome);
      },
    );

    it.each(games)('has $name as it was, and plays on or forks', async (game) => {
      const { url, seats } = game;
      for (const { player, state, feed } of seats) {
        expect(await as(player).ok('GET', url)).toMatchObject(state);
        expect(await itemsOf(as(player), `${url}/reports`)).toMatchObject(feed);
      }
      const clients = seats.map(({ player }) => as(player));
      await expectPast(clients[0], url, game);
      if (!game.isOver) await expectToPlayOn(clients, url, game);

      // What this release adds to the journal must fit what the old one wrote.
      const save = await clients[0].ok('GET', `${url}/export`);
      await clients[0].create(url.replace(/[^/]+$/, 'import'), save);
      const [at, play] = Object.entries(game.past).at(-1);
      const fork = await clients[0].create(`${url}/fork`, { at: Number(at) });
      // The past of a finished game shows everything, but its fork is under fog again.
      const seen = () => clients[0].ok('GET', `${url}?at=${at}&seenBy=${fork.you}`);
      // Built-in ghosts that have taken over from a bot play on at once.
      const isHandedOver = seats[0].state.players?.some(({ gaveUp }) => gaveUp);
      const start = isHandedOver ? await clients[0].ok('GET', `${fork.url}?at=${at}`) : fork;
      expect(start).toMatchObject(fork.visibility === 'fog' ? playOf(await seen()) : play);
    });
  });

  describe('in its tournaments', () => {
    for (const { name, url, game, waiting, results, unclaimedCode } of tournaments) {
      it(`has ${name} as they were, and plays them to the end`, async () => {
        const organiser = as('ada');
        const entrant = (player) => entrantOf(as(player), url);
        for (const [player, reply] of Object.entries(waiting)) {
          expect(await entrant(player).turns({ limit: 0 })).toMatchObject(reply);
        }
        if (unclaimedCode) await as('bob').create(`${url}/entries`, { inviteCode: unclaimedCode });
        const players = [...Object.keys(waiting), ...(unclaimedCode ? ['bob'] : [])];
        const { bot, endReason } = ROLES[game];
        await Promise.all(players.map((player) => playAll(entrant(player), bot)));

        const { status, gamesTotal, attempts } = await organiser.ok('GET', url);
        const played = (await gamesOf(organiser, { url })).filter(({ counts }) => counts);
        expect(status).toBe(attempts > 1 ? 'running' : 'finished');
        expect(played.map((each) => each.endReason)).toEqual(Array(gamesTotal).fill(endReason));
        for (const result of results) {
          const query = `&gameId=${result.gameId}`;
          expect(await gamesOf(organiser, { url }, query)).toMatchObject([result]);
        }

        // The two wars on one map have one seed, whichever release began them.
        if (game !== 'galaxy') return;
        const rounds = new Set();
        for (const { seedIndex, gameId, watchKey } of played) {
          const { seed } = await organiser.ok('GET', `/v1/galaxies/${gameId}?watchKey=${watchKey}`);
          rounds.add(`${seedIndex} ${seed}`);
        }
        expect(rounds.size).toBe(new Set(played.map(({ seedIndex }) => seedIndex)).size);
      });
    }
  });

  describe('in its save files', () => {
    it.each(saved)('$name is replayed to the same state, and plays on', async (game) => {
      const clients = [as('ada')];
      const copy = await clients[0].create(game.url.replace(/[^/]+$/, 'import'), game.save);
      expect(copy).toMatchObject(playOf(game.seats[0].state));
      await expectPast(clients[0], copy.url, game);
      if (game.isOver) return;

      if (copy.inviteCode) {
        clients.push(as('bob'));
        await clients[1].ok('POST', `${copy.url}/join`, { inviteCode: copy.inviteCode });
      }
      await expectToPlayOn(clients, copy.url, game);
    });

    const duels = saved.filter(
      ({ seats }) => seats.length === 2 && seats[0].state.endReason !== 'timeout',
    );

    it.each(duels)(
      '$name gives both sides the same reports when its orders are given again',
      async ({ save, seats }) => {
        const red = await (await importSave(as('ada'), save)).fork({ at: 0, clock: LOCKSTEP });
        const table = { red, blue: await red.admit(as('bob')) };
        let cycle = 0;
        const runTo = async (at) => {
          while (cycle < at) {
            const untilCycle = (cycle = Math.min(at, cycle + 1000));
            for (const seat of Object.values(table)) await seat.advance({ untilCycle });
          }
        };
        const { journal, at: end } = JSON.parse(save);
        for (const { at, side, ...order } of journal) {
          await runTo(at);
          await (order.type === 'resign' ? table[side].post('/resign') : table[side].give([order]));
        }
        await runTo(end);

        for (const { state, feed } of seats) {
          expect(await table[state.you].read()).toMatchObject(playOf(state));
          expect(ofKnownTypes(await table[state.you].feed())).toMatchObject(factsOf(feed));
        }
      },
    );
  });
});
