import { HUNT, boardFile } from '../../support/maze-games.js';
import { corridors, SHORT_WARS } from '../../support/tournaments.js';
import { entrantOf } from '../entrants.js';
import { answer, begin, finishGame } from './hosted.js';

export async function recordTournaments(recorder, ada, bob) {
  // A finished tournament, whose maze has ended as only a tournament can end it.
  const finished = await begin(ada, await corridors(ada, { seeds: 1, maxMoves: 1 }), ada);
  const [{ gameId }] = (await entrantOf(ada, finished.url).turns({})).turns;
  await finishGame(ada, finished);
  await recorder.game('maze-out-of-moves', `/v1/maze-games/${gameId}`, ada);
  await recorder.read(ada, `${finished.url}/standings`);

  // Ada has finished one maze, moved in the second and not begun the third. Bob has yet to enter.
  const mazes = await begin(ada, await corridors(ada, { seeds: 3, roster: ['ada', 'bob'] }), ada);
  await finishGame(ada, mazes);
  await answer(ada, mazes);
  const { inviteCode } = mazes.entries.find(({ name }) => name === 'bob');
  await recorder.tournament('the maze games of a gauntlet', mazes, ada, [ada], inviteCode);

  // Of four wars one has ended, and in the second Bob waits for Ada's first turn.
  const settings = { ...SHORT_WARS.settings, planetsPerSystem: { min: 3, max: 3 } };
  const request = { ...SHORT_WARS, format: 'round-robin', seeds: 2, settings };
  const wars = await begin(ada, request, ada, bob);
  while ((await ada.ok('GET', wars.url)).gamesFinished === 0) {
    for (const client of [bob, ada]) await answer(client, wars);
  }
  await answer(bob, wars);
  await recorder.tournament('the wars of a round robin', wars, ada, [ada, bob]);

  // Bob's ghost has won one hunt, and has taken a step in the second.
  const board = await ada.create('/v1/boards', { text: boardFile(...HUNT) });
  const hunt = { game: 'maze', seat: 'ghosts', seeds: 2, opponents: ['greedy'] };
  const hunts = await begin(ada, { ...hunt, settings: { boardId: board.id } }, bob);
  await finishGame(bob, hunts);
  await answer(bob, hunts);
  await recorder.tournament('the games of a ghost bot', hunts, ada, [bob]);
}
