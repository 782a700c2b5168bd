import { setTimeout } from 'node:timers/promises';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { answersTo, gamesOf, idle, playAll, resign } from '../../support/tournaments.js';
import { SHORT_WARS, standingsOf, startTournament } from '../../support/tournaments.js';

const ASKING_MS = 1000;
const server = useServer({}, { askingMs: ASKING_MS });
let organiser;

beforeAll(async () => (organiser = await register(server, 'Organiser')));

const roundRobin = (request, ...names) =>
  startTournament(organiser, { ...SHORT_WARS, format: 'round-robin', ...request }, ...names);

/** These end before anybody can finish a mine, so they are drawn whatever the computer does. */
const DRAWN_WARS = { settings: { systems: 2, maxCycles: 2 }, cyclesPerTurn: 1 };

describe('a galaxy gauntlet', () => {
  it('plays each seed from both sides, skips refused orders, and counts a stopped war as lost', async () => {
    const request = { ...SHORT_WARS, opponents: ['easy'] };
    const [tournament, ada] = await startTournament(organiser, request, 'Ada');
    const [red, blue] = (await ada.turns({ limit: 2 })).turns;
    expect([red.game.you, blue.game.you, red.game.visibility]).toEqual(['red', 'blue', 'sealed']);
    expect(blue.game.systems).toEqual(red.game.systems);

    const build = { type: 'build', planetId: 'p1', item: 'mine' };
    const orders = [{ ...build, planetId: 'nowhere' }, { type: 'dance' }, build, null];
    const reply = await ada.turns({ answers: [{ gameId: red.gameId, at: 0, orders }] });
    expect(reply.results[0].refusals).toMatchObject([
      { code: 'planet-not-found', index: 0 },
      { code: 'invalid-request', index: 1 },
      { code: 'invalid-request', index: 3 },
    ]);
    const [next] = reply.turns;
    expect(next.at).toBe(10);
    expect(next.reports.map(({ type }) => type)).toContain('build.completed');

    await ada.turns({ answers: answersTo([next], idle) });
    await organiser.ok('POST', `${tournament.url}/finish`);
    expect(await gamesOf(ada, tournament)).toMatchObject([
      {
        endReason: 'max-cycles',
        players: [
          { name: 'Ada', side: 'red' },
          { name: 'easy', builtIn: true },
        ],
      },
      { winner: 'red', endReason: 'stopped' },
    ]);
    const { Ada, ...others } = await standingsOf(ada, tournament);
    expect(Ada).toMatchObject({ played: 2, forfeits: 1, scoreLow: null });
    expect(others).toEqual({});
  });
});

