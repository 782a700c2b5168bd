import { stringify } from 'safe-stable-stringify';
import type { SaveFormat } from '../save/invalid-save.js';
import { GALAXY_ENTRY, GalaxySave } from './dto/save.dto.js';
import { galaxyRules } from './definition.js';
import type { GalaxyTypes } from './types.js';
import { clockFaults, mapFaults } from './setup.js';

export const GALAXY_SAVE_FORMAT: SaveFormat<GalaxyTypes> = {
  rules: galaxyRules,
  dto: GalaxySave,
  entry: GALAXY_ENTRY,
  faultsOf: ({ world, setup }) => [
    ...mapFaults(world.map, '/world/map'),
    ...clockFaults(setup.clock, '/setup/clock'),
    // Anybody can make a hash, so the setup that is shown must be the one that was played.
    ...(['maxCycles', 'map', 'visibility'] as const)
      .filter((field) => field !== 'map' || setup.map)
      .filter((field) => stringify(setup[field]) !== stringify(world[field]))
      .map((field) => ({
        pointer: `/setup/${field}`,
        detail: `${field} differs from the world's`,
      })),
  ],
};
