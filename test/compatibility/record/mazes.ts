import { Random } from '../../../src/engine/random.js';

/** Two steps right clear it, the first of them through a portal. */
const PORTAL_SCREEN = '5\n#####\n#&*##\n## &#\n#####\n#####\n';
/** A ghost comes down the corridor. */
const CORRIDOR_SCREEN = '5\n#####\n#####\n   *#\n#####\n#####\n';

export async function recordMazes(recorder, ada) {
  const play = async ({ url }, ...moves) => (await ada.ok('POST', `${url}/moves`, { moves })).game;

  /** Plays random legal moves, for as long as no more than one life is lost. */
  async function wander(game, count) {
    const random = new Random(count, 'fixtures');
    for (let now = game; now.moveCount < game.moveCount + count && now.lives === game.lives;) {
      now = await play(game, now.legalMoves[random.between(0, now.legalMoves.length - 1)]);
    }
  }

  const shortLived = await ada.create('/v1/boards', { text: PORTAL_SCREEN });
  const won = await ada.create('/v1/maze-games', { boardId: shortLived.id, seed: 1 });
  await ada.delete(shortLived.url).expect(204);
  await play(won, 'right', 'right');
  await recorder.game('maze-won', won.url, ada);

  const board = await ada.create('/v1/boards', {
    name: 'Dead end',
    text: `${PORTAL_SCREEN}\n${CORRIDOR_SCREEN}`,
  });
  await recorder.read(ada, board.url);
  const lost = await ada.create('/v1/maze-games', {
    boardId: board.id,
    seed: 2,
    ghostStrategy: 'chase',
  });
  let { status } = await play(lost, 'right', 'right');
  while (status === 'playing') ({ status } = await play(lost, 'pass'));
  await recorder.game('maze-lost', lost.url, ada);

  const resigned = await ada.create('/v1/maze-games', {
    seed: 3,
    startScreen: 3,
    ghostStrategy: 'random',
  });
  await wander(resigned, 10);
  await ada.ok('POST', `${resigned.url}/resign`);
  await recorder.game('maze-resigned', resigned.url, ada);

  const hunted = await ada.create('/v1/maze-games', { seed: 4, startScreen: 5 });
  await wander(hunted, 12);
  await recorder.game('maze-hunted', hunted.url, ada);

  const master = { seedKey: '5a'.repeat(32), startScreen: 3, ghostStrategy: 'master' };
  const keyed = await ada.create('/v1/maze-games', master);
  await wander(keyed, 5);
  await recorder.game('maze-with-a-key', keyed.url, ada);

  const hunt = { seed: 6, startScreen: 3, playerStrategy: 'careful' };
  const onTurn = await ada.create('/v1/maze-games', hunt);
  await ada.ok('POST', `${onTurn.url}/ghosts`, { ghosts: onTurn.toMove.map(() => 'down') });
  await recorder.game('ghosts-on-turn', onTurn.url, ada);

  // `chase` takes over, and the game runs to its last move.
  const givenUp = await ada.create('/v1/maze-games', { ...hunt, maxMoves: 5 });
  await ada.ok('POST', `${givenUp.url}/ghosts`, { resign: true });
  await recorder.game('ghosts-resigned', givenUp.url, ada);

  // The first screen has no ghost, so this game lasts long enough to get a snapshot.
  const long = await ada.create('/v1/maze-games', { seed: 5 });
  await wander(long, 30);
  const moves = { moves: Array(256).fill('pass') };
  await ada.ok('POST', `${long.url}/moves`, moves);
  await recorder.keyed(ada, 'a move', `${long.url}/moves`, { move: 'pass' }, 'turns');
  await recorder.game('maze-long', long.url, ada);
}
