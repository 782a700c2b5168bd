import { type GhostStrategy, Maze, type MazeSetup, Round } from '../../../src/engine/maze/index.js';
import { wanderer } from './turn-cost.js';

/** The milliseconds from each of the ghosts' yields to the next, over a game's first `moves` moves. */
export function stretchesOf(ghosts: GhostStrategy, setup: MazeSetup, moves: number): number[] {
  const [maze, player] = [new Maze(setup), wanderer()];
  const stretches: number[] = [];
  while (maze.status === 'playing' && maze.moveCount < moves) {
    if (maze.actor === 'player') maze.play(player.choose(maze));
    const steps = new Round(maze).playGhosts(ghosts);
    for (let isDone = false; !isDone;) {
      const [clock, processor] = [performance.now(), process.cpuUsage()];
      isDone = steps.next().done === true;
      const { user, system } = process.cpuUsage(processor);
      // The clock also counts other processes, and processor time also counts V8's other threads.
      stretches.push(Math.min(performance.now() - clock, (user + system) / 1000));
    }
  }
  return stretches;
}
