import { FACTIONS, type Faction } from '../../engine/galaxy/index.js';
import { Field } from '../../http/schema/fields.js';
import { choice, listOf, object } from '../../http/schema/shapes.js';
import { entryShape } from '../../saves/files/journal.dto.js';
import { SaveBase } from '../../saves/files/save.dto.js';
import type { Entry } from '../../saves/game.js';
import type { GalaxyTypes } from '../galaxy-types.js';
import { FACTION } from './common.js';
import { GalaxyMap } from './map.dto.js';
import { ORDERS } from './order.dto.js';
import { GalaxySetup, MAX_CYCLES } from './setup.dto.js';

class Concession {
  @Field('The faction gave up.', choice(['resign'])) type!: string;
  @Field('Of its own will, or by keeping the other waiting.', choice(['resigned', 'timeout']))
  reason!: string;
}

export const GALAXY_ENTRY = entryShape('Galaxy', FACTIONS, { ...ORDERS, resign: Concession });

class GalaxyWorld {
  @Field('The map, as it was generated or given.', object(GalaxyMap)) map!: GalaxyMap;
  @Field('The war is a draw at this cycle.', MAX_CYCLES) maxCycles!: number;
}

export class GalaxySave extends SaveBase {
  @Field('The kind of game.', choice(['galaxy'])) kind!: string;
  @Field('The seat that was exported, which the importer takes.', FACTION) side!: Faction;
  @Field('The request that made the galaxy.', object(GalaxySetup)) setup!: GalaxySetup;
  @Field('What a replay starts from.', object(GalaxyWorld)) world!: GalaxyWorld;
  @Field("Every order, the computer's too.", listOf(GALAXY_ENTRY)) journal!: Entry<GalaxyTypes>[];
}
