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
  faultsOf: ({ world }) => mapFaults(world.map, '/world/map'),
};

export default (file: Uint8Array) => verifySave(format, file);
