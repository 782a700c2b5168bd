import { register } from '../support/client.js';
import { MAIN, useServer } from '../support/server.js';

// This file runs the build exactly as users do.
const server = Object.assign(useServer(), { script: MAIN });

it('plays both games to their ends, and finds them as they were after a restart', async () => {
  const ada = await register(server);
  const { body: board } = await ada.post('/v1/boards', '3\r\n###\r\n# *\r\n###\r\n').expect(201);
  const maze = await ada.create('/v1/maze-games', { boardId: board.id });
  const { game: won } = await ada.ok('POST', `${maze.url}/moves`, { move: 'right' });
  expect(won).toMatchObject({ status: 'won', score: 110, moveCount: 1, endReason: 'cleared' });

  const war = await ada.create('/v1/galaxies', { seed: 1, clock: { mode: 'lockstep' } });
  let galaxy = war;
  while (galaxy.status === 'playing') {
    galaxy = await ada.ok('POST', `${war.url}/advance`, { cycles: 1000 });
  }
  expect(galaxy.winner).toBe('blue');

  await server.restart('SIGKILL');
  expect(await ada.ok('GET', maze.url)).toEqual(won);
  expect(await ada.ok('GET', war.url)).toEqual(galaxy);
});
