import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import type { Atlas } from './atlas.js';
import type { Player } from './player.js';

const MOVES_AHEAD = 12;

/**
 * Flees by planning. He follows every route of twelve moves on which no ghost could possibly
 * catch him, and takes the one that lasts longest. Among equals he keeps his distance.
 */
export class RoutePlayer implements Player {
  constructor(
    private readonly atlas: Atlas,
    private readonly random: Random,
  ) {}

  choose(maze: Maze): Move {
    const { atlas } = this;
    const [here, ...ghosts] = atlas.placesIn(maze);
    const threat = atlas.distancesFromNearest(ghosts);
    const options = this.random
      .shuffled([here!, ...atlas.neighbours[here!]!])
      .map((place) => ({ place, lasts: atlas.movesSurvived(place, threat, MOVES_AHEAD) }))
      .sort((a, b) => b.lasts - a.lasts || threat[b.place]! - threat[a.place]!);
    return atlas.moveBetween(here!, options[0]!.place);
  }
}
