import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import type { ScreenGraph } from './screen-graph.js';
import type { Player } from './player.js';

const MOVES_AHEAD = 12;

/**
 * Flees by planning. It tries every route of up to twelve moves that no ghost could intercept,
 * and takes the one that lasts longest. A tie goes to the step farthest from the ghosts.
 */
export class RoutePlayer implements Player {
  constructor(
    private readonly graph: ScreenGraph,
    private readonly random: Random,
  ) {}

  choose(maze: Maze): Move {
    const { graph } = this;
    const [here, ...ghosts] = graph.nodesIn(maze);
    const ghostDistances = graph.distancesFromNearest(ghosts);
    const options = this.random
      .shuffled([here!, ...graph.neighbours[here!]!])
      .map((node) => ({ node, lasts: graph.movesSurvived(node, ghostDistances, MOVES_AHEAD) }))
      .sort((a, b) => b.lasts - a.lasts || ghostDistances[b.node]! - ghostDistances[a.node]!);
    return graph.moveBetween(here!, options[0]!.node);
  }
}
