import { LOCKSTEP, type Galaxy } from './support/api.js';
import { register, type Connection } from './support/connection.js';
import { longFeed } from './support/fill.js';
import { LARGEST, largestMazes } from './support/hard-cases.js';
import { millisecondsOf, times } from './support/measure.js';
import { pacer } from './moves.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

async function longJobs(player: Connection): Promise<Record<string, () => Promise<unknown>>> {
  const hard = {
    ...LARGEST,
    seed: 1,
    clock: LOCKSTEP,
    opponent: { kind: 'computer', level: 'hard' },
  };
  const war = await player.post<Galaxy>('/v1/galaxies', hard);
  const maze = await (await largestMazes(player))();
  const { path } = await longFeed(player, 100_000);

  const headers = { Authorization: `Bearer ${player.token}` };
  let save = new ArrayBuffer(0);
  const check = (response: Response) =>
    response.ok ? response.arrayBuffer() : Promise.reject(new Error(response.statusText));
  return {
    '1,000 cycles on 8 × 10 against hard': () =>
      player.post(`/v1/galaxies/${war.id}/advance`, { cycles: 1000 }),
    'a list of moves on 128 × 128 with four pack ghosts': () =>
      player.post(`/v1/maze-games/${maze.id}/moves`, { moves: times(256, () => 'pass') }),
    'a fork of 100,000 orders': () => player.post(`${path}/fork`),
    'their export': async () =>
      (save = await fetch(`${player.url}${path}/export`, { headers }).then(check)),
    'their import': () =>
      fetch(`${player.url}/v1/galaxies/import`, { method: 'POST', headers, body: save }).then(
        check,
      ),
  };
}

export async function longWork(): Promise<void> {
  heading('The slowest move in another game, during long work');
  await using([startStarmaze()], async ([url]) => {
    const jobs = await longJobs(await register(url!));
    const bystander = await pacer(url!);
    for (let move = 0; move < 500; move++) await bystander.move();

    for (const [what, job] of Object.entries(jobs)) {
      const work = { isDone: false, slowest: 0 };
      const running = job().finally(() => (work.isDone = true));
      while (!work.isDone)
        work.slowest = Math.max(work.slowest, await millisecondsOf(() => bystander.move()));
      await running;
      figure(what, work.slowest, 'ms', { atMost: 50 });
    }
  });
}
