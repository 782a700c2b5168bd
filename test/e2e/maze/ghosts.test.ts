import { allItems, faults, refusal, register } from '../../support/client.js';
import { openStream } from '../../support/events.js';
import { HUNT, play, standing, startMaze } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

/** A game on `HUNT` in which the ghost moves first. */
async function startHunt(request) {
  for (let seed = 1; ; seed++) {
    const game = await startMaze(ada, HUNT, {
      seed,
      startScreen: 2,
      ghostStrategy: 'bot',
      ...request,
    });
    if (game.turnOrder[0] === 'ghost1') return game;
  }
}
const charge = ({ url }) => ada.ok('POST', `${url}/ghosts`, { ghosts: ['right'] });

it('lets its owner play both sides in turn', async () => {
  const game = await startHunt();
  expect(game).toMatchObject({ you: 'player', toMove: ['ghost1'] });
  await refusal(ada.post(`${game.url}/moves`, { move: 'left' }), 409, 'wrong-moment');
  expect((await charge(game)).game.toMove).toEqual([]);
  await refusal(ada.post(`${game.url}/ghosts`, { ghosts: ['up'] }), 409, 'wrong-moment');
  expect((await play(ada, game, 'right', 'right')).turns).toHaveLength(1);
  expect(await faults(ada.post(`${game.url}/ghosts`, {}))).toEqual(['/ghosts']);
  expect(await faults(ada.post(`${(await startMaze(ada)).url}/ghosts`, { resign: true }))).toEqual([
    '/ghosts',
  ]);
});

it('lets chase reply once the ghosts have resigned', async () => {
  const game = await startHunt();
  const { turns } = await ada.ok('POST', `${game.url}/ghosts`, { resign: true });
  expect(turns).toMatchObject([{ actor: 'ghost1', move: 'right' }]);
  expect((await play(ada, game, 'right')).turns.map(({ actor }) => actor)).toEqual([
    'player',
    'ghost1',
  ]);
  await refusal(ada.post(`${game.url}/ghosts`, { ghosts: ['up'] }), 409, 'game-over');
  const fork = await ada.create(`${game.url}/fork`);
  expect((await play(ada, fork, 'pass')).turns).toHaveLength(2);
});

it('gives the same turns in responses, repeats, pages and the stream', async () => {
  const game = await startHunt({ playerStrategy: 'greedy' });
  const stream = await openStream(ada, `${game.url}/stream`);
  const played = [];
  for (let { status } = game; status === 'playing';) {
    const send = () =>
      ada
        .post(`${game.url}/ghosts`, { ghosts: ['right'] })
        .set('Idempotency-Key', `key-${played.length}`);
    const { body } = await send();
    expect((await send()).body.turns).toEqual(body.turns);
    played.push(...body.turns);
    ({ status } = body.game);
  }
  expect(played.map(({ actor }) => actor[0]).join('')).toBe('gpggpggpg');
  for (const limit of [1, 2, 50]) {
    expect(await allItems(ada, `${game.url}/turns?limit=${limit}`)).toEqual(played);
  }
  await stream.first('state', ({ status }) => status === 'lost');
  expect(stream.all('turns').flat()).toEqual(played);
  stream.close();
});

it('keeps a fork of a game that reached its limit within that limit', async () => {
  const game = await startHunt({ playerStrategy: 'greedy', maxMoves: 1 });
  for (let turn = 0; turn < 2; turn++)
    await ada.ok('POST', `${game.url}/ghosts`, { ghosts: ['up'] });
  expect(await ada.create(`${game.url}/fork`)).toMatchObject({
    moveCount: 1,
    endReason: 'max-moves',
  });
});

it('is exported, imported and forked with its seats', async () => {
  const game = await startHunt({ playerStrategy: 'greedy' });
  const first = await charge(game);
  const second = await charge(game);
  const imported = await ada.create(
    '/v1/maze-games/import',
    await ada.ok('GET', `${game.url}/export`),
  );
  expect(standing(imported)).toEqual(standing(second.game));
  const fork = await ada.create(`${game.url}/fork`, { at: 1 });
  expect(standing(fork)).toEqual(standing(first.game));
  expect((await charge(fork)).turns).toEqual(second.turns);
});
