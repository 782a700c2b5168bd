import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import { portalsOf, ScreenGraph } from './screen-graph.js';
import type { Player } from './player.js';

/** A step is safe if the player can then last this many moves, whatever the ghosts do. */
const SAFE_MOVES = 7;
/** An exit that is no cell, which closes its portal. */
const NOWHERE = -1;

/**
 * Plays to win, as a thoughtful person might: goes for the nearest cookie that no ghost can reach
 * first, flees when no step is safe, and avoids portals.
 */
export class CarefulPlayer implements Player {
  private readonly graphs: ScreenGraph[];
  /** The same nodes, with no step into a portal, so that a route to a cookie goes round them. */
  private readonly routes: ScreenGraph[];

  constructor(
    private readonly screens: readonly string[][],
    private readonly random: Random,
  ) {
    this.graphs = screens.map((rows) => new ScreenGraph(rows));
    this.routes = screens.map(
      (rows) => new ScreenGraph(rows, new Map(portalsOf(rows).map((cell) => [cell, NOWHERE]))),
    );
  }

  choose(maze: Maze): Move {
    const graph = this.graphs[maze.screen - 1]!;
    const [here, ...ghosts] = graph.nodesIn(maze);
    const ghostDistances = ghostDistancesOf(graph, ghosts, graph.nodesWith('&', maze.rows));
    // Avoid every cell that began as a portal. That includes the one that becomes a wall.
    for (const node of graph.nodesWith('&', this.screens[maze.screen - 1]!))
      ghostDistances[node] = 0;

    const cookies = graph.nodesWith('*', maze.rows).filter((cookie) => cookie !== here);
    const free = cookies.filter(
      (cookie) => graph.distances[here!]![cookie]! + 1 < ghostDistances[cookie]!,
    );
    const toCookie = this.routes[maze.screen - 1]!.distancesFromNearest(
      free.length > 0 ? free : cookies,
    );
    const options = this.random.shuffled([here!, ...graph.neighbours[here!]!]).map((node) => ({
      node,
      safety: Math.min(graph.movesSurvived(node, ghostDistances, SAFE_MOVES), SAFE_MOVES),
    }));
    options.sort((a, b) => b.safety - a.safety || toCookie[a.node]! - toCookie[b.node]!);
    return graph.moveBetween(here!, options[0]!.node);
  }
}

/** How soon a ghost could be at each node, on foot or out of any portal. */
function ghostDistancesOf(graph: ScreenGraph, ghosts: number[], portals: number[]): number[] {
  const onFoot = graph.distancesFromNearest(ghosts);
  const toPortal = Math.min(...portals.map((portal) => onFoot[portal]!));
  const fromPortal = graph.distancesFromNearest(portals);
  return onFoot.map((moves, node) => Math.min(moves, toPortal + fromPortal[node]!));
}
