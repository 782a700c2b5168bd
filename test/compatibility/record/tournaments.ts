import { answersTo, corridors, playAll, SHORT_WARS } from '../../support/tournaments.js';
import { BOTS, entrantOf } from '../entrants.js';

/** No game is lost on time while it is recorded or tested. */
const PATIENT = { turnTimeoutSeconds: 3600 };

export async function recordTournaments(recorder, ada, bob) {
  async function begin(request, ...clients) {
    const tournament = await ada.create('/v1/tournaments', { ...PATIENT, ...request });
    const { url, entries } = tournament;
    for (const client of clients) {
      const { inviteCode } = entries.find(({ name }) => name === client.player) ?? tournament;
      await client.create(`${url}/entries`, { inviteCode });
    }
    await ada.ok('POST', `${url}/start`);
    return tournament;
  }

  /** Answers the turns that wait for a player, and returns the reply. */
  async function answer(client, { url, game }) {
    const { turns } = entrantOf(client, url);
    return turns({ answers: answersTo((await turns({})).turns, BOTS[game]) });
  }

  // A finished tournament, whose maze has ended as only a tournament can end it.
  const finished = await begin(await corridors(ada, { seeds: 1, maxMoves: 1 }), ada);
  const [{ gameId }] = (await entrantOf(ada, finished.url).turns({})).turns;
  await playAll(entrantOf(ada, finished.url), BOTS.maze);
  await recorder.game('maze-out-of-moves', `/v1/maze-games/${gameId}`, ada);
  await recorder.read(ada, `${finished.url}/standings`);

  // Ada has finished one maze, moved in the second and not begun the third. Bob has yet to enter.
  const mazes = await begin(await corridors(ada, { seeds: 3, roster: ['ada', 'bob'] }), ada);
  while ((await answer(ada, mazes)).remaining === 3);
  await answer(ada, mazes);
  const { inviteCode } = mazes.entries.find(({ name }) => name === 'bob');
  await recorder.tournament('the maze games of a gauntlet', mazes, ada, [ada], inviteCode);

  // Of four wars one has ended, and in the second Bob waits for Ada's first turn.
  const settings = { ...SHORT_WARS.settings, planetsPerSystem: { min: 3, max: 3 } };
  const request = { ...SHORT_WARS, format: 'round-robin', seeds: 2, settings };
  const wars = await begin(request, ada, bob);
  while ((await ada.ok('GET', wars.url)).gamesFinished === 0) {
    for (const client of [bob, ada]) await answer(client, wars);
  }
  await answer(bob, wars);
  await recorder.tournament('the wars of a round robin', wars, ada, [ada, bob]);
}
