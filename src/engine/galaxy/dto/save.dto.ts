import { ValidateEnum, ValidateInteger, ValidateObject } from '../../input/validators.js';
import { EndCommand, saveClasses } from '../../save/save.dto.js';
import { type Faction, FACTIONS } from '../faction.js';
import type { Visibility } from '../visibility/visibility.js';
import { FACTION, VISIBILITY } from './common.js';
import { GalaxyMap } from './map.dto.js';
import { ORDERS } from './order.dto.js';
import { GalaxySetup, MAX_CYCLES } from './setup.dto.js';

class Concession {
  @ValidateEnum('The faction gave up.', { values: ['resign'] }) type!: string;
  @ValidateEnum('Whether it resigned, or ran out of time.', { values: ['resigned', 'timeout'] })
  reason!: string;
}

class End extends EndCommand {
  @ValidateEnum('Who won. Without it, the war is a draw.', { ...FACTION, optional: true })
  winner?: Faction;
}

export class GalaxyWorld {
  @ValidateObject('The map, as it was generated or given.', { type: GalaxyMap })
  map!: GalaxyMap;
  @ValidateInteger('The last cycle.', MAX_CYCLES) maxCycles!: number;
  @ValidateEnum('What each side sees of the other. Without it, `open`.', {
    ...VISIBILITY,
    optional: true,
  })
  visibility?: Visibility;
}

export const GALAXY_SAVE = saveClasses('galaxy', FACTIONS, GalaxySetup, GalaxyWorld, {
  ...ORDERS,
  resign: Concession,
  end: End,
});
