import { setTimeout } from 'node:timers/promises';
import { Client, refusal, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { answersTo, clearCorridor, corridors, enter, gamesOf } from '../../support/tournaments.js';
import { playAll, resign, standingsOf, startTournament } from '../../support/tournaments.js';

const server = useServer({ MAX_GAMES: 1 });
let organiser;

beforeAll(async () => (organiser = await register(server, 'Organiser')));

const start = async (request, ...names) =>
  startTournament(organiser, await corridors(organiser, request), ...names);
const codes = ({ results }) => results.map(({ refusals }) => refusals.map(({ code }) => code));

describe('a maze gauntlet', () => {
  it('is played to its end, and ranks its entrants', async () => {
    const request = { seeds: 3, opponents: ['random', 'pack'] };
    const [tournament, ada, bob, cy] = await start(request, 'Ada', 'Bob', 'Cy');
    expect(await playAll(ada, clearCorridor)).toMatchObject({ status: 'running', turns: [] });
    await playAll(bob, (turn) => (turn.at === 0 ? { move: 'left' } : resign()));
    expect((await playAll(cy, clearCorridor, 1)).status).toBe('finished');

    const { items, comparisons } = await ada.ok('GET', `${tournament.url}/standings`);
    expect(items).toMatchObject([
      { rank: 1, name: 'Ada', score: 120, played: 6, remaining: 0, wins: 6, forfeits: 0 },
      { rank: 1, name: 'Cy', score: 120, meanTurnMs: expect.any(Number) },
      { rank: 3, name: 'Bob', score: 10, played: 6, wins: 0, losses: 6, forfeits: 6 },
    ]);
    expect(items[2].against).toEqual([
      { entryId: null, name: 'random', played: 3, counted: 3, score: 10 },
      { entryId: null, name: 'pack', played: 3, counted: 3, score: 10 },
    ]);
    expect(comparisons).toMatchObject([
      { entryId: ada.entryId, otherEntryId: cy.entryId, difference: 0 },
      { entryId: cy.entryId, otherEntryId: bob.entryId, difference: 110 },
    ]);
    expect(await ada.ok('GET', tournament.url)).toMatchObject({
      gamesTotal: 18,
      gamesFinished: 18,
      secret: tournament.secret,
    });
  });

  it('gives the same games for the same secret, and with a roster other luck to each name', async () => {
    const gamesFor = async (request, ...names) => {
      const settings = { size: 9, screens: 1 };
      const body = { game: 'maze', seeds: 2, opponents: ['chase', 'pack'], settings, ...request };
      const [tournament, ...entrants] = await startTournament(organiser, body, ...names);
      const turns = [];
      for (const entrant of entrants) turns.push((await entrant.turns({ limit: 4 })).turns);
      await organiser.ok('POST', `${tournament.url}/finish`);
      const read = async ({ gameId }) => {
        const { rows, seed } = await organiser.ok('GET', `/v1/maze-games/${gameId}`);
        return { rows: rows.join(), seed };
      };
      return Promise.all(turns.map((own) => Promise.all(own.map(read))));
    };
    const [first, second] = await gamesFor({ secret: 'a' }, 'Ada', 'Bob');
    expect(second).toEqual(first);
    expect(new Set(first.map(({ rows }) => rows)).size).toBe(4);
    expect(await gamesFor({ secret: 'a' }, 'Cy')).toEqual([first]);
    expect((await gamesFor({ secret: 'b' }, 'Ada'))[0][0].rows).not.toBe(first[0].rows);

    const [ada, bob] = await gamesFor({ secret: 'a', roster: ['Ada', 'Bob'] }, 'Ada', 'Bob');
    expect(ada.map(({ rows }) => rows)).toEqual(bob.map(({ rows }) => rows));
    expect(ada[0].seed).not.toBe(bob[0].seed);
  });

  it('keeps the score of a stopped maze, and gives 0 for an unplayed one', async () => {
    const [tournament, ada] = await start({ roster: ['Ada', 'Absent'] }, 'Ada');
    const { turns } = await ada.turns();
    await ada.turns({ answers: answersTo(turns, clearCorridor) });
    await organiser.ok('POST', `${tournament.url}/finish`);

    expect(await ada.turns()).toMatchObject({ status: 'finished', remaining: 0, turns: [] });
    expect(await gamesOf(ada, tournament, `&entryId=${ada.entryId}`)).toMatchObject([
      { seedIndex: 0, status: 'finished', endReason: 'stopped', score: 10, winner: 'ghosts' },
      { seedIndex: 1, status: 'unplayed', endReason: null, winner: 'ghosts', counts: true },
    ]);
    expect((await ada.ok('GET', `/v1/maze-games/${turns[0].gameId}`)).status).toBe('lost');
    expect(await standingsOf(organiser, tournament)).toMatchObject({
      Ada: { score: 5, played: 1, remaining: 0, forfeits: 1 },
      Absent: { score: 0, played: 0, forfeits: 2, meanTurnMs: null, scoreHigh: null },
    });
  });

  it('finishes at endsAt, and ends the waits', async () => {
    const endsAt = new Date(Date.now() + 1500).toISOString();
    const tournament = await organiser.create('/v1/tournaments', { game: 'maze', endsAt });
    const ada = await enter(server, tournament, tournament.inviteCode, 'Ada');
    expect(await ada.turns({ waitSeconds: 30 })).toMatchObject({ status: 'finished' });
  });

  it('writes a CSV in which names stay text', async () => {
    const roster = ['=1+1', 'x;=1+1;y; "@b', 'Zoë, "Z"'];
    const [tournament] = await start({ roster });
    const { text, headers } = await organiser
      .get(`${tournament.url}/standings`)
      .accept('text/csv')
      .expect(200);
    expect(headers['content-type']).toBe('text/csv; charset=utf-8');
    expect(text.split('\r\n')).toEqual([
      expect.stringMatching(/^\ufeffrank,name,score,scoreLow,scoreHigh,played,remaining,/),
      expect.stringMatching(/^1,'=1\+1,0,,,0,2,/),
      expect.stringMatching(/^1,"x;'=1\+1;y;' ""@b",/),
      expect.stringMatching(/^1,"Zoë, ""Z""",/),
      '',
    ]);
  });
});

describe('a call for turns', () => {
  it('waits for the start, and then begins as many games as its limit', async () => {
    const request = await corridors(organiser, { seeds: 5 });
    const tournament = await organiser.create('/v1/tournaments', request);
    const ada = await enter(server, tournament, tournament.inviteCode, 'Ada');
    expect(await ada.turns()).toMatchObject({ status: 'open', turns: [], remaining: 5 });
    const waiting = ada.turns({ limit: 2, waitSeconds: 30 });
    await organiser.ok('POST', `${tournament.url}/start`);
    const { turns, underWay } = await waiting;
    expect(turns.map(({ gameId }) => gameId)).toEqual(underWay);
    expect(turns).toMatchObject(Array(2).fill({ at: 0, reports: [{ type: 'screen.started' }] }));

    await Promise.all([1, 2, 3].map(() => ada.turns({ limit: 3 })));
    const statuses = (await gamesOf(ada, tournament)).map(({ status }) => status);
    expect(statuses).toEqual(['playing', 'playing', 'playing', 'pending', 'pending']);
  });

  it('begins no game with a limit of 0, and does not wait for one', async () => {
    const [, ada] = await start({}, 'Ada');
    const answers = answersTo((await ada.turns()).turns, resign);
    const reply = await ada.turns({ answers, limit: 0, waitSeconds: 30 });
    expect(reply).toMatchObject({ underWay: [], remaining: 1 });
  });

  it('lists a turn again, but does not end a wait for it', async () => {
    const [, ada] = await start({}, 'Ada');
    const [first] = (await ada.turns()).turns;
    const [again] = (await ada.turns({ waitSeconds: 0.3 })).turns;
    expect(again).toEqual({ ...first, msLeft: again.msLeft });
    expect(first.msLeft - again.msLeft).toBeGreaterThanOrEqual(250);

    // The game's own route plays it too.
    const waiting = ada.turns({ waitSeconds: 30 });
    await ada.ok('POST', `/v1/maze-games/${first.gameId}/moves`, { move: 'left' });
    expect((await waiting).turns).toMatchObject([{ gameId: first.gameId, at: 1 }]);
  });

  it('refuses each bad answer alone, and a repeat changes nothing', async () => {
    const [, ada, bob] = await start({ seeds: 1 }, 'Ada', 'Bob');
    const [{ gameId }] = (await ada.turns()).turns;
    const [theirs] = (await bob.turns()).turns;
    const own = await ada.create('/v1/maze-games');
    const answers = [
      { id: gameId, at: 0, move: 'left' },
      { gameId: 7, at: 0, move: 'left' },
      { gameId, at: 0, move: 'sideways' },
      { gameId, at: 0, orders: [] },
      { gameId, at: 0, move: 'left', resign: true },
      { gameId, at: 0, move: 'up' },
      { gameId: theirs.gameId, at: 0, move: 'left' },
      { gameId: own.id, at: 0, move: 'pass' },
      { gameId, at: 0, move: 'LEFT' },
      { gameId, at: 0, move: 'left' },
    ];
    const reply = await ada.turns({ answers, waitSeconds: 30 });
    expect(codes(reply)).toEqual([
      ...Array(5).fill(['invalid-request']),
      ['blocked'],
      ...Array(2).fill(['game-not-found']),
      [],
      ['wrong-moment'],
    ]);
    expect(reply.turns).toMatchObject([{ at: 1, game: { score: 10 }, reports: [] }]);

    const blocked = await ada.turns({ answers: [{ gameId, at: 1, moves: ['right', 'up'] }] });
    expect(blocked.results[0].refusals).toMatchObject([{ code: 'blocked', index: 1 }]);
    await refusal(ada.post(`/v1/maze-games`), 409, 'limit-reached');
  });

  it('gives a repeated idempotency key the first results', async () => {
    const [tournament, ada] = await start({}, 'Ada');
    const answers = answersTo((await ada.turns()).turns, clearCorridor);
    const send = () => ada.post(`${tournament.url}/turns`, { answers }).set('Idempotency-Key', 'k');
    await send().expect(200);
    const { body } = await send().expect('Idempotent-Replayed', 'true');
    expect(body).toMatchObject({ results: [{ refusals: [] }], turns: [{ at: 1 }] });
  });

  it('keeps a note for its entrant and the organiser alone', async () => {
    const [tournament, ada, bob] = await start({ seeds: 1 }, 'Ada', 'Bob');
    const note = 'Traceback\n\0\u001b[31m\ud800';
    await playAll(ada, () => ({ resign: true, note }));
    await playAll(bob, resign);
    const query = `&entryId=${ada.entryId}`;
    const notes = [ada, organiser, bob].map((client) => gamesOf(client, tournament, query));
    expect((await Promise.all(notes)).map(([game]) => game.note)).toEqual([note, note, undefined]);
  });
});

describe("an entrant's time and moves", () => {
  it('run out, though blocked moves go on, and the maze keeps its score', async () => {
    const request = { seeds: 1, turnTimeoutSeconds: 0.3, bankSeconds: 0.7 };
    const [tournament, ada] = await start(request, 'Ada');
    await playAll(ada, ({ at }) => ({ move: at === 0 ? 'left' : 'up' }));
    expect(await gamesOf(ada, tournament)).toMatchObject([{ endReason: 'timeout', score: 10 }]);
    expect((await standingsOf(ada, tournament)).Ada).toMatchObject({ forfeits: 1, score: 10 });
  });

  it("are not stretched by a late move through the maze's own route", async () => {
    const [tournament, ada] = await start(
      { seeds: 1, turnTimeoutSeconds: 0.2, bankSeconds: 0 },
      'Ada',
    );
    const { underWay } = await ada.turns();
    await setTimeout(205);
    await ada.post(`/v1/maze-games/${underWay[0]}/moves`, { move: 'left' });
    expect(await gamesOf(ada, tournament)).toMatchObject([{ endReason: 'timeout', score: 0 }]);
  });

  it('end at maxMoves, even inside a list of moves', async () => {
    const [tournament, ada] = await start({ seeds: 1, maxMoves: 3 }, 'Ada');
    await playAll(ada, () => ({ moves: ['pass', 'pass'] }));
    const [{ gameId }] = await gamesOf(ada, tournament);
    const url = `/v1/maze-games/${gameId}`;
    expect(await ada.ok('GET', url)).toMatchObject({ moveCount: 3, endReason: 'max-moves' });

    // A copy is an ordinary game, with no limit on its moves.
    const copy = await ada.create(`${url}/fork`);
    const { game } = await ada.ok('POST', `${copy.url}/moves`, { moves: ['pass', 'pass'] });
    expect(game).toMatchObject({ moveCount: 5, status: 'playing' });
    await (
      await register(server)
    ).create('/v1/maze-games/import', await ada.ok('GET', `${url}/export`));
  });
});

describe("a tournament's game", () => {
  it('is in a list of its own', async () => {
    const [tournament, ada] = await start({}, 'Ada');
    await ada.turns({ limit: 2 });
    expect((await ada.ok('GET', '/v1/maze-games')).items).toEqual([]);
    const { items } = await ada.ok('GET', `/v1/maze-games?tournamentId=${tournament.id}`);
    expect(items).toMatchObject(Array(2).fill({ tournamentId: tournament.id }));
  });

  it('is resigned by deleting it, and its replay outlasts all that the entrant does', async () => {
    const [tournament, ada] = await start({}, 'Ada');
    const [{ gameId }] = (await ada.turns()).turns;
    const url = `/v1/maze-games/${gameId}`;
    expect((await gamesOf(ada, tournament))[0].watchKey).toBeUndefined();
    await ada.ok('POST', `${url}/watch-key`);
    await ada.delete(url).expect(204);
    await ada.get(url).expect(404);

    const [{ watchKey, endReason }] = await gamesOf(organiser, tournament);
    expect(endReason).toBe('resigned');
    const replay = `${url}?at=0&watchKey=${watchKey}`;
    await new Client(server).get(replay).expect(200);
    await organiser.delete(tournament.url).expect(204);
    await eventually(() => new Client(server).get(replay).expect(404));
  });
});
