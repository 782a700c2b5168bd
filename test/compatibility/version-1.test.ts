import { aid, build } from '../e2e/galaxy/orders.js';
import { importSave, LOCKSTEP, Seat } from '../e2e/galaxy/seat.js';
import { Client } from '../support/client.js';
import { TestServer } from '../support/server.js';
import { clearCorridor, gamesOf, playAll, startTournament } from '../support/tournaments.js';
import { entrantOf } from './entrants.js';
import { Release } from './release.js';

// Every expected value is what release 1.1 itself gave when it was sent these requests. A save's hash
// covers its rules version, its seed, its world, its journal and its last state.

const release = new Release('1.1');
const { tokens, tournaments } = release.json('database.json');
const stored = (name) => release.json(`games/${name}.json`);

const server = new TestServer();
const [ada, bob] = [tokens.ada, tokens.bob].map((token) => new Client(server, token));

beforeAll(async () => {
  server.database = await release.createDatabase();
  await server.start();
});
afterAll(() => server.dispose());

const hashOf = async (url, query = '') =>
  (await ada.ok('GET', `${url}/export${query}`)).hash.slice(0, 16);

/** A mine at the capital, and aid to a planet in a system where version 2 would halve it. */
function mineAndFarAid({ planets, you }) {
  const capital = planets.find(({ capitalOf }) => capitalOf === you);
  const isFar = ({ systemId }) => !planets.some((p) => p.systemId === systemId && p.owner === you);
  const target = planets.findLast((planet) => isFar(planet) && !planet.capitalOf);
  return [aid(target.id, 100), build(capital.id, 'mine')];
}

describe('a galaxy of version 1', () => {
  /** Runs cycles by turns of the two seats, and gives the galaxy as the first then sees it. */
  async function runTo(untilCycle, seats) {
    let galaxy = await seats[0].read();
    for (let turn = 0; galaxy.status !== 'finished' && galaxy.cycle < untilCycle; turn++) {
      await seats[turn % 2].advance({ untilCycle: Math.min(galaxy.cycle + 1000, untilCycle) });
      galaxy = await seats[0].read();
    }
    return galaxy;
  }

  /**
   * The first side gives its orders, and both then wait. A war that is still on is resigned.
   * The aided planet's loyalty is read early, since any rate of aid fills it in the end.
   */
  async function playOn(first, second, untilCycle) {
    const before = await first.read();
    const orders = mineAndFarAid(before);
    await first.give(orders, { skipRefused: true });
    const { planets } = await runTo(before.cycle + 20, [first, second]);
    const loyalty = planets.find(({ id }) => id === orders[0].planetId).loyalty.red;
    const { status } = await runTo(untilCycle, [first, second]);
    if (status !== 'finished') await second.post('/resign');
    const { cycle, winner, endReason } = await first.read();
    return `${loyalty}%, then ${cycle} ${winner} ${endReason} ${await hashOf(first.url)}`;
  }
  const seatsOf = ({ seats }) => [new Seat(ada, seats[0].state), new Seat(bob, seats[1].state)];

  it('goes on from the database as it did, with far aid in full and a draw at the last cycle', async () => {
    expect(await playOn(...seatsOf(stored('duel-under-way')), 20_000)).toEqual(
      '6.444444444444445%, then 20000 draw max-cycles f9bea86521927436',
    );
    expect(await playOn(...seatsOf(stored('sealed-in-turns')).reverse(), 200)).toEqual(
      '45.55555555555556%, then 200 blue resigned b53a26ed7539b7d2',
    );
  });

  it('goes on as it did in a fork', async () => {
    const ends = [];
    for (const name of ['computer-under-way', 'fog-under-way', 'real-time-paused']) {
      const source = new Seat(ada, stored(name).seats[0].state);
      const red = await source.fork({ opponent: { kind: 'player' }, clock: LOCKSTEP });
      ends.push(await playOn(red, await red.admit(bob), 2000));
    }
    expect(ends).toEqual([
      '51.02564102564103%, then 2000 red resigned abd277dfcb28852b',
      '20%, then 2000 red resigned 640facc28334c783',
      '51.02564102564103%, then 2000 red resigned 026955177871d393',
    ]);
  });

  it('goes on as it did from a save file of release 1.0', async () => {
    const red = await importSave(ada, new Release('1.0').text('saves/duel-under-way.json'));
    expect(await playOn(red, await red.admit(bob), 20_000)).toEqual(
      '6.444444444444445%, then 20000 draw max-cycles f9bea86521927436',
    );
  });
});

