import { answersTo } from '../../support/tournaments.js';
import { entrantOf, ROLES } from '../entrants.js';

/** No game is lost on time while it is recorded or tested. */
const PATIENT = { turnTimeoutSeconds: 3600 };

/** Creates a tournament, enters these players, and starts it. */
export async function begin(organiser, request, ...clients) {
  const tournament = await organiser.create('/v1/tournaments', { ...PATIENT, ...request });
  const { url, entries } = tournament;
  for (const client of clients) {
    const { inviteCode } = entries.find(({ name }) => name === client.player) ?? tournament;
    await client.create(`${url}/entries`, { inviteCode });
  }
  await organiser.ok('POST', `${url}/start`);
  return tournament;
}

/** Answers the turns that wait for a player, and returns the response. */
export async function answer(client, { url, setup }, bot = ROLES[setup.seat ?? setup.game].bot) {
  const { turns } = entrantOf(client, url);
  return turns({ answers: answersTo((await turns({})).turns, bot) });
}

/** Plays one game to its end, and so begins the next. */
export async function finishGame(client, tournament) {
  const { remaining } = await entrantOf(client, tournament.url).turns({});
  while ((await answer(client, tournament)).remaining === remaining);
}
