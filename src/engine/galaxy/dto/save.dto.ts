import { FACTIONS, type Faction, type Visibility } from '../index.js';
import {
  ValidateEnum,
  ValidateInteger,
  ValidateObject,
  ValidateUnion,
} from '../../input/validators.js';
import { EndCommand, journalEntryOf } from '../../save/journal.dto.js';
import { SaveBase } from '../../save/save.dto.js';
import type { Entry } from '../../../server/saves/game.js';
import type { GalaxyTypes } from '../types.js';
import { FACTION, VISIBILITY } from './common.js';
import { GalaxyMapDto } from './map.dto.js';
import { ORDERS } from './order.dto.js';
import { GalaxySetupDto, MAX_CYCLES } from './setup.dto.js';

class Concession {
  @ValidateEnum('The faction gave up.', { values: ['resign'] }) type!: string;
  @ValidateEnum('Whether it resigned, or ran out of time.', { values: ['resigned', 'timeout'] })
  reason!: string;
}

class End extends EndCommand {
  @ValidateEnum('Who won. Without it, the war is a draw.', { ...FACTION, optional: true })
  winner?: Faction;
}

export const GALAXY_ENTRY = journalEntryOf('Galaxy', FACTIONS, {
  ...ORDERS,
  resign: Concession,
  end: End,
});

class GalaxyWorld {
  @ValidateObject('The map, as it was generated or given.', { type: GalaxyMapDto })
  map!: GalaxyMapDto;
  @ValidateInteger('The war is a draw at this cycle.', MAX_CYCLES) maxCycles!: number;
  @ValidateEnum('What each side sees of the other. Without it, `open`.', {
    ...VISIBILITY,
    optional: true,
  })
  visibility?: Visibility;
}

export class GalaxySave extends SaveBase {
  @ValidateEnum('The kind of game.', { values: ['galaxy'] }) kind!: string;
  @ValidateEnum('The seat that was exported, which the importer takes.', FACTION) side!: Faction;
  @ValidateObject('The request that made the galaxy.', { type: GalaxySetupDto })
  setup!: GalaxySetupDto;
  @ValidateObject('The initial state, from which the journal is replayed.', { type: GalaxyWorld })
  world!: GalaxyWorld;
  @ValidateUnion("Every order, including the computer's.", { ...GALAXY_ENTRY, isArray: true })
  journal!: Entry<GalaxyTypes>[];
}
