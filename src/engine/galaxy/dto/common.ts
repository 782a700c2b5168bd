import { FACTIONS } from '../faction.js';
import { END_REASONS } from '../outcome.js';
import { BUILDINGS, RULES } from '../rules.js';
import { VISIBILITIES } from '../visibility/visibility.js';

const MAX_ID = 64;

export const FACTION = { values: FACTIONS };
export const SYSTEM_ID = { maxLength: MAX_ID, example: 's1' };
export const PLANET_ID = { maxLength: MAX_ID, example: 'p1' };
export const FLEET_ID = { maxLength: MAX_ID, example: 'f1' };
export const BUILD_ID = { maxLength: MAX_ID, example: 'b1' };
export const SHIP_ID = { maxLength: MAX_ID, example: 'sh1' };
export const CYCLE = { min: 0, example: 50 };
export const BUILDING = { values: BUILDINGS };
export const ITEM = {
  values: [...BUILDINGS, ...RULES.ships.map(({ id }) => id)],
  open: true,
  example: 'corvette',
};
export const VISIBILITY = { values: VISIBILITIES, open: true };

export const WINNER = { values: [...FACTIONS, 'draw'] };
export const END_REASON = { values: END_REASONS, open: true };
