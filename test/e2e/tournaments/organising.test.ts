import { allItems, Client, faults, refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { answersTo, clearCorridor, corridors, enter, gamesOf } from '../../support/tournaments.js';
import { playAll, standingsOf, startTournament } from '../../support/tournaments.js';

const server = useServer({ MAX_TOURNAMENTS: 3 });
let organiser;

beforeEach(async () => (organiser = await register(server, 'Organiser')));

const create = (request) => organiser.create('/v1/tournaments', { game: 'maze', ...request });
const names = (count) => Array.from({ length: count }, (_, index) => `Student ${index}`);

describe('creating a tournament', () => {
  it('needs only the game', async () => {
    const { setup, status, inviteCode, entries } = await create();
    expect({ status, inviteCode, entries }).toEqual({
      status: 'open',
      inviteCode: expect.any(String),
      entries: [],
    });
    expect(setup).toMatchObject({
      format: 'gauntlet',
      seeds: 20,
      opponents: ['random', 'chase', 'pack'],
      maxMoves: 3000,
      turnTimeoutSeconds: 5,
      bankSeconds: 30,
    });
    expect((await create({ game: 'galaxy', format: 'round-robin' })).setup).toMatchObject({
      opponents: [],
      cyclesPerTurn: 10,
      settings: { maxCycles: 3000, visibility: 'sealed' },
    });
  });

  it.each([
    [{ format: 'round-robin' }, '/format'],
    [{ opponents: [] }, '/opponents'],
    [{ opponents: ['hard'] }, '/opponents/0'],
    [{ opponents: ['pack', 'pack'] }, '/opponents/1'],
    [{ roster: ['Zoë', ' zoe\u0308'] }, '/roster/1'],
    [{ roster: names(201) }, '/roster'],
    [{ seeds: 1001 }, '/seeds'],
    [{ cyclesPerTurn: 5 }, '/cyclesPerTurn'],
    [{ settings: { systems: 3 } }, '/settings/systems'],
    [{ settings: { boardId: 'classic', size: 9 } }, '/settings/size'],
    [{ settings: { screens: 2, startScreen: 3 } }, '/settings/startScreen'],
    [{ endsAt: '2020-01-01T00:00:00Z' }, '/endsAt'],
    [{ endsAt: '2999-01-01T00:00:00' }, '/endsAt'],
    [{ endsAt: '2999-02-29T00:00:00Z' }, '/endsAt'],
    [{ endsAt: '2999-04-31T00:00:00+02:00' }, '/endsAt'],
    [
      { game: 'galaxy', settings: { planetSizes: { min: 9, max: 5 } } },
      '/settings/planetSizes/min',
    ],
    [{ game: 'galaxy', format: 'round-robin', opponents: ['easy'], roster: ['Easy'] }, '/roster/0'],
  ])('refuses case %#', async (request, pointer) => {
    const post = organiser.post('/v1/tournaments', { game: 'maze', ...request });
    expect(await faults(post)).toEqual([pointer]);
  });

  it("refuses what is past a limit with the figure, and another's board", async () => {
    const post = (request) => organiser.post('/v1/tournaments', { game: 'maze', ...request });
    const full = await create({ roster: names(200), seeds: 100, opponents: ['pack'] });
    expect(full.gamesTotal).toBe(20_000);
    const tooMany = await refusal(post({ roster: names(200), seeds: 34 }), 409, 'limit-reached');
    expect(tooMany.detail).toMatch(/20400 games.* 20000/);
    const { settings } = await corridors(await register(server));
    await refusal(post({ settings }), 404, 'board-not-found');

    const large = await create({ game: 'galaxy', seeds: 1000 });
    for (const name of names(2)) await enter(server, large, large.inviteCode, name);
    const entry = organiser.post(`${large.url}/entries`, { inviteCode: large.inviteCode });
    await refusal(entry, 409, 'limit-reached');

    await create();
    expect((await refusal(post(), 409, 'limit-reached')).detail).toContain('3 tournaments');
    await organiser.delete(full.url).expect(204);
    await create();
  });

  it('acts once for an idempotency key', async () => {
    const send = () =>
      organiser.post('/v1/tournaments', { game: 'maze' }).set('Idempotency-Key', 'k');
    const [first, second] = await Promise.all([send(), send()]);
    expect(second.body).toEqual(first.body);
  });
});

describe('entering', () => {
  it('gives one entry a player under a unique name, until the start', async () => {
    const tournament = await create();
    const { url, inviteCode } = tournament;
    const post = (client, name) => client.post(`${url}/entries`, { inviteCode, name });
    await refusal(organiser.post(`${url}/start`), 409, 'too-few-entrants');
    await refusal(organiser.post(`${url}/turns`), 409, 'not-entered');

    const players = await Promise.all(names(6).map(() => register(server, 'Bot')));
    const responses = await Promise.all(players.map((player, i) => post(player, `Bot ${i % 3}`)));
    const codes = responses.map(({ body }) => body.code ?? 'entered');
    expect(codes.sort()).toEqual([...Array(3).fill('entered'), ...Array(3).fill('name-taken')]);
    await post(organiser).expect(201);
    await refusal(post(organiser, 'Again'), 409, 'already-entered');

    expect((await organiser.ok('POST', `${url}/start`)).gamesTotal).toBe(240);
    await refusal(post(await register(server, 'Late')), 409, 'entries-closed');
    await organiser.ok('POST', `${url}/finish`);
    await refusal(organiser.post(`${url}/start`), 409, 'tournament-over');
  });

  it("claims a roster's name once, even after the start", async () => {
    const { url, entries, inviteCode: shared } = await create({ roster: ['Ada', 'Bob'] });
    expect(shared).toBeUndefined();
    await organiser.ok('POST', `${url}/start`);
    const [student, { id, inviteCode }] = [await register(server), entries[1]];
    const seen = await student.ok('GET', `${url}?inviteCode=${inviteCode}`);
    expect(seen.invitedEntryId).toBe(id);

    const entry = await student.create(`${url}/entries`, { inviteCode, name: 'Other' });
    expect(entry).toMatchObject({ id, name: 'Bob', claimed: true });
    const again = (await register(server)).post(`${url}/entries`, { inviteCode });
    await refusal(again, 404, 'tournament-not-found');
    const second = student.post(`${url}/entries`, { inviteCode: entries[0].inviteCode });
    await refusal(second, 409, 'already-entered');
  });

  it('with a new code takes over an entry and its games', async () => {
    const [tournament, old] = await startTournament(organiser, await corridors(organiser), 'Ada');
    const [ended, begun] = (await old.turns({ limit: 2 })).turns;
    await old.turns({ answers: answersTo([ended], () => ({ moves: ['left', 'right', 'right'] })) });
    const invite = `${tournament.url}/entries/${old.entryId}/invite`;
    const heir = await enter(server, tournament, (await organiser.ok('POST', invite)).inviteCode);

    await old.get(tournament.url).expect(404);
    const url = `/v1/maze-games/${begun.gameId}`;
    await old.get(url).expect(404);
    await old.get(`${url}?watchKey=${begun.game.watchKey}`).expect(404);
    const list = `/v1/maze-games?tournamentId=${tournament.id}`;
    expect((await heir.ok('GET', list)).items).toHaveLength(2);
    await playAll(heir, clearCorridor);
    expect((await standingsOf(heir, tournament)).Ada).toMatchObject({ played: 2, wins: 2 });
  });
});

describe('a tournament', () => {
  it('is run by its organiser alone, who alone sees its codes and secret', async () => {
    const request = { game: 'maze', roster: ['Ada', 'Bob'], standings: 'named' };
    const [{ url, watchKey }, ada] = await startTournament(organiser, request, 'Ada');
    const entry = `${url}/entries/${ada.entryId}`;
    for (const path of [`${url}/start`, `${url}/finish`, `${entry}/invite`]) {
      await refusal(ada.post(path), 403, 'organiser-only');
    }
    for (const path of [url, entry]) await refusal(ada.delete(path), 403, 'organiser-only');
    await refusal(organiser.delete(`${url}/entries/x`), 404, 'entry-not-found');

    const spectator = new Client(server);
    expect((await ada.get(url)).text).not.toMatch(/sm[iws]_/);
    expect((await spectator.get(`${url}?watchKey=${watchKey}`)).text).not.toMatch(/sm[iws]_/);
    await refusal(spectator.get(`${url}/games?watchKey=${watchKey}`), 409, 'locked-until-end');
    await organiser.ok('POST', `${url}/finish`);
    await spectator.get(`${url}/games?watchKey=${watchKey}`).expect(200);
  });

  it('is listed for its organiser and its entrants, and pages its games', async () => {
    const own = await create({ game: 'galaxy', format: 'round-robin', seeds: 2, roster: names(3) });
    const other = await (await register(server)).create('/v1/tournaments', { game: 'maze' });
    await organiser.create(`${other.url}/entries`, { inviteCode: other.inviteCode });
    await organiser.create(`${own.url}/entries`, { inviteCode: own.entries[0].inviteCode });
    expect(await allItems(organiser, '/v1/tournaments?limit=1')).toMatchObject([
      { id: other.id, isOrganiser: false },
      { id: own.id, isOrganiser: true, yourEntryId: own.entries[0].id },
    ]);
    const games = await gamesOf(organiser, own);
    expect(games).toHaveLength(12);
    expect(await allItems(organiser, `${own.url}/games?limit=5`)).toEqual(games);
  });

  it('keeps its own copy of a board, and takes its games with it when it is deleted', async () => {
    const request = await corridors(organiser);
    const [tournament, ada] = await startTournament(organiser, request, 'Ada');
    await organiser.delete(`/v1/boards/${request.settings.boardId}`).expect(204);
    const [{ gameId }] = (await ada.turns()).turns;
    const waiting = refusal(
      ada.post(`${tournament.url}/turns`, { waitSeconds: 30 }),
      404,
      'tournament-not-found',
    );
    await organiser.delete(tournament.url).expect(204);
    await waiting;
    await ada.get(`/v1/maze-games/${gameId}`).expect(404);
    expect((await ada.ok('GET', '/v1/tournaments')).items).toEqual([]);
  });
});
