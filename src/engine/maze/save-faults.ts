import { screensProblem } from './board/index.js';
import type { SaveFormat } from '../save/invalid-save.js';
import { MAZE_ENTRY, MazeSave } from './dto/save.dto.js';
import { mazeRules } from './definition.js';
import type { MazeTypes } from './types.js';

export const MAZE_SAVE_FORMAT: SaveFormat<MazeTypes> = {
  rules: mazeRules,
  dto: MazeSave,
  entry: MAZE_ENTRY,
  faultsOf({ world, setup }) {
    const detail = screensProblem(world.screens);
    if (detail) return [{ pointer: '/world/screens', detail }];
    if (world.startScreen > world.screens.length) {
      return [{ pointer: '/world/startScreen', detail: 'startScreen is past the last screen' }];
    }
    // Anybody can make a hash, so the setup that is shown must be the one that was played.
    return (['seed', 'startScreen'] as const)
      .filter((field) => setup[field] !== world[field])
      .map((field) => ({
        pointer: `/setup/${field}`,
        detail: `${field} differs from the world's`,
      }));
  },
};
