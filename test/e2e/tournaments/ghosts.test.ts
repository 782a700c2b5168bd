import { faults, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { boardFile, CORRIDOR, HUNT } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';
import { gamesOf, playAll, standingsOf, startTournament } from '../../support/tournaments.js';

const server = useServer();
let teacher, request;
beforeAll(async () => {
  teacher = await register(server, 'Teacher');
  const board = await teacher.create('/v1/boards', { text: boardFile(...HUNT) });
  const settings = { boardId: board.id, startScreen: 2 };
  request = {
    game: 'maze',
    seat: 'ghosts',
    opponents: ['greedy'],
    seeds: 6,
    maxMoves: 10,
    secret: 's',
    settings,
  };
});

const charge = () => ({ ghosts: ['right'] });
const send = (entrant, { gameId, at, turn }, answer) =>
  entrant.turns({ answers: [{ gameId, at, turn, ...answer }], limit: 0 });

/** Plays a game in which the ghost moves first, until its next answer makes a catch. */
async function beforeCatch(changes) {
  const [tournament, ada] = await startTournament(teacher, { ...request, ...changes }, 'Ada');
  // A busy server may not begin all games at the first call.
  let opening;
  while (!opening) opening = (await ada.turns({ limit: 6 })).turns.find(({ at }) => at === 0);
  const reply = await send(ada, opening, charge());
  const turn = reply.turns.find(({ gameId }) => gameId === opening.gameId);
  const listed = async () =>
    (await gamesOf(teacher, tournament)).find(({ gameId }) => gameId === turn.gameId);
  return { ada, turn, listed, url: `/v1/maze-games/${turn.gameId}` };
}

it('marks a class on how soon its ghosts catch', async () => {
  const roster = ['Ada', 'Bo', 'Cy'];
  const [tournament, ada, bo] = await startTournament(teacher, { ...request, roster }, 'Ada', 'Bo');
  await playAll(ada, charge);
  await playAll(bo, () => ({ ghosts: ['up'] }));
  await teacher.ok('POST', `${tournament.url}/finish`);

  const games = await gamesOf(teacher, tournament, `&entryId=${ada.entryId}`);
  for (const { gameId, players, winner } of games) {
    const { items } = await ada.ok('GET', `/v1/maze-games/${gameId}/reports?type=life.lost`);
    const earned = items.reduce((sum, { at }) => sum + (1 - at / 10) / 3, 0);
    expect([items.length, winner]).toEqual([3, 'ghosts']);
    expect(items[0].text).toContain('Ghost 1 caught the player');
    expect(players).toMatchObject([
      { side: 'ghosts', result: 'win', score: expect.closeTo(earned) },
      { side: 'player', name: 'greedy', builtIn: true, score: 0 },
    ]);
  }
  const { Ada, Bo, Cy } = await standingsOf(teacher, tournament);
  const mean = games.reduce((sum, { players }) => sum + players[0].score, 0) / games.length;
  expect(Ada).toMatchObject({ rank: 1, score: expect.closeTo(mean, 5), opponentScore: 0, wins: 6 });
  expect(Bo).toMatchObject({ rank: 2, score: expect.closeTo((0.7 + 0.4 + 0.1) / 3, 5) });
  expect(Cy).toMatchObject({ rank: 3, score: 0, forfeits: 6 });
});

it('gives two turns at one moment after a catch, and plays a repeated answer once', async () => {
  const { ada, turn, url } = await beforeCatch();
  expect(turn).toMatchObject({ at: 1, you: 'ghosts', toMove: ['ghost1'] });
  const nextOf = ({ turns }) => turns.find(({ gameId }) => gameId === turn.gameId);
  const next = nextOf(await send(ada, turn, charge()));
  expect(next).toMatchObject({ at: 1, game: { lives: 2 }, reports: [{ type: 'life.lost' }] });
  const repeat = await send(ada, turn, charge());
  expect(repeat.results[0].refusals).toMatchObject([{ code: 'wrong-moment' }]);
  expect(nextOf(repeat).turn).toBe(next.turn);

  const refused = await send(ada, next, { ghosts: [] });
  expect(refused.results[0].refusals[0].detail).toContain('each of toMove');
  expect(nextOf(await send(ada, next, charge())).at).toBe(2);
  const { items } = await ada.ok('GET', `${url}/debug/turns?to=1`);
  expect(
    items.map(({ at, line, answer }) => [at, JSON.parse(line).game.lives, answer.ghosts]),
  ).toEqual([
    [0, 3, ['right']],
    [1, 3, ['right']],
    [1, 2, []],
    [1, 2, ['right']],
  ]);
});

it('shows the drawing of the position before a catch', async () => {
  const { ada, turn, url } = await beforeCatch();
  for (const [text, ghosts] of [
    ['refused', []],
    ['before', ['right']],
    ['after', ['right']],
  ]) {
    await send(ada, { ...turn, turn: undefined }, { ghosts, debug: { text } });
  }
  const { items } = await ada.ok('GET', `${url}/debug`);
  expect(items).toMatchObject([{ at: 1, debug: { text: 'before' } }]);
});

it.each([
  ['resigned', {}, ({ ada, turn }) => send(ada, { ...turn, turn: undefined }, { resign: true })],
  ['resigned', {}, ({ ada, url }) => ada.ok('POST', `${url}/resign`)],
  ['timeout', { turnTimeoutSeconds: 6, bankSeconds: 0 }, () => undefined],
])(
  'lets chase finish a game whose bot has %s, which keeps what it earned',
  async (endReason, changes, fail) => {
    const game = await beforeCatch(changes);
    const { ada, turn, url, listed } = game;
    await send(ada, turn, charge());
    await fail(game);
    await eventually(async () =>
      expect(await listed()).toMatchObject({ endReason, winner: 'player' }),
    );
    expect((await listed()).players[0]).toMatchObject({
      result: 'loss',
      score: expect.closeTo(0.3),
    });
    expect(await ada.ok('GET', url)).toMatchObject({ endReason: 'out-of-lives' });
    const { items } = await ada.ok('GET', `${url}/debug/turns`);
    expect(items.map(({ answer }) => answer)).toEqual([charge(), charge(), undefined]);
  },
);

it('counts a game that ends before any ghost is asked', async () => {
  const { id } = await teacher.create('/v1/boards', { text: boardFile(CORRIDOR, CORRIDOR) });
  const short = { ...request, maxMoves: 1, settings: { boardId: id } };
  const [tournament, ada] = await startTournament(teacher, short, 'Ada');
  expect(await playAll(ada, charge, 1)).toMatchObject({ remaining: 0 });
  expect((await standingsOf(teacher, tournament)).Ada).toMatchObject({
    played: 6,
    draws: 6,
    score: 0,
  });
});

it('has the built-in opponents of its seat', async () => {
  const opponentsOf = async (seat) =>
    (await teacher.create('/v1/tournaments', { game: 'maze', seat })).setup.opponents;
  expect(await opponentsOf('ghosts')).toEqual(['greedy', 'careful', 'expert']);
  expect(await opponentsOf()).toEqual(['random', 'chase', 'pack']);
});

it.each([
  [{ game: 'maze', seat: 'red' }, '/seat'],
  [{ game: 'galaxy', seat: 'red' }, '/seat'],
  [{ game: 'maze', seat: 'ghosts', opponents: ['pack'] }, '/opponents/0'],
  [{ game: 'maze', seat: 'ghosts', maxMoves: 10_001 }, '/maxMoves'],
  [{ game: 'maze', opponents: ['bot'] }, '/opponents/0'],
  [{ game: 'maze', seat: 'ghosts', settings: { screens: 1 } }, '/settings/screens'],
])('refuses %j', async (body, pointer) => {
  expect(await faults(teacher.post('/v1/tournaments', body))).toEqual([pointer]);
});
