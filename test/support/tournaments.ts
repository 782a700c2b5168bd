import { allItems, register } from './client.js';
import { eventually } from './eventually.js';
import { boardFile, CORRIDOR } from './maze-games.js';

/** Small galaxies that end after two turns. */
export const SHORT_WARS = { game: 'galaxy', seeds: 1, settings: { systems: 2, maxCycles: 20 } };

/** A request for mazes on `CORRIDOR`, which `clearCorridor` wins with 120 points. */
export async function corridors(organiser, request = {}) {
  const board = await organiser.create('/v1/boards', { text: boardFile(CORRIDOR) });
  const settings = { boardId: board.id };
  return { game: 'maze', seeds: 2, opponents: ['pack'], settings, ...request };
}

export const clearCorridor = ({ at }) => ({ move: at === 0 ? 'left' : 'right' });
export const resign = () => ({ resign: true });
export const idle = () => ({ orders: [] });

/** Registers a player and enters them. The client gets `entryId`, and `turns(body)` to play with. */
export async function enter(server, { url }, inviteCode, name) {
  const client = await register(server, name);
  const { id } = await client.create(`${url}/entries`, { inviteCode });
  const turns = (body = {}) => client.ok('POST', `${url}/turns`, body);
  return Object.assign(client, { entryId: id, turns });
}

/** Creates a tournament, enters a new player under each name, and starts it. */
export async function startTournament(organiser, request, ...names) {
  const tournament = await organiser.create('/v1/tournaments', request);
  const entrants = [];
  for (const name of names) {
    const { inviteCode } = tournament.entries.find((entry) => entry.name === name) ?? tournament;
    entrants.push(await enter(organiser.server, tournament, inviteCode, name));
  }
  await organiser.ok('POST', `${tournament.url}/start`);
  return [tournament, ...entrants];
}

export const answersTo = (turns, bot) =>
  turns.map((turn) => ({ gameId: turn.gameId, at: turn.at, ...bot(turn) }));

/** Answers turns with `bot` until no game remains, and gives the last reply. */
export async function playAll(entrant, bot, limit = 4) {
  let reply = await entrant.turns({ limit });
  while (reply.remaining > 0) {
    reply = await entrant.turns({ answers: answersTo(reply.turns, bot), limit, waitSeconds: 5 });
  }
  return reply;
}

export const gamesOf = (client, { url }, query = '') =>
  allItems(client, `${url}/games?limit=500${query}`);

export const inMs = (ms) => new Date(Date.now() + ms).toISOString();
export const TOMORROW = inMs(24 * 3_600_000);

/** Moves the deadline to just ahead, and waits until it has passed for `entryId`, or else for all. */
export async function reachDeadline(organiser, { url }, entryId) {
  // A slow machine may miss so near a deadline, and is then refused.
  await eventually(() => organiser.ok('PATCH', url, { endsAt: inMs(300) }));
  await eventually(async () => {
    const { status, entries } = await organiser.ok('GET', url);
    expect(entries.find(({ id }) => id === entryId)?.isOver ?? status === 'finished').toBe(true);
  });
}

/** The standings, by name. */
export async function standingsOf(client, { url }) {
  const { items } = await client.ok('GET', `${url}/standings`);
  return Object.fromEntries(items.map((item) => [item.name, item]));
}
