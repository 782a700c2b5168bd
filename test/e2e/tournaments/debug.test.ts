import { MAX_KIND_BYTES, MAX_LOG_LENGTH } from '../../../src/contest/debug/debug-parts.js';
import { faults, refusal, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { answersTo, enter, resign, startTournament } from '../../support/tournaments.js';
import { allDebug, DEBUG_GAMES, startGame } from './debug-games.js';

const server = useServer();

const rowsOf = async ({ id }) =>
  Number(
    (
      await server.database.query(`SELECT count(*) AS n FROM debug_parts WHERE "gameId" = '${id}'`)
    )[0].n,
  );

describe.each(DEBUG_GAMES)("a $game bot's logs and drawings", (kind) => {
  const { side, wait, unreadable, step } = kind;
  let organiser, tournament, ada, game, answer;
  beforeEach(
    async () => ({ organiser, tournament, ada, game, answer } = await startGame(server, kind)),
  );

  it('are paged by moment, for their owner and the organiser', async () => {
    const debug = { text: 'plan', marks: [[1, 2]], lines: [{ from: 'p1', to: { x: 3, y: 4 } }] };
    expect(await answer({ ...wait, log: 'first', debug })).toEqual({ refusals: [] });
    await answer(wait);
    await answer({ ...wait, log: 'third' });
    await answer({ ...wait, debug: { text: 'fourth' } });
    const drawn = {
      text: 'plan',
      marks: [{ x: 1, y: 2 }],
      lines: [{ from: { planetId: 'p1' }, to: { x: 3, y: 4 } }],
    };
    const items = [
      { at: 0, side, log: 'first', debug: drawn },
      { at: 2 * step, side, log: 'third' },
      { at: 3 * step, side, debug: { text: 'fourth' } },
    ];
    for (const client of [ada, organiser]) {
      const page = (query) => client.ok('GET', `${game.url}/debug?${query}`);
      expect(await page('')).toEqual({ items, nextFrom: null });
      expect(await page('limit=2')).toEqual({ items: items.slice(0, 2), nextFrom: 3 * step });
      expect(await page('from=1&limit=2')).toEqual({ items: items.slice(1), nextFrom: null });
      expect(await page(`from=${2 ** 40}`)).toEqual({ items: [], nextFrom: null });
    }
    expect(await faults(ada.get(`${game.url}/debug?limit=501`))).toEqual(['/limit']);
    const otherKind = DEBUG_GAMES.find((other) => other !== kind);
    await refusal(ada.get(`${otherKind.path}/${game.id}/debug`), 404, 'game-not-found');
  });

  it('are merged with the refusals of one moment, and change no version', async () => {
    const first = await answer({ ...unreadable, log: 'one', debug: { text: 'old' } });
    const second = await answer({ log: 'two', debug: { text: 'new' } });
    expect(await answer({ log: 'three', note: null })).toEqual({ refusals: [] });
    expect(await ada.ok('GET', game.url)).toMatchObject({ version: game.version });
    await answer({ ...wait, log: 'four' });
    const refusals = [...first.refusals, ...second.refusals];
    expect(refusals.map(({ code }) => code)).toEqual(['invalid-request', 'invalid-request']);
    expect(await allDebug(ada, game)).toEqual([
      { at: 0, side, log: 'one\ntwo\nthree\nfour', debug: { text: 'new' }, refusals },
    ]);
  });

  it('take no row if there are none, or if the answer is to another moment', async () => {
    await answer({ ...wait, log: '', debug: null });
    for (const sent of [wait, unreadable, {}]) {
      const { refusals } = await answer({ ...sent, at: 5000, log: 'early' });
      expect(refusals).toHaveLength(1);
    }
    expect(await rowsOf(game)).toBe(0);
  });

  it('are stored once if a request is repeated', async () => {
    const send = async (...answers) => {
      const body = { answers: answers.map((each) => ({ gameId: game.id, ...each })), limit: 0 };
      await ada.turns(body);
      await ada.turns(body);
    };
    await send({ ...wait, at: 0, log: 'played' });
    await send({ resign: true, at: step, log: 'gave up' }, { at: step, log: 'exited' });
    expect(await allDebug(ada, game)).toEqual([
      { at: 0, side, log: 'played' },
      { at: step, side, log: 'gave up\nexited' },
    ]);
  });

  it('are kept if they come after the end', async () => {
    await answer(wait);
    await organiser.ok('POST', `${tournament.url}/finish`);
    const { refusals } = await answer({ ...wait, log: 'Traceback' });
    expect(refusals).toMatchObject([{ code: 'game-over' }]);
    expect(await answer({ at: 0, log: 'bye' })).toEqual({ refusals: [] });
    expect(await allDebug(ada, game)).toEqual([
      { at: 0, side, log: 'bye' },
      { at: step, side, log: 'Traceback' },
    ]);
  });

  it('keep NUL, lone surrogates and markup as they are', async () => {
    const text = "\0 \ud800 \udc00 \u2028 \x1b[2J <b>'; DROP TABLE games; -- \\u0000 é😀";
    await answer({ ...wait, log: text, debug: { text } });
    expect(await allDebug(ada, game)).toEqual([{ at: 0, side, log: text, debug: { text } }]);
  });

  it('cost no move if a drawing is malformed, whatever its shape', async () => {
    const malformed = [
      ...['text', '{"drawing":{"text":"x"}}', 0, false, [], { constructor: 1 }],
      { marks: [{ x: 1, y: 1, color: 'url(x)' }] },
      { marks: Array(12_000).fill([1, 1]) },
      { text: JSON.parse('['.repeat(50) + ']'.repeat(50)) },
      Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`f${index}`, 1])),
    ];
    for (const debug of malformed) {
      const warnings = [expect.stringMatching(/^debug/)];
      expect(await answer({ ...wait, debug })).toEqual({ refusals: [], warnings });
    }
    expect(game.at).toBe(malformed.length * step);
    expect(await rowsOf(game)).toBe(0);
  });

  it("are cut to a turn's last characters, and to a game's latest turns", async () => {
    const turns = MAX_KIND_BYTES / MAX_LOG_LENGTH + 5;
    await answer({ ...wait, debug: { text: 'stays' } });
    for (let turn = 0; turn < turns; turn++) {
      await answer({ ...wait, log: `${'x'.repeat(2 * MAX_LOG_LENGTH)} ${turn}` });
    }
    const [first, ...logs] = await allDebug(ada, game);
    expect(first).toEqual({ at: 0, side, debug: { text: 'stays' } });
    expect(logs).toHaveLength(MAX_KIND_BYTES / MAX_LOG_LENGTH - 1);
    expect(new Set(logs.map(({ log }) => log.length))).toEqual(new Set([MAX_LOG_LENGTH]));
    expect(logs.at(-1).log).toMatch(new RegExp(`^…x+ ${turns - 1}$`));

    const [{ bytes }] = await server.database.query(
      `SELECT sum(bytes) AS bytes FROM storage WHERE "playerId" = '${ada.id}'`,
    );
    expect(Math.abs(bytes - MAX_KIND_BYTES)).toBeLessThan(2 * MAX_LOG_LENGTH);
  });

  it('are hidden from a player who takes the entry over', async () => {
    await answer({ ...unreadable, log: "Ada's" });
    await answer(wait);
    const entry = `${tournament.url}/entries/${ada.entryId}`;
    const { inviteCode } = await organiser.ok('POST', `${entry}/invite`);
    const heir = await enter(server, tournament, inviteCode, 'Heir');
    await heir.turns({ answers: [{ gameId: game.id, at: step, ...wait, log: "The heir's" }] });
    expect(await allDebug(heir, game)).toEqual([{ at: step, side, log: "The heir's" }]);
    expect((await heir.get(`${game.url}/debug/turns`)).text).not.toContain('invalid-request');
    expect((await allDebug(organiser, game)).map(({ log }) => log)).toEqual([
      "Ada's",
      "The heir's",
    ]);
    await refusal(ada.get(`${game.url}/debug`), 404, 'game-not-found');
  });

  it.each([
    ['their owner deletes the game', () => ada.delete(game.url)],
    ['the entry is removed', () => organiser.delete(`${tournament.url}/entries/${ada.entryId}`)],
    ['the tournament is deleted', () => organiser.delete(tournament.url)],
  ])('are deleted, and no longer counted, when %s', async (_, remove) => {
    const counted = () =>
      server.database.query(`SELECT item FROM storage WHERE "playerId" = '${ada.id}'`);
    await answer({ ...wait, log: 'x'.repeat(MAX_LOG_LENGTH) });
    expect([await rowsOf(game), (await counted()).length]).toEqual([1, 1]);
    await remove().expect(204);
    expect(await counted()).toEqual([]);
    await eventually(async () => expect(await rowsOf(game)).toBe(0));
  });
});

