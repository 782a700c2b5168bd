import { register } from '../../support/client.js';
import { boardFile } from '../../support/maze-games.js';
import { startTournament } from '../../support/tournaments.js';

/** Games in which a bot can `wait` for a hundred turns, each of which takes `step` moments. */
export const DEBUG_GAMES = [
  {
    game: 'maze',
    path: '/v1/maze-games',
    side: 'player',
    step: 1,
    wait: { move: 'pass' },
    unreadable: { move: 'sideways' },
    async request(organiser) {
      const text = boardFile(['#####', '#* *#', '#####']);
      const board = await organiser.create('/v1/boards', { text });
      return { opponents: ['pack'], settings: { boardId: board.id } };
    },
  },
  {
    game: 'galaxy',
    path: '/v1/galaxies',
    side: 'red',
    step: 2,
    wait: { orders: [] },
    unreadable: { orders: 'none' },
    request: () => ({ opponents: ['easy'], cyclesPerTurn: 2, settings: { systems: 2 } }),
  },
];

/** Begins Ada's first game. `answer` answers its present turn, and gives the result. */
export async function startGame(server, { game: name, path, request }) {
  const organiser = await register(server);
  const setup = { game: name, seeds: 2, bankSeconds: 1000, ...(await request(organiser)) };
  const [tournament, ada] = await startTournament(organiser, setup, 'Ada');
  const [{ gameId: id, game: view }] = (await ada.turns()).turns;
  const game = { id, url: `${path}/${id}`, at: 0, version: view.version };
  async function answer(sent) {
    const answers = [{ gameId: id, at: game.at, ...sent }];
    const { results, turns } = await ada.turns({ answers, limit: 0 });
    game.at = turns[0]?.at ?? game.at;
    const [{ gameId, ...result }] = results;
    return result;
  }
  return { organiser, tournament, ada, game, answer };
}

export const allDebug = async (client, { url }) =>
  (await client.ok('GET', `${url}/debug?limit=500`)).items;
