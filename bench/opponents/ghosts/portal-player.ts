import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import type { FleeingPlayer, Player } from './player.js';
import { portalsOf, ScreenGraph } from './screen-graph.js';

/**
 * Lets a fleeing player use portals, and gives it a new graph when one is spent. It expects each
 * portal to lead to the next, which is exact when there are two. With none, it changes nothing.
 */
export class PortalPlayer implements Player {
  private current: { layout: string; player: Player } | undefined;

  constructor(
    private readonly Fleeing: FleeingPlayer,
    private readonly random: Random,
  ) {}

  choose(maze: Maze): Move {
    const rows = maze.rows.map((row) => row.replaceAll('*', ' '));
    // Nobody can be caught on the portal that became a wall. Taken for floor, it is no place to hide.
    for (const { x, y } of [maze.player, ...maze.ghosts]) {
      if (rows[y]![x] === '#') rows[y] = `${rows[y]!.slice(0, x)} ${rows[y]!.slice(x + 1)}`;
    }
    const layout = rows.join('');
    if (this.current?.layout !== layout) {
      const portals = portalsOf(rows);
      const exits = new Map(portals.map((cell, i) => [cell, portals[(i + 1) % portals.length]!]));
      this.current = {
        layout,
        player: new this.Fleeing(new ScreenGraph(rows, exits), this.random),
      };
    }
    return this.current.player.choose(maze);
  }
}
