import { allItems, faults, refusal } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import {
  answersTo,
  clearCorridor,
  gamesOf,
  playAll,
  resign,
  SHORT_WARS,
  standingsOf,
  startTournament,
  TOMORROW,
} from '../../support/tournaments.js';
import { useTeacher } from './teacher.js';

const server = useServer();
const { teacher, start } = useTeacher(server);

const CLASS = { roster: ['Ada', 'Bo'], seeds: 3, endsAt: TOMORROW };
const reset = ({ url }, { entryId }, games) =>
  teacher.post(`${url}/entries/${entryId}/reset`, { games });

/** Answers one turn of the next game, and begins no other. */
async function answerOnce(entrant, bot) {
  const { turns } = await entrant.turns();
  await entrant.turns({ answers: answersTo(turns, bot), limit: 0 });
  return turns[0].gameId;
}

describe('a reset', () => {
  it('voids the forfeited games, which stay on record and are played again', async () => {
    const [tournament, ada, bo] = await start(CLASS, 'Ada', 'Bo');
    const lost = await answerOnce(ada, resign);
    await answerOnce(bo, resign);
    await playAll(ada, clearCorridor);
    const once = () => reset(tournament, ada, 'forfeited').set('Idempotency-Key', 'once');
    expect((await once()).body).toEqual({ voided: [lost] });
    expect(await standingsOf(teacher, tournament)).toMatchObject({
      Ada: { played: 2, remaining: 1, forfeits: 0, score: 120 },
      Bo: { played: 1, forfeits: 1 },
    });

    await answerOnce(ada, resign);
    expect((await once()).body).toEqual({ voided: [lost] });
    await reset(tournament, ada, 'forfeited').expect(200);
    await playAll(ada, clearCorridor);
    const games = await allItems(ada, `${tournament.url}/games?limit=1`);
    expect(games.map(({ seedIndex, status, counts }) => [seedIndex, status, counts])).toEqual([
      [0, 'void', false],
      [0, 'void', false],
      ...[0, 1, 2].map((seedIndex) => [seedIndex, 'finished', true]),
    ]);
    expect(await gamesOf(ada, tournament, `&gameId=${lost}`)).toEqual([games[0]]);
    expect(await gamesOf(bo, tournament, `&gameId=${lost}`)).toEqual([]);
    expect((await teacher.ok('POST', `${tournament.url}/finish`)).gamesFinished).toBe(4);
    const read = ({ gameId }) => teacher.ok('GET', `/v1/maze-games/${gameId}`);
    const keys = (await Promise.all(games.map(read))).map(({ setup }) => setup.seedKey);
    expect(new Set(keys).size).toBe(5);

    await teacher.delete(`${tournament.url}/entries/${ada.entryId}`).expect(204);
    await ada.get(`/v1/maze-games/${lost}`).expect(404);
  });

  it('stops a game under way, and counts none of it', async () => {
    const [tournament, ada] = await start(CLASS, 'Ada');
    const gameId = await answerOnce(ada, clearCorridor);
    expect((await reset(tournament, ada, 'all')).body.voided).toEqual([gameId]);
    expect((await ada.ok('GET', `/v1/maze-games/${gameId}`)).endReason).toBe('stopped');
    expect((await teacher.ok('GET', tournament.url)).gamesFinished).toBe(0);
    await playAll(ada, clearCorridor);
    expect((await standingsOf(ada, tournament)).Ada).toMatchObject({ played: 3, score: 120 });
  });

  it("takes only the entry's own games, and reopens a tournament that was played out", async () => {
    const [tournament, ada, bo] = await start({ seeds: 1 }, 'Ada', 'Bo');
    const [own, other] = [await answerOnce(ada, resign), await answerOnce(bo, resign)];
    expect(await faults(reset(tournament, ada, [own, other]))).toEqual(['/games/1']);
    for (const games of ['some', [], [1], undefined]) {
      expect(await faults(reset(tournament, ada, games))).toEqual(['/games']);
    }
    await reset(tournament, ada, [own]).expect(200);
    expect((await teacher.ok('GET', tournament.url)).status).toBe('running');
    expect((await playAll(ada, clearCorridor)).status).toBe('finished');
  });

  it('can follow from the reason of a game, which tells a lost connection from a slow bot', async () => {
    const request = { ...CLASS, turnTimeoutSeconds: 1, bankSeconds: 0 };
    const [tournament, ada] = await start(request, 'Ada');
    await ada.turns();
    await eventually(async () =>
      expect((await gamesOf(ada, tournament))[0].reason).toMatch(/lost connection/),
    );
  });
});

describe('attempts', () => {
  const again = (entrant, { url }) => entrant.post(`${url}/attempts`);

  it('show the latest finished one with a history, and at the end the latest begun', async () => {
    const [tournament, ada] = await start({ seeds: 2, attempts: 3 }, 'Ada');
    const standing = async () => (await standingsOf(ada, tournament)).Ada;
    await refusal(again(ada, tournament), 409, 'attempt-unfinished');
    expect((await playAll(ada, resign)).status).toBe('running');

    expect((await again(ada, tournament)).body).toMatchObject({ attempt: 2 });
    await refusal(again(ada, tournament), 409, 'attempt-unfinished');
    expect(await standing()).toMatchObject({ attempt: 1, forfeits: 2, remaining: 2, history: [] });
    await playAll(ada, clearCorridor);
    const history = [{ attempt: 1, score: 0 }];
    expect(await standing()).toMatchObject({ attempt: 2, score: 120, played: 2, history });

    await again(ada, tournament).expect(200);
    await refusal(again(ada, tournament), 409, 'attempt-unfinished');
    await answerOnce(ada, clearCorridor);
    expect(await standing()).toMatchObject({ attempt: 2, score: 120 });
    await teacher.ok('POST', `${tournament.url}/finish`);
    history.push({ attempt: 2, score: 120 });
    expect(await standing()).toMatchObject({ attempt: 3, score: 5, remaining: 0, history });

    const seedsOf = async (query) =>
      (await gamesOf(ada, tournament, query)).map(({ attempt, seedIndex }) => [attempt, seedIndex]);
    expect(await seedsOf('&attempt=1')).toEqual([
      [1, 0],
      [1, 1],
    ]);
    expect(await seedsOf()).toEqual([
      [3, 4],
      [3, 5],
    ]);
  });

  it('are on boards that are new to the student', async () => {
    const request = { game: 'maze', seeds: 2, opponents: ['pack'], attempts: 2 };
    const [tournament, ada] = await startTournament(teacher, request, 'Ada');
    const boards = new Set();
    const noteBoard = ({ game }) => boards.add(game.rows.join().replace(/[^#]/g, ' ')) && resign();
    await playAll(ada, noteBoard);
    await again(ada, tournament).expect(200);
    await playAll(ada, noteBoard);
    expect(boards.size).toBe(4);
  });

  it('are only for a gauntlet, and end with its time', async () => {
    const duels = { ...SHORT_WARS, format: 'round-robin', attempts: 2 };
    expect(await faults(teacher.post('/v1/tournaments', duels))).toEqual(['/attempts']);
    const [tournament, ada] = await start({ attempts: 2 }, 'Ada');
    await playAll(ada, resign);
    await teacher.ok('POST', `${tournament.url}/finish`);
    await refusal(again(ada, tournament), 409, 'tournament-over');
  });
});