it('takes the drawings of many games in one request', async () => {
  const request = { game: 'maze', seeds: 10, bankSeconds: 1000 };
  const [, ada] = await startTournament(await register(server), request, 'Ada');
  const { turns } = await ada.turns({ limit: 12 });
  const debug = { marks: Array(1000).fill({ x: 1, y: 1 }) };
  const answers = answersTo(turns, () => ({ ...resign(), debug }));
  const { results } = await ada.turns({ answers, limit: 0 });
  expect(results).toEqual(turns.map(({ gameId }) => ({ gameId, refusals: [] })));
  expect(results).toHaveLength(12);
  const url = `/v1/maze-games/${turns[11].gameId}`;
  expect(await allDebug(ada, { url })).toEqual([{ at: 0, side: 'player', debug }]);
});

it('plays an answer whose log the database refuses', async () => {
  const [maze] = DEBUG_GAMES;
  const { game, answer } = await startGame(server, maze);
  await server.database.query('ALTER TABLE debug_parts RENAME TO away');
  const result = await answer({ ...maze.wait, log: 'lost' }).finally(() =>
    server.database.query('ALTER TABLE away RENAME TO debug_parts'),
  );
  expect(result).toEqual({ refusals: [], warnings: [expect.stringContaining('could not store')] });
  expect(game.at).toBe(1);
});
