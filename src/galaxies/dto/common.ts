import { BUILDINGS, FACTIONS, GALAXY_REPORT_TYPES, RULES } from '../../engine/galaxy/index.js';
import { choice, integer, listOf, openChoice, recordOf, text } from '../../http/schema/shapes.js';

const MAX_ID = 64;

export const FACTION = choice(FACTIONS);
export const SYSTEM_ID = text('s1', MAX_ID);
export const PLANET_ID = text('p1', MAX_ID);
export const FLEET_ID = text('f1', MAX_ID);
export const BUILD_ID = text('b1', MAX_ID);
export const SHIP_ID = text('sh1', MAX_ID);
export const CYCLE = integer(50, { min: 0 });
export const BUILDING = choice(BUILDINGS);
export const ITEM = openChoice([...BUILDINGS, ...RULES.ships.map(({ id }) => id)], 'corvette');
export const SHIP_COUNTS = recordOf(integer(3, { min: 0 }), { corvette: 3 });
export const REPORT_TYPES = listOf(openChoice(GALAXY_REPORT_TYPES), { max: 50 });