const wander = ({ game: { legalMoves, moveCount } }) => ({
  move: legalMoves[Math.floor(moveCount ** 2 / 7) % legalMoves.length],
});

it('has the same luck in the fork of a maze of version 1', async () => {
  const fork = await ada.create(`${stored('maze-resigned').url}/fork`);
  let game = fork;
  while (game.status === 'playing' && game.moveCount < 200) {
    ({ game } = await ada.ok('POST', `${fork.url}/moves`, wander({ game })));
  }
  expect([game.moveCount, await hashOf(fork.url)]).toEqual([200, '0331751e4191f3fe']);
});

describe('a tournament of version 1', () => {
  async function endsOf(tournament, path) {
    const ends = [];
    for (const { gameId, watchKey, winner } of await gamesOf(ada, tournament)) {
      ends.push(`${winner} ${await hashOf(`/v1/${path}/${gameId}`, `?watchKey=${watchKey}`)}`);
    }
    return ends;
  }
  const [mazes, wars] = tournaments;

  it('begins the rest of its mazes on the same seeds', async () => {
    const settings = { standings: 'named', secretShown: false, attempts: 1, hasStarted: true };
    expect(await ada.ok('GET', mazes.url)).toMatchObject({ ...settings, isOwner: true });
    await bob.create(`${mazes.url}/entries`, { inviteCode: mazes.unclaimedCode });
    for (const client of [ada, bob]) await playAll(entrantOf(client, mazes.url), clearCorridor);
    expect(await endsOf(mazes, 'maze-games')).toEqual([
      'player 0de5117c1606574a',
      'player 386c5dfb0ad79621',
      'player cbe377efcde4b25a',
      'player 28e14fda803b6f10',
      'player 90ff6a172f9c374b',
      'player c18b005efd5ec328',
    ]);
  });

  it('plays the rest of its wars on the same maps and by the same rules, with no partial credit', async () => {
    const opener = ({ at, game }) => ({ orders: at === 0 ? mineAndFarAid(game) : [] });
    await Promise.all([
      playAll(entrantOf(ada, wars.url), opener),
      playAll(entrantOf(bob, wars.url), () => ({ orders: [] })),
    ]);
    expect(await endsOf(wars, 'galaxies')).toEqual([
      'draw a0e660db0ff2b6ba',
      'draw e470056e7d6192d5',
      'draw 774857790267d9d7',
      'draw b121f14d8c8f0951',
    ]);

    const { items } = await ada.ok('GET', `${wars.url}/standings`);
    expect(items.map(({ rank, draws, outputShare }) => [rank, draws, outputShare])).toEqual([
      [1, 4, undefined],
      [1, 4, undefined],
    ]);
    expect(await ada.ok('GET', wars.url)).toMatchObject({ rulesVersion: 1 });
  });

  it('is reopened by a reset, if it had finished with every game played', async () => {
    const { items } = await ada.ok('GET', '/v1/tournaments');
    const { id, entries, secretShown } = items.find(({ setup }) => setup.maxMoves === 1);
    expect(secretShown).toBe(true);
    const url = `/v1/tournaments/${id}`;
    await ada.ok('POST', `${url}/entries/${entries[0].id}/reset`, { games: 'all' });
    expect(await ada.ok('GET', url)).toMatchObject({ status: 'running', gamesFinished: 0 });
  });

  it('makes the same boards, portals and ghosts from its secret', async () => {
    const request = {
      ...{ game: 'maze', secret: 'an old secret', seeds: 2, opponents: ['random'], maxMoves: 100 },
      ...{ roster: ['Cy'], settings: { startScreen: 5 } },
    };
    const [tournament, cy] = await startTournament(ada, request, 'Cy');
    // No stored tournament has generated boards, so a new one is given the old version.
    await server.database.query(
      `UPDATE tournaments SET "rulesVersion" = 1 WHERE id = '${tournament.id}'`,
    );
    await playAll(cy, wander);
    expect(await endsOf(tournament, 'maze-games')).toEqual([
      'ghosts 368e09f523be71d6',
      'ghosts 93d12035417fcc85',
    ]);
  });
});