describe('a round robin', () => {
  it('has every two entrants, and each with the built-in opponents, play every seed', async () => {
    const request = { ...DRAWN_WARS, seeds: 2, opponents: ['easy'] };
    const [tournament, ada, bob, cy] = await roundRobin(request, 'Ada', 'Bob', 'Cy');
    await Promise.all([playAll(ada, idle, 1), playAll(bob, idle, 3), playAll(cy, resign, 2)]);

    const games = await gamesOf(organiser, tournament);
    const describe = ({ seedIndex, players }) =>
      [seedIndex, ...players.map(({ name, side }) => `${name} ${side}`)].join();
    expect(new Set(games.map(describe)).size).toBe(24);
    const { items, comparisons } = await ada.ok('GET', `${tournament.url}/standings`);
    const drawer = { rank: 1, played: 12, wins: 4, draws: 8, score: 0.666667 };
    expect(items).toMatchObject([
      { ...drawer, name: 'Ada' },
      { ...drawer, name: 'Bob' },
      { ...drawer, name: 'easy', builtIn: true, entryId: null },
      { rank: 4, name: 'Cy', losses: 12, forfeits: 12, score: 0 },
    ]);
    const last = items[3];
    expect(last.ratingLow).toBeLessThan(last.rating);
    expect(last.scoreHigh).toBeGreaterThan(0);
    expect(comparisons.map(({ otherEntryId }) => otherEntryId)).toEqual([bob.entryId, cy.entryId]);
  });

  it('begins a game only while both entrants are asking', async () => {
    const [, ada, bob] = await roundRobin({}, 'Ada', 'Bob');
    expect(await ada.turns()).toMatchObject({ underWay: [], remaining: 2 });
    await setTimeout(ASKING_MS * 1.2);
    const waiting = bob.turns({ waitSeconds: 30 });
    // An open call goes on counting as asking, and Ada's last one has ceased to.
    expect(await Promise.race([waiting, setTimeout(ASKING_MS * 1.2)])).toBeUndefined();
    const { turns } = await ada.turns({ limit: 2 });
    expect(turns).toHaveLength(1);
    expect((await waiting).turns).toMatchObject([{ gameId: turns[0].gameId }]);

    const answers = answersTo(turns, idle);
    expect(await ada.turns({ answers })).toMatchObject({ turns: [], underWay: [turns[0].gameId] });
    const repeat = await ada.turns({ answers });
    expect(repeat.results[0].refusals).toMatchObject([{ code: 'wrong-moment' }]);
  });

  it('gives a game to the entrant whose rival falls silent', async () => {
    const request = { turnTimeoutSeconds: 1, bankSeconds: 1 };
    const [tournament, ada, silent] = await roundRobin(request, 'Ada', 'Silent');
    await silent.turns({ limit: 2 });
    await playAll(ada, idle, 2);
    expect(await standingsOf(ada, tournament)).toMatchObject({
      Ada: { wins: 2, forfeits: 0 },
      Silent: { losses: 2, forfeits: 2, meanTurnMs: 2000 },
    });
  });

  it('gives each its share of output to the last cycle, in JSON and in the CSV', async () => {
    const [tournament, miner, quitter] = await roundRobin({}, 'Miner', 'Quitter');
    const mine = ({ at, game: { planets, you } }) => {
      const planetId = planets.find(({ capitalOf }) => capitalOf === you).id;
      return { orders: at === 0 ? [{ type: 'build', planetId, item: 'mine' }] : [] };
    };
    const quitAsRed = ({ at, game }) => (at === 10 && game.you === 'red' ? resign() : idle());
    await Promise.all([playAll(miner, mine), playAll(quitter, quitAsRed)]);

    // The mine takes 10 cycles. Then it is 1,100 against 1,000 in one war, and the other is over.
    const share = (0.5 + 1100 / 2100 + 0.5 + 1) / 4;
    const { Miner, Quitter } = await standingsOf(miner, tournament);
    expect(Miner).toMatchObject({ wins: 2, outputShareLow: null, outputShareHigh: null });
    expect(Miner.outputShare).toBeCloseTo(share, 6);
    expect(Quitter.outputShare).toBeCloseTo(1 - share, 6);
    const { text } = await miner.get(`${tournament.url}/standings`).set('Accept', 'text/csv');
    expect(text).toContain(',entryId,outputShare,outputShareLow,outputShareHigh\r\n');
    expect(text).toContain(`,${miner.entryId},0.630952,,\r\n`);
  });

  it('leaves out the unfinished games of two entrants who were both asking', async () => {
    const [tournament, ada, bob] = await roundRobin({}, 'Ada', 'Bob');
    await ada.turns();
    await bob.turns();
    await organiser.ok('POST', `${tournament.url}/finish`);
    const level = { rank: 1, wins: 0, draws: 0, losses: 0, rating: 1500, ratingLow: null };
    expect(await standingsOf(ada, tournament)).toMatchObject({ Ada: level, Bob: level });
  });

  it("drops a removed entry's games, and finishes if no others remain", async () => {
    const [tournament, ada, bob, cy] = await roundRobin({}, 'Ada', 'Bob', 'Cy');
    await ada.turns({ limit: 2 });
    const { turns } = await bob.turns({ limit: 2 });
    await bob.turns({ answers: answersTo(turns, resign) });
    await ada.turns({ answers: answersTo(turns, idle) });
    const [playing] = (await cy.turns()).turns;

    await organiser.delete(`${tournament.url}/entries/${cy.entryId}`).expect(204);
    await cy.get(tournament.url).expect(404);
    await ada.get(`/v1/galaxies/${playing.gameId}`).expect(404);
    const done = { status: 'finished', gamesTotal: 2, gamesFinished: 2 };
    expect(await ada.ok('GET', tournament.url)).toMatchObject(done);
    expect(Object.values(await standingsOf(ada, tournament))).toMatchObject([
      { name: 'Ada', played: 2, score: 1, against: [{ name: 'Bob', played: 2, score: 1 }] },
      { name: 'Bob' },
    ]);
  });
});
