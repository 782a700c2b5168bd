import { setTimeout } from 'node:timers/promises';
import { refusal, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { gamesOf, SHORT_WARS, standingsOf, startTournament } from '../../support/tournaments.js';

const server = useServer();
let organiser, tournament, ada, bob, gameId, url;

beforeAll(async () => (organiser = await register(server, 'Organiser')));

/** Begins the first game between Ada and Bob, and shows each their turn. */
async function begin(request = {}) {
  const setup = { ...SHORT_WARS, format: 'round-robin', turnTimeoutSeconds: 600, ...request };
  [tournament, ada, bob] = await startTournament(organiser, setup, 'Ada', 'Bob');
  await ada.turns();
  [{ gameId }] = (await bob.turns()).turns;
  url = `/v1/galaxies/${gameId}`;
  await ada.turns({ limit: 0 });
}

const answer = (entrant, fields) =>
  entrant.turns({ answers: [{ gameId, at: 0, ...fields }], limit: 0 });
const resign = (entrant, note) => answer(entrant, { resign: true, note });

const listed = async () =>
  (await gamesOf(organiser, tournament)).find((game) => game.gameId === gameId);

async function ending() {
  const { status, endReason, players } = await listed();
  const results = Object.fromEntries(players.map(({ name, result }) => [name, result]));
  return status === 'finished' && { endReason, ...results };
}

const endsAs = (expected) => eventually(async () => expect(await ending()).toEqual(expected));

const BOB_WINS = { endReason: 'resigned', Ada: 'loss', Bob: 'win' };
const BOTH_LOSE = { endReason: 'resigned', Ada: 'loss', Bob: 'loss' };

describe('a resignation while the rival is on turn', () => {
  it.each(['open', 'sealed', 'fog'])('is hidden from the rival in %s play', async (visibility) => {
    await begin({ settings: { ...SHORT_WARS.settings, visibility } });
    const seenByBob = async () => [
      await bob.ok('GET', url),
      (await bob.get(url)).headers.etag,
      await bob.ok('GET', `${url}/reports`),
      await bob.ok('GET', `/v1/galaxies?tournamentId=${tournament.id}`),
      await gamesOf(bob, tournament),
    ];
    const before = await seenByBob();
    await resign(ada, 'crashed');
    expect(await seenByBob()).toEqual(before);
  });

  it.each([
    ['an answer', () => answer(bob, { orders: [] })],
    ['an advance', () => bob.ok('POST', `${url}/advance`, {})],
    ['a list of orders', () => bob.ok('POST', `${url}/orders`, { orders: [], advance: 1 })],
  ])('takes effect when the rival ends the turn with %s', async (_, endTurn) => {
    await begin();
    await resign(ada);
    expect(await ending()).toBe(false);
    await endTurn();
    expect(await ending()).toEqual(BOB_WINS);
    expect(await bob.ok('GET', url)).toMatchObject({ status: 'finished', cycle: 0 });
  });

  it('cannot be taken back or changed, even after a restart', async () => {
    await begin();
    const reply = await resign(ada, 'crashed');
    expect(reply).toMatchObject({ results: [{ refusals: [] }], turns: [], underWay: [gameId] });
    await server.restart('SIGKILL');

    for (const fields of [{ orders: [] }, { resign: true }]) {
      expect(await answer(ada, { ...fields, note: 'mended' })).toMatchObject({
        results: [{ refusals: [{ code: 'game-over' }] }],
        turns: [],
      });
    }
    const orders = [{ type: 'build', planetId: 'p1', item: 'mine' }];
    await refusal(ada.post(`${url}/orders`, { orders }), 409, 'game-over');
    await refusal(ada.post(`${url}/advance`, {}), 409, 'game-over');
    await ada.ok('POST', `${url}/resign`);
    await ada.delete(url).expect(204);
    expect(await ending()).toBe(false);

    await answer(bob, { orders: [] });
    expect(await ending()).toEqual(BOB_WINS);
    expect((await listed()).note).toBe('crashed');
  });

  it('is a forfeit if the tournament ends meanwhile', async () => {
    await begin();
    await resign(ada);
    await organiser.ok('POST', `${tournament.url}/finish`);
    expect(await ending()).toEqual(BOB_WINS);
    expect(await standingsOf(organiser, tournament)).toMatchObject({
      Ada: { losses: 1, forfeits: 1 },
      Bob: { wins: 1, forfeits: 0 },
    });
  });
});

describe('a resignation ends the game at once', () => {
  it.each([
    ['the rival', () => bob],
    ['the resigner', () => ada],
  ])('if %s has ended the turn', async (_, first) => {
    await begin();
    await answer(first(), { orders: [] });
    await resign(ada);
    expect(await ending()).toEqual(BOB_WINS);
  });

  it("by the game's own route", async () => {
    await begin();
    expect(await ada.ok('POST', `${url}/resign`)).toMatchObject({ status: 'finished' });
    expect(await ending()).toEqual(BOB_WINS);
  });
});

describe('two failures in one turn', () => {
  it('are a loss and a forfeit for each, in a game that can be exported and imported', async () => {
    await begin();
    await resign(ada, 'first');
    await resign(bob, 'second');
    expect(await ending()).toEqual(BOTH_LOSE);
    const players = [{ note: 'first' }, { note: 'second' }];
    expect(await listed()).toMatchObject({ winner: 'draw', note: 'first\n\nsecond', players });
    const lost = { wins: 0, draws: 0, losses: 1, forfeits: 1 };
    expect(await standingsOf(organiser, tournament)).toMatchObject({ Ada: lost, Bob: lost });
    const { items } = await ada.ok('GET', `${url}/reports`);
    expect(items.at(-1).text).toBe('Nobody has won the war: both sides forfeited.');
    const { text } = await ada.get(url).set('Accept', 'text/plain');
    expect(text).toContain('Forfeited by both');

    await organiser.ok('POST', `${tournament.url}/finish`);
    const copy = await ada.create('/v1/galaxies/import', await ada.ok('GET', `${url}/export`));
    expect(copy).toMatchObject({ status: 'finished', winner: 'draw', endReason: 'resigned' });
  });

  it("count the second even if it comes by the game's own route", async () => {
    await begin();
    await resign(ada);
    await bob.ok('POST', `${url}/resign`);
    expect(await ending()).toEqual(BOTH_LOSE);
  });

  it('may be a resignation and then a spent clock', async () => {
    await begin({ turnTimeoutSeconds: 2, bankSeconds: 0 });
    await resign(ada);
    await endsAs(BOTH_LOSE);
  });
});

describe('a clock that runs out while the rival has time left', () => {
  // Each test has a game of its own, and the three games wait for their clocks together.
  const games = [];
  const enter = (game) => ({ tournament, ada, bob, gameId, url } = game);

  // Ada spends most of her bank in the first turn, so in the second she runs out 6 s before Bob.
  beforeAll(async () => {
    while (games.length < 3) {
      await begin({ turnTimeoutSeconds: 0.05, bankSeconds: 10 });
      await answer(bob, { orders: [] });
      games.push({ tournament, ada, bob, gameId, url, spent: setTimeout(6000) });
    }
    for (const game of games) {
      enter(game);
      await game.spent;
      await answer(ada, { orders: [] });
      await bob.turns({ limit: 0 });
    }
  });
  beforeEach(async () => {
    enter(games.shift());
    await eventually(async () => expect((await ada.turns({ limit: 0 })).turns).toEqual([]));
  });

  it('loses once the rival has ended the turn, whatever it answers meanwhile', async () => {
    await answer(ada, { at: 10, orders: [] });
    expect(await ending()).toBe(false);
    await answer(bob, { at: 10, orders: [] });
    expect(await ending()).toEqual({ ...BOB_WINS, endReason: 'timeout' });
    expect(await bob.ok('GET', url)).toMatchObject({ cycle: 10 });
  });

  it('gives no win if the rival resigns', async () => {
    await answer(bob, { at: 10, resign: true });
    expect(await ending()).toEqual(BOTH_LOSE);
  });

  // This comes last, since Bob's clock runs out in the other games too.
  it("gives no win if the rival's runs out too", async () => {
    await endsAs({ ...BOTH_LOSE, endReason: 'timeout' });
  });
});
