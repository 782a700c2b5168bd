import { isDeepStrictEqual } from 'node:util';
import type { SaveFormat } from '../saves/files/save-format.js';
import { verifySave } from '../saves/files/verify-save.js';
import { GALAXY_ENTRY, GalaxySave } from './dto/galaxy-save.dto.js';
import { galaxyRules } from './galaxy-rules.js';
import type { GalaxyTypes } from './galaxy-types.js';
import { mapFaults } from './resolve-setup.js';

const format: SaveFormat<GalaxyTypes> = {
  rules: galaxyRules,
  dto: GalaxySave,
  entry: GALAXY_ENTRY,
  faultsOf: ({ world, setup }) => [
    ...mapFaults(world.map, '/world/map'),
    // Anybody can make a hash, so the setup that is shown must be the one that was played.
    ...(['maxCycles', 'map'] as const)
      .filter((field) => setup[field] && !isDeepStrictEqual(setup[field], world[field]))
      .map((field) => ({
        pointer: `/setup/${field}`,
        detail: `${field} differs from the world's`,
      })),
  ],
};

export default (file: Uint8Array) => verifySave(format, file);
