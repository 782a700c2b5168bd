import { refusal } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import {
  answersTo,
  clearCorridor,
  corridors,
  gamesOf,
  inMs,
  playAll,
  reachDeadline,
  resign,
  standingsOf,
  TOMORROW,
} from '../../support/tournaments.js';
import { useTeacher } from './teacher.js';

const server = useServer();
const { teacher, start } = useTeacher(server);

const CLASS = { roster: ['Ada', 'Bo'], endsAt: TOMORROW };
const statusOf = async ({ url }) => (await teacher.ok('GET', url)).status;
const statusesOf = async (entrant, tournament) =>
  (await gamesOf(entrant, tournament)).map(({ status }) => status);
const extend = ({ url }, { entryId }, endsAt = TOMORROW) =>
  teacher.ok('PATCH', `${url}/entries/${entryId}`, { endsAt });

it('keeps a class with a deadline running when no game is left', async () => {
  const [tournament, ada, bo] = await start(CLASS, 'Ada', 'Bo');
  await playAll(ada, clearCorridor);
  await teacher.delete(`${tournament.url}/entries/${bo.entryId}`).expect(204);
  expect(await statusOf(tournament)).toBe('running');
  expect((await teacher.ok('PATCH', tournament.url, { endsAt: null })).status).toBe('finished');
});

it('marks nobody in a tournament that was never started, until it is reopened', async () => {
  const tournament = await teacher.create('/v1/tournaments', await corridors(teacher, CLASS));
  await reachDeadline(teacher, tournament);
  expect(await teacher.ok('GET', `${tournament.url}/standings`)).toMatchObject({
    items: [],
    caveat: expect.stringContaining('never started'),
  });
  const unmarked = { status: 'unplayed', counts: false, winner: null };
  expect(await gamesOf(teacher, tournament)).toMatchObject(Array(4).fill(unmarked));

  await extend(tournament, { entryId: tournament.entries[0].id });
  expect(await standingsOf(teacher, tournament)).toEqual({});
  await refusal(teacher.post(`${tournament.url}/start`), 409, 'tournament-over');
  await teacher.ok('POST', `${tournament.url}/finish`);

  const reopened = await teacher.ok('POST', `${tournament.url}/reopen`);
  expect(reopened).toMatchObject({ status: 'running', hasStarted: true });
  expect(reopened.endsAt).toBeUndefined();
});

describe('an extension', () => {
  it('lets one student play on, and keeps everything locked until it ends', async () => {
    const [tournament, ada, bo] = await start({ ...CLASS, secretShown: true }, 'Ada', 'Bo');
    await Promise.all([ada.turns(), bo.turns()]);
    await extend(tournament, bo);
    await reachDeadline(teacher, tournament, ada.entryId);
    await eventually(async () =>
      expect(await statusesOf(ada, tournament)).toEqual(['finished', 'unplayed']),
    );
    expect(await ada.turns()).toMatchObject({ status: 'running', remaining: 0, turns: [] });
    expect(await standingsOf(teacher, tournament)).toMatchObject({
      Ada: { remaining: 0, losses: 2 },
      Bo: { remaining: 2, losses: 0 },
    });

    await playAll(bo, clearCorridor);
    const seen = await ada.ok('GET', tournament.url);
    expect(seen.secret).toBeUndefined();
    expect(seen.entries.filter(({ endsAt, isOver }) => endsAt ?? !isOver)).toEqual([]);
    const [{ gameId }] = await gamesOf(ada, tournament);
    await refusal(ada.get(`/v1/maze-games/${gameId}/export`), 409, 'locked-until-end');

    await eventually(() => extend(tournament, bo, inMs(300)));
    await eventually(async () => expect(await statusOf(tournament)).toBe('finished'));
    await ada.get(`/v1/maze-games/${gameId}/export`).expect(200);
    expect((await standingsOf(teacher, tournament)).Bo).toMatchObject({ played: 2, score: 120 });
  });

  it('costs no mark if it goes unused', async () => {
    const [tournament, ada] = await start(CLASS, 'Ada');
    await ada.turns({ answers: answersTo((await ada.turns()).turns, clearCorridor) });
    await teacher.ok('POST', `${tournament.url}/finish`);
    const marks = await standingsOf(teacher, tournament);
    expect(marks.Ada.score).toBe(5);
    await extend(tournament, ada);
    expect(await statusesOf(ada, tournament)).toEqual(['void', 'pending', 'pending']);
    await extend(tournament, ada, null);
    expect(await standingsOf(teacher, tournament)).toEqual(marks);
    expect(await teacher.ok('GET', tournament.url)).toMatchObject({
      status: 'finished',
      gamesFinished: 1,
    });
  });

  it.each([
    ['at its deadline', (tournament) => reachDeadline(teacher, tournament)],
    ['by hand', ({ url }) => teacher.ok('POST', `${url}/finish`)],
  ])('reopens a tournament that finished %s for that student alone', async (_, finish) => {
    const [tournament, ada, bo] = await start(CLASS, 'Ada', 'Bo');
    await Promise.all([ada.turns(), bo.turns()]);
    await finish(tournament);
    expect(await extend(tournament, bo)).toMatchObject({ endsAt: TOMORROW, isOver: false });
    await playAll(bo, clearCorridor);
    expect((await ada.turns()).remaining).toBe(0);
    expect(await statusesOf(ada, tournament)).toEqual(['finished', 'unplayed']);
    expect(await statusesOf(bo, tournament)).toEqual(['void', 'finished', 'finished']);

    expect((await teacher.ok('POST', `${tournament.url}/finish`)).status).toBe('finished');
    expect((await standingsOf(teacher, tournament)).Bo).toMatchObject({ played: 2, score: 120 });
  });
});

it('reopens the stopped and unplayed games, with luck that the secret does not tell', async () => {
  async function keysOf(reopens) {
    const [tournament, ada] = await start({ seeds: 3, secret: 'shown at the end' }, 'Ada');
    const { turns } = await ada.turns();
    await ada.turns({ answers: answersTo(turns, resign) });
    if (reopens) {
      await teacher.ok('POST', `${tournament.url}/finish`);
      await refusal(teacher.patch(tournament.url, { endsAt: TOMORROW }), 409, 'tournament-over');
      const reopened = await teacher.ok('POST', `${tournament.url}/reopen`, { endsAt: TOMORROW });
      expect(reopened).toMatchObject({ status: 'running', endsAt: TOMORROW, gamesFinished: 1 });
      expect((await ada.ok('GET', tournament.url)).secret).toBeUndefined();
    }
    expect((await playAll(ada, clearCorridor)).status).toBe('finished');
    expect((await standingsOf(ada, tournament)).Ada).toMatchObject({ wins: 2, losses: 1 });
    const read = async ({ gameId }) =>
      (await ada.ok('GET', `/v1/maze-games/${gameId}`)).setup.seedKey;
    return Promise.all((await gamesOf(ada, tournament)).filter(({ counts }) => counts).map(read));
  }
  const [plain, once, twice] = [await keysOf(false), await keysOf(true), await keysOf(true)];
  expect([once[0], twice[0]]).toEqual([plain[0], plain[0]]);
  expect(new Set([...plain, ...once, ...twice]).size).toBe(7);
});
