import { corridors, playAll, resign } from '../../support/tournaments.js';
import { entrantOf, ROLES } from '../entrants.js';
import { answer, begin, finishGame } from './hosted.js';

/** A deadline that no test reaches. */
const FAR_OFF = '2200-01-01T00:00:00.000Z';

/** Tournaments that their organisers have changed, and one with attempts. */
export async function recordClasses(recorder, ada, bob) {
  await recordAssignment(recorder, ada, bob, await recorder.register('cy'));

  // Bob's second game was stopped, and he has begun it again.
  const reopened = await begin(ada, await corridors(ada, { seeds: 3 }), bob);
  await finishGame(bob, reopened);
  await ada.ok('POST', `${reopened.url}/finish`);
  await ada.ok('POST', `${reopened.url}/reopen`, { endsAt: FAR_OFF });
  await answer(bob, reopened);
  await recorder.tournament('the games of a reopened gauntlet', reopened, ada, [bob]);

  const term = await begin(ada, await corridors(ada, { attempts: 3 }), bob);
  await playAll(entrantOf(bob, term.url), ROLES.maze.bot);
  await bob.ok('POST', `${term.url}/attempts`);
  await playAll(entrantOf(bob, term.url), resign);
  await bob.ok('POST', `${term.url}/attempts`);
  await finishGame(bob, term);
  await recorder.tournament('the games of a third attempt', term, ada, [bob]);

  // Its secret stays hidden from Bob, who played one game of two.
  const closed = await begin(ada, await corridors(ada, { roster: ['bob', 'absent'] }), bob);
  await finishGame(bob, closed);
  await ada.ok('POST', `${closed.url}/finish`);
  for (const part of ['', '/games', '/standings']) {
    for (const client of [ada, bob]) await recorder.read(client, closed.url + part);
  }

  const unstarted = await ada.create('/v1/tournaments', { game: 'galaxy', roster: ['bob'] });
  await ada.ok('POST', `${unstarted.url}/organisers`);
  await recorder.read(ada, unstarted.url);
}

/** An anonymous class with an assistant, an extension, a void game, and a bot's logs. */
async function recordAssignment(recorder, ada, bob, assistant) {
  const roster = ['ada', 'bob'].map((name, index) => ({
    name,
    studentId: `0041${index}`,
    email: `${name}@example.org`,
  }));
  const tournament = await begin(ada, await corridors(ada, { roster }), ada, bob);
  const { url, entries } = tournament;
  const entry = `${url}/entries/${entries[1].id}`;
  const { inviteCode } = await ada.ok('POST', `${url}/organisers`);
  await assistant.ok('POST', `${url}/organisers/join`, { inviteCode });

  await answer(bob, tournament, () => ({ resign: true, note: 'The network is down.' }));
  await assistant.ok('POST', `${entry}/reset`, { games: 'forfeited' });
  await assistant.ok('PATCH', entry, { name: 'Bob Ōta', endsAt: FAR_OFF });
  await ada.ok('PATCH', url, { name: 'Week 3' });
  await finishGame(bob, tournament);

  const debug = { text: 'west', marks: [{ x: 1, y: 1, color: 'orange' }] };
  await answer(bob, tournament, () => ({ move: 'up', log: 'trying a wall\n' }));
  const { underWay } = await answer(bob, tournament, () => ({ move: 'left', debug }));
  for (const client of [bob, assistant]) {
    await recorder.read(client, `/v1/maze-games/${underWay[0]}/debug`);
    for (const part of ['', '/standings']) await recorder.read(client, url + part);
  }
  await recorder.read(ada, `${url}/changes`);
  await recorder.tournament('the games of a class', tournament, ada, [ada, bob]);
}
