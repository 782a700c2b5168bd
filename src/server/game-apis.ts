import { GALAXY_API } from './galaxies/galaxy-api.js';
import type { FeedApi } from './games/game-api.js';
import { MAZE_API } from './maze-games/maze-api.js';

/** The games whose routes are written by hand. Any other game gets those of `plainGameControllers`. */
export const GAME_APIS: FeedApi[] = [MAZE_API, GALAXY_API];
