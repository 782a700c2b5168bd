import { setTimeout } from 'node:timers/promises';
import { answersTo, gamesOf } from '../support/tournaments.js';

const LOST_CONNECTION = /ECONNREFUSED|ECONNRESET|EPIPE|socket hang up|aborted/;

/**
 * Plays to the end as a bot's runner does. It takes `clients` in turn, and sends the same answers
 * again whenever a connection is lost. `onReply` is awaited after each reply.
 */
export async function playThroughOutages(clients, { url }, bot, onReply = () => undefined) {
  let answers = [];
  for (let calls = 0; ; calls++) {
    const client = clients[calls % clients.length];
    const body = { answers, limit: 3, waitSeconds: 0.2 };
    // A server that is being started again has no address yet.
    while (!client.server.url) await setTimeout(20);
    const reply = await client.ok('POST', `${url}/turns`, body).catch((error) => {
      if (!LOST_CONNECTION.test(error.message)) throw error;
      return setTimeout(20);
    });
    if (!reply) continue;
    expect(reply.underWay.length).toBeLessThanOrEqual(3);
    if (reply.remaining === 0) return;
    answers = answersTo(reply.turns, bot);
    await onReply();
  }
}

/** Each fixture has one game, each game one result, and all of them ended for `endReason`. */
export async function expectEachGameOnce(organiser, tournament, total, endReason) {
  const done = { status: 'finished', gamesTotal: total, gamesFinished: total };
  expect(await organiser.ok('GET', tournament.url)).toMatchObject(done);
  const games = await gamesOf(organiser, tournament);
  expect(games.map((game) => game.endReason)).toEqual(Array(total).fill(endReason));

  const stored = await organiser.server.database.query(
    `SELECT id FROM heads WHERE detail LIKE '%${tournament.id}%'`,
  );
  expect(stored.map(({ id }) => id).sort()).toEqual(games.map(({ gameId }) => gameId).sort());
  const { items } = await organiser.ok('GET', `${tournament.url}/standings`);
  const sides = tournament.format === 'gauntlet' ? 1 : 2;
  expect(items.reduce((sum, { played }) => sum + played, 0)).toBe(total * sides);
  expect(items.filter(({ forfeits }) => forfeits > 0)).toEqual([]);
}
