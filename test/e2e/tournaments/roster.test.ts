import { allItems, faults, refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import {
  clearCorridor,
  enter,
  gamesOf,
  inMs,
  playAll,
  standingsOf,
} from '../../support/tournaments.js';
import { useTeacher } from './teacher.js';

const server = useServer();
const { teacher, start } = useTeacher(server);

const create = (roster) => teacher.post('/v1/tournaments', { game: 'maze', roster });

describe('a roster', () => {
  it('takes names and students, tidies them, and keeps their order', async () => {
    const { body } = await create([
      '\ufeff Ada \t Lovelace\r\n',
      { name: 'Bo Li', studentId: ' 00417 ', email: '' },
      { name: 'Bo Li', studentId: '00418', email: 'bo@example.org\u00a0' },
      { name: '\u200fשרה לוי\u200f' },
    ]).expect(201);
    expect(body.entries.map(({ name, studentId, email }) => [name, studentId, email])).toEqual([
      ['Ada Lovelace', undefined, undefined],
      ['Bo Li', '00417', undefined],
      ['Bo Li', '00418', 'bo@example.org'],
      ['שרה לוי', undefined, undefined],
    ]);
    const csv = await teacher.get(`/v1/tournaments/${body.id}/standings`).accept('text/csv');
    expect(csv.text).toContain(',entryId,studentId,email\r\n');
    expect(csv.text).toContain(',00418,bo@example.org\r\n');
  });

  it('is refused with every bad row', async () => {
    const ada = { name: 'Ada', studentId: '1', email: 'ada@example.org' };
    const rows = [
      ...[ada, ' ', 7, null, 'ADA', { name: 'Bo', studentId: '1' }, { name: 'Cy', studentId: 2 }],
      ...[{ name: 'Di', email: 'ADA@example.org' }, { name: 'Ed', email: 'ed' }, { nmae: 'Flo' }],
    ];
    expect(await faults(create(rows))).toEqual(
      ['1', '2', '3', '4', '5', '6/studentId', '7', '8/email', '9/nmae', '9/name'].map(
        (place) => `/roster/${place}`,
      ),
    );
    expect(await faults(create(Array(200).fill('')))).toHaveLength(200);
    expect(await faults(create(Array(201).fill('Ada')))).toEqual(['/roster']);
  });

  it('takes a late student once, also after the last game was played', async () => {
    const [tournament, ada] = await start({ roster: ['Ada'] }, 'Ada');
    expect((await playAll(ada, clearCorridor)).status).toBe('finished');
    const add = (...roster) => teacher.post(`${tournament.url}/roster`, { roster });
    expect(await faults(add('Bo', 'Ada'))).toEqual(['/roster/1']);

    const { body } = await add('Bo').set('Idempotency-Key', 'late').expect(201);
    expect((await add('Bo').set('Idempotency-Key', 'late')).body).toEqual(body);
    const bo = await enter(server, tournament, body.entries[0].inviteCode, 'Bo');
    expect((await playAll(bo, clearCorridor)).status).toBe('finished');
    expect(await standingsOf(teacher, tournament)).toMatchObject({
      Ada: { played: 2, score: 120 },
      Bo: { played: 2, score: 120 },
    });
  });
});

describe('a correction', () => {
  async function keysOf(roster, patch) {
    const [tournament, ada] = await start({ roster, secret: 'the same' }, 'Adda');
    const { turns } = await ada.turns();
    await teacher.ok('PATCH', `${tournament.url}/entries/${ada.entryId}`, patch);
    await playAll(ada, clearCorridor);
    await teacher.ok('POST', `${tournament.url}/finish`);
    const { players } = await ada.ok('GET', `/v1/maze-games/${turns[0].gameId}`);
    expect(players[0].name).toBe(patch.name ?? 'Adda');
    const read = ({ gameId }) => teacher.ok('GET', `/v1/maze-games/${gameId}`);
    const games = await Promise.all((await gamesOf(ada, tournament)).map(read));
    return games.map(({ setup }) => setup.seedKey);
  }

  it("shows in the student's games, and changes no luck", async () => {
    const byName = await keysOf(['Adda'], {});
    expect(await keysOf(['Bo', 'Adda'], { name: 'Ada', studentId: '9' })).toEqual(byName);
    const student = { name: 'Adda', studentId: '1' };
    const byId = await keysOf([student], {});
    expect(await keysOf([student], { studentId: null })).toEqual(byId);
    expect(new Set([...byName, ...byId]).size).toBe(4);
  });

  it('brings back no game that the student deleted', async () => {
    const [{ url }, ada] = await start({ roster: ['Adda'] }, 'Adda');
    const game = `/v1/maze-games/${(await ada.turns()).underWay[0]}`;
    await ada.delete(game).expect(204);
    await teacher.ok('PATCH', `${url}/entries/${ada.entryId}`, { name: 'Ada' });
    await ada.get(game).expect(404);
  });

  it('cannot make two students alike', async () => {
    const [{ url, entries }] = await start({ roster: [{ name: 'Ada', studentId: '1' }, 'Bo'] });
    const patch = (body) => teacher.patch(`${url}/entries/${entries[1].id}`, body);
    await refusal(patch({ name: 'ada' }), 409, 'name-taken');
    expect(await faults(patch({ studentId: '1' }))).toEqual(['/studentId']);
    expect(await faults(patch({ endsAt: inMs(-1000) }))).toEqual(['/endsAt']);
    await patch({ name: 'Ada', studentId: '2' }).expect(200);
  });
});

describe('an assistant', () => {
  it('joins by a code that works once, shares the work, and is on record', async () => {
    const [{ url, id, entries }] = await start({ roster: ['Adda'] });
    const invitation = await teacher.ok('POST', `${url}/organisers`);
    const [helper, other] = [await register(server, 'Helper'), await register(server)];
    await teacher.ok('POST', `${url}/organisers/join`, invitation);
    expect(await helper.ok('POST', `${url}/organisers/join`, invitation)).toMatchObject({
      ...{ isOrganiser: true, isOwner: false },
      organisers: [
        { playerId: teacher.id, name: 'Teacher', isOwner: true },
        { playerId: helper.id, name: 'Helper', isOwner: false },
      ],
    });
    await refusal(other.post(`${url}/organisers/join`, invitation), 404, 'tournament-not-found');
    expect((await helper.ok('GET', '/v1/tournaments')).items).toMatchObject([{ id }]);

    const rename = () => helper.ok('PATCH', `${url}/entries/${entries[0].id}`, { name: 'Ada' });
    await Promise.all([rename(), rename()]);
    await refusal(teacher.delete(`${url}/organisers/${teacher.id}`), 404, 'assistant-not-found');
    await teacher.delete(`${url}/organisers/${helper.id}`).expect(204);
    await helper.get(url).expect(404);
    expect(await allItems(teacher, `${url}/changes?limit=2`)).toMatchObject([
      { action: 'remove-assistant', playerName: 'Teacher' },
      { playerId: helper.id, entryName: 'Adda', summary: 'Changed the name from "Adda" to "Ada".' },
      { action: 'join', playerName: 'Helper' },
      { action: 'invite-assistant' },
      { action: 'start' },
    ]);
  });

  it('cannot join by a code that is over a week old', async () => {
    const [{ url, id }] = await start({ roster: ['Ada'] });
    const invitation = await teacher.ok('POST', `${url}/organisers`);
    await server.database.query(
      `UPDATE tournament_organisers SET "createdAt" = 0 WHERE "tournamentId" = '${id}'`,
    );
    await teacher.ok('PATCH', url, { name: 'Read afresh' });
    const join = (await register(server)).post(`${url}/organisers/join`, invitation);
    await refusal(join, 404, 'tournament-not-found');
  });
});
