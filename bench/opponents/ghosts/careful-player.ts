import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import { Atlas } from './atlas.js';
import type { Player } from './player.js';

/** He takes a step only if it leaves a way to last this long, whatever the ghosts do. */
const MARGIN = 7;

/**
 * Plays to win, as a thoughtful person might: he goes for the nearest cookie that he can reach
 * before the ghosts, runs when no step is safe, and does not gamble on portals.
 */
export class CarefulPlayer implements Player {
  private readonly atlases: Atlas[];

  constructor(
    private readonly screens: readonly string[][],
    private readonly random: Random,
  ) {
    this.atlases = screens.map((rows) => new Atlas(rows));
  }

  choose(maze: Maze): Move {
    const atlas = this.atlases[maze.screen - 1]!;
    const [here, ...ghosts] = atlas.placesIn(maze);
    const threat = threatOf(atlas, ghosts, atlas.placesWith('&', maze.rows));
    // He keeps off every cell that began as a portal, which also keeps him off the walled-up one.
    for (const place of atlas.placesWith('&', this.screens[maze.screen - 1]!)) threat[place] = 0;

    const cookies = atlas.placesWith('*', maze.rows).filter((cookie) => cookie !== here);
    const free = cookies.filter((cookie) => atlas.distances[here!]![cookie]! + 1 < threat[cookie]!);
    const toCookie = atlas.distancesFromNearest(free.length > 0 ? free : cookies);
    const options = this.random.shuffled([here!, ...atlas.neighbours[here!]!]).map((place) => ({
      place,
      safety: Math.min(atlas.movesSurvived(place, threat, MARGIN), MARGIN),
    }));
    options.sort((a, b) => b.safety - a.safety || toCookie[a.place]! - toCookie[b.place]!);
    return atlas.moveBetween(here!, options[0]!.place);
  }
}

/** How soon a ghost could be at each place, on foot or out of any portal. */
function threatOf(atlas: Atlas, ghosts: number[], portals: number[]): number[] {
  const onFoot = atlas.distancesFromNearest(ghosts);
  const toPortal = Math.min(...portals.map((portal) => onFoot[portal]!));
  const fromPortal = atlas.distancesFromNearest(portals);
  return onFoot.map((moves, place) => Math.min(moves, toPortal + fromPortal[place]!));
}
