import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Client } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

/** No ghost ends it, so it takes any number of passes. A move to the right wins it. */
export async function quietMaze(player) {
  const board = await player.create('/v1/boards', { text: '3\n###\n# *\n###\n' });
  return player.create('/v1/maze-games', { boardId: board.id });
}

export const pass = (player, maze, key = randomUUID()) =>
  player.post(`${maze.url}/moves`, { move: 'pass' }).set('Idempotency-Key', key);

/** Passes once, and repeats the request for as long as it gets a 503. */
export async function passSurely(player, maze, key = randomUUID()) {
  for (;;) {
    const { status, body } = await pass(player, maze, key);
    if (status === 200) return body.game;
    expect(status).toBe(503);
    await setTimeout(50);
  }
}

export const realtimeGalaxy = (player, secondsPerCycle = 0.2) =>
  player.create('/v1/galaxies', {
    seed: 7,
    opponent: { kind: 'computer', level: 'easy' },
    clock: { mode: 'realtime', secondsPerCycle },
  });

export async function lockstepDuel(red, blue, clock = {}) {
  const setup = { opponent: { kind: 'player' }, clock: { mode: 'lockstep', ...clock } };
  const galaxy = await red.create('/v1/galaxies', setup);
  await blue.ok('POST', `${galaxy.url}/join`, { inviteCode: galaxy.inviteCode });
  return galaxy;
}

export async function metric(server, name) {
  const { text } = await new Client(server).get('/metrics');
  return Number(new RegExp(`^starmaze_${name} (.+)$`, 'm').exec(text)[1]);
}

export const healthy = (server) => eventually(() => new Client(server).get('/health').expect(200));

/** A galaxy that ran in real time must be where as many lock-step cycles lead, with the same feed. */
export async function expectEachCycleOnce(player, galaxy) {
  const { cycle, setup, planets, fleets } = await player.ok('POST', `${galaxy.url}/pause`);
  const { seed, opponent } = setup;
  const twin = await player.create('/v1/galaxies', { seed, opponent, clock: { mode: 'lockstep' } });
  let stepped = twin;
  while (stepped.cycle < cycle) {
    const cycles = Math.min(1000, cycle - stepped.cycle);
    stepped = await player.ok('POST', `${twin.url}/advance`, { cycles });
  }
  expect(stepped).toMatchObject({ cycle, planets, fleets });

  const feedOf = async ({ url }) =>
    (await player.ok('GET', `${url}/reports`)).items.map(({ seq, at, text }) => [seq, at, text]);
  expect(await feedOf(galaxy)).toEqual(await feedOf(twin));
  return cycle;
}
