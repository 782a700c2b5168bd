import type { Rules, ShipType } from '../rules.js';
import type { Ship } from '../squadron.js';
import { best } from './appraisal.js';

export function smallestShip({ ships }: Rules): ShipType {
  return best(ships, (type) => -type.materials)!;
}

/** The strongest ship within `materials` among those whose better figure is `figure`. */
export function largestShip(
  { ships }: Rules,
  figure: 'attack' | 'defence',
  materials: number,
): ShipType | undefined {
  const suits = (type: ShipType) => type[figure] > 0.6 * (type.attack + type.defence);
  return best(
    ships.filter((type) => type.materials <= materials && suits(type)),
    (type) => type[figure],
  );
}

/** A ship that does not exist yet, for forecasts. */
export function newShip(type: ShipType): Ship {
  return { id: '', type, endurance: type.endurance };
}
