import { gameNamed } from '../../../src/engine/games.js';
import { faults, refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { startTournament } from '../../support/tournaments.js';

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
  return turn % 11 === 8 ? { move: 'left' } : { move };
}

function orders({ planets, you }, turn) {
  if (turn % 7 === 3) return { orders: 'none' };
  if (turn % 7 === 5) return { orders: [] };
  const { id: planetId } = planets.find(({ controller }) => controller === you);
  const build = { type: 'build', planetId, item: 'mine', count: 1 };
  return { orders: turn % 7 === 0 ? [build] : [build, { type: 'unknown' }] };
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
    const rules = items.length ? undefined : gameNamed(kind).contest.rules?.(game.rulesVersion);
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

const FOG = { game: 'galaxy', settings: { maxCycles: 700, visibility: 'fog' }, cyclesPerTurn: 25 };

it.each([
  ['a maze that is lost', { game: 'maze', opponents: ['pack'] }, 'blocked'],
  ['a maze that runs out of moves', { game: 'maze', maxMoves: 25 }, 'blocked'],
  ['a galaxy under fog', { ...FOG, opponents: ['hard'] }, 'invalid-request'],
])('gives the turns of %s as they were given', async (_, request, code) => {
  const [organiser, tournament, ada] = await start(request, 'Ada');
  await ada.playTurn(1);
  while (await ada.playTurn());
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

  // Ada ends her turn first, so that Bob's answer begins a new one for both.
  while (await ada.playTurn());
  const bobOrders = async (turnNumber) => {
    const [{ gameId, at, game }] = (await bob.entrant.turns({ limit: 0 })).turns;
    const answers = [{ gameId, at, ...orders(game, turnNumber) }];
    return (await bob.entrant.turns({ answers, limit: 0 })).results[0].refusals;
  };
  await bobOrders(5);
  const before = await pastTurns(ada.entrant, ada.url);
  expect(before.at(-1)).not.toHaveProperty('answer');
  expect(await bobOrders(0)).toEqual([]);
  expect(blanked(await pastTurns(ada.entrant, ada.url), VARYING)).toEqual(blanked(before, VARYING));
});

it('has no turns for a game outside a tournament', async () => {
  const ada = await register(server);
  const { url } = await ada.create('/v1/maze-games');
  await refusal(ada.get(`${url}/debug/turns`), 409, 'not-in-tournament');
  expect(await ada.ok('GET', `${url}/debug`)).toEqual({ items: [], nextFrom: null });
});
