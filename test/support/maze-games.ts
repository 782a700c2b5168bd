/** The player starts between two cookies. Left, right, right clears it; up and down are blocked. */
export const CORRIDOR = ['#####', '#* *#', '#####'];

/** Nearly every step takes a portal, and so makes a report. A walled-in cookie keeps it going. */
const PORTALS = Array.from(
  { length: 41 },
  (_, y) =>
    ({ 0: '###', 1: '#*#', 2: '###', 20: `${'&'.repeat(20)}*` })[y]?.padEnd(41, '&') ??
    '&'.repeat(41),
);

export const boardFile = (...screens) =>
  screens.map((rows) => `${rows.length} ${rows[0].length}\n${rows.join('\n')}\n`).join('\n');

/** A new game on a new board. Its first screen has no ghosts. */
export async function startMaze(client, screens = [CORRIDOR], request = {}) {
  const board = await client.create('/v1/boards', { text: boardFile(...screens) });
  return client.create('/v1/maze-games', { boardId: board.id, seed: 1, ...request });
}

export const play = (client, game, ...moves) => client.ok('POST', `${game.url}/moves`, { moves });

export const repeat = (move, times) => Array(times).fill(move);

/** A game that never ends, and `grow(moves)`, which adds about a report a move to its feed. */
export async function startBusyMaze(client) {
  const game = await startMaze(client, [PORTALS]);
  const grow = async (moves = 1) => {
    const zigzag = Array.from({ length: moves }, (_, index) => (index % 2 ? 'down' : 'right'));
    const { turns } = await play(client, game, ...zigzag);
    const blocked = turns.at(-1);
    if (blocked.outcome !== 'blocked') return;
    await play(client, game, blocked.move === 'right' ? 'down' : 'right');
    await grow(moves - turns.length + 1);
  };
  return { game, grow };
}

/** The fields that a game has in common with its fork and its import. */
export function standing(game) {
  const { id, name, version, watchKey, createdAt, updatedAt, origin, players, setup, ...rest } =
    game;
  return rest;
}

/**
 * Two screens, of which the second has the player at x = 4 and a ghost on the cookie at x = 1. If the
 * ghost moves first, it meets a player who walks towards it on a move of its own, and then moves again.
 */
export const HUNT = [CORRIDOR, ['#########', '#*      #', '#########']];
