import { gameNamed } from '../../../src/engine/games.js';
import { faults, refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { enter, gamesOf, startTournament } from '../../support/tournaments.js';

const server = useServer();

const VARYING = ['watchKey', 'createdAt', 'updatedAt', 'time', 'forfeitAt', 'msLeft', 'msLeftAt'];
/** Between two entrants, these show whether the rival had already ended its turn. */
const VARYING_IN_DUEL = [...VARYING, 'version', 'readyUntil'];

const blanked = (value, fields) =>
  JSON.parse(JSON.stringify(value), (key, each) => (fields.includes(key) ? typeof each : each));

function moves({ legalMoves, moveCount }, turn) {
  const move = legalMoves[(moveCount * 7 + (moveCount >> 2)) % legalMoves.length];
  if (turn % 11 === 3) return { move: 'sideways' };
  if (turn % 11 === 5) return { moves: [move, 'pass', 'up', 'up', 'up'] };
  if (turn % 11 === 6) return { moves: ['pass', 'pass'] };
  const blocked = ['up', 'down', 'left', 'right'].find((each) => !legalMoves.includes(each));
  return { move: turn % 11 === 1 ? (blocked ?? move) : move };
}

function orders({ planets, you }, turn) {
  if (turn % 7 === 3) return { orders: 'none' };
  if (turn % 7 === 5) return { orders: [] };
  const { id: planetId } = planets.find(({ controller }) => controller === you);
  const build = { type: 'build', planetId, item: 'mine' };
  if (turn % 7 === 0) return { orders: [build] };
  return { orders: [build, { type: 'unknown' }] };
}

/** Plays one game as `starmaze bot` would, and notes each line and answer. */
class Recorder {
  items = [];
  refusals = [];

  constructor(entrant, kind) {
    Object.assign(this, { entrant, kind });
  }

  /** @returns whether there was a turn */
  async playTurn(limit = 0) {
    const [turn] = (await this.entrant.turns({ limit })).turns;
    if (!turn) return false;
    const { gameId, at, game, reports, msLeft } = turn;
    const { items, refusals, kind } = this;
    const rules = items.length ? undefined : gameNamed(kind).contests[0].rules?.(game.rulesVersion);
    const answer = (kind === 'maze' ? moves : orders)(game, items.length);
    items.push({ at, line: { game, reports, refusals, msLeft, rules }, answer });
    const answers = [{ gameId, at, ...answer, log: 'thinking' }];
    [{ refusals: this.refusals }] = (await this.entrant.turns({ answers, limit: 0 })).results;
    this.url = `/v1/${kind === 'maze' ? 'maze-games' : 'galaxies'}/${gameId}/debug/turns`;
    this.side = game.you ?? 'player';
    return true;
  }
}

async function pastTurns(client, url) {
  const { items } = await client.ok('GET', url);
  return items.map((item) => ({ ...item, line: JSON.parse(item.line) }));
}

async function start(request, ...names) {
  const organiser = await register(server);
  const setup = { seeds: 1, secret: 's', turnTimeoutSeconds: 5, bankSeconds: 1000, ...request };
  const [tournament, ...entrants] = await startTournament(organiser, setup, ...names);
  return [organiser, tournament, ...entrants.map((each) => new Recorder(each, request.game))];
}

const CLASSIC = {
  game: 'maze',
  opponents: ['pack'],
  settings: { boardId: 'classic', startScreen: 4 },
};
const FOG = { game: 'galaxy', settings: { maxCycles: 700, visibility: 'fog' }, cyclesPerTurn: 25 };

it.each([
  ['a maze that is lost', { ...CLASSIC, maxMoves: 200 }, 'blocked', 'out-of-lives'],
  ['a maze that runs out of moves', { ...CLASSIC, maxMoves: 20 }, 'blocked', 'max-moves'],
  ['a galaxy under fog', { ...FOG, opponents: ['hard'] }, 'invalid-request', 'max-cycles'],
])('gives the turns of %s as they were given', async (_, request, code, endReason) => {
  const [organiser, tournament, ada] = await start(request, 'Ada');
  await ada.playTurn(1);
  while (await ada.playTurn());
  expect((await gamesOf(organiser, tournament))[0]).toMatchObject({ endReason });
  expect(JSON.stringify(ada.items)).toContain(`"code":"${code}"`);
  expect(JSON.stringify(ada.items)).toContain('"reports":[{');

  const given = blanked(ada.items, VARYING);
  const items = await pastTurns(ada.entrant, ada.url);
  expect(blanked(items, VARYING)).toEqual(given);
  expect(new Set(items.map(({ line }) => line.msLeft))).toEqual(new Set([1_005_000]));

  await organiser.ok('POST', `${tournament.url}/finish`);
  const { at: to } = given[9];
  const early = await pastTurns(organiser, `${ada.url}?to=${to}`);
  expect(blanked(early, VARYING)).toEqual(given.filter(({ at }) => at <= to));
});

it("gives two entrants their own turns, and none of the rival's sealed orders", async () => {
  const request = { ...FOG, format: 'round-robin' };
  const [organiser, , ada, bob] = await start(request, 'Ada', 'Bob');
  await ada.playTurn(1);
  await bob.playTurn(1);
  expect(bob.refusals).toEqual([]);
  const [{ game: sealed }] = (await ada.entrant.turns()).turns;
  const waiting = await pastTurns(ada.entrant, bob.url);
  expect(waiting).toEqual([{ at: 0, line: expect.anything() }]);
  expect(blanked(waiting[0].line.game, VARYING_IN_DUEL)).toEqual(blanked(sealed, VARYING_IN_DUEL));

  for (let round = 0; round < 12; round++) {
    await bob.playTurn(1);
    await ada.playTurn(1);
  }
  const turnsOf = async (client, query = '') =>
    blanked(await pastTurns(client, ada.url + query), VARYING_IN_DUEL);
  for (const { entrant, items, side } of [ada, bob]) {
    const own = await turnsOf(entrant);
    expect(items.length).toBeGreaterThan(10);
    expect(own.slice(0, items.length)).toEqual(blanked(items, VARYING_IN_DUEL));
    expect(await turnsOf(organiser, `?side=${side}`)).toEqual(own);
  }
  await refusal(ada.entrant.get(`${ada.url}?side=${bob.side}`), 403, 'organiser-only');
  expect(await faults(organiser.get(`${ada.url}?side=green`))).toEqual(['/side']);
});

it("keeps a rival's logs, turns and notes from an organiser who plays", async () => {
  const organiser = await register(server);
  const tournament = await organiser.create('/v1/tournaments', { ...FOG, format: 'round-robin' });
  const { url, inviteCode } = tournament;
  await organiser.create(`${url}/entries`, { inviteCode });
  const bob = await enter(server, tournament, inviteCode, 'Bob');
  await organiser.ok('POST', `${url}/start`);
  await organiser.ok('POST', `${url}/turns`, {});
  const [{ gameId, at, game }] = (await bob.turns()).turns;
  await bob.turns({ answers: [{ gameId, at, orders: [], log: 'my plan', note: 'my note' }] });

  const debug = `/v1/galaxies/${gameId}/debug`;
  expect((await bob.ok('GET', debug)).items).toHaveLength(1);
  expect((await organiser.ok('GET', debug)).items).toEqual([]);
  await refusal(organiser.get(`${debug}/turns?side=${game.you}`), 403, 'organiser-only');

  await organiser.ok('DELETE', `/v1/galaxies/${gameId}`);
  await refusal(organiser.get(debug), 404, 'game-not-found');
  await refusal(organiser.get(`${debug}/turns`), 404, 'game-not-found');
  const notesFor = async (client) => (await gamesOf(client, tournament)).map(({ note }) => note);
  expect(await notesFor(bob)).toContain('my note');
  expect((await notesFor(organiser)).join()).not.toContain('my note');
});

it('has no turns for a game outside a tournament', async () => {
  const ada = await register(server);
  const { url } = await ada.create('/v1/maze-games');
  await refusal(ada.get(`${url}/debug/turns`), 409, 'not-in-tournament');
  expect(await ada.ok('GET', `${url}/debug`)).toEqual({ items: [], nextFrom: null });
});
