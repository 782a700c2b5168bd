import { ApiBoolean, ApiEnum, ApiInteger, ApiObject, ApiString } from '../../input/fields.js';
import { Point } from '../../input/point.dto.js';
import type { Faction } from '../faction.js';
import { CYCLE, FACTION, FLEET_ID, PLANET_ID, SHIP_ID } from './common.js';

class Ship {
  @ApiString("The ship's id.", SHIP_ID) id!: string;
  @ApiString('The id of its type in the rules.', { example: 'corvette' }) type!: string;
  @ApiInteger('The endurance that it has left.', { example: 200 }) endurance!: number;
  @ApiInteger('Its endurance when undamaged.', { example: 200 }) maxEndurance!: number;
}

class Journey {
  @ApiObject('Where it set out, or was redirected.', { type: Point }) from!: Point;
  @ApiString('Where it is going.', PLANET_ID) toPlanetId!: string;
  @ApiInteger('The cycle at which it set out.', CYCLE) departedAt!: number;
  @ApiInteger('The cycle in which it arrives.', CYCLE) arrivesAt!: number;
}

export class Fleet extends Point {
  @ApiString("The fleet's id.", FLEET_ID) id!: string;
  @ApiEnum('The faction that owns the fleet.', FACTION) faction!: Faction;
  @ApiString('The planet that it is at. Null while it travels.', { ...PLANET_ID, nullable: true })
  planetId!: string | null;
  @ApiObject('Its journey. Null while it is at a planet.', {
    type: Journey,
    nullable: true,
    example: null,
  })
  journey!: Journey | null;
  @ApiBoolean('Whether it has been ordered to conquer.', { example: false }) conquering!: boolean;
  @ApiInteger('The materials that its ships use.', { example: 200 }) materials!: number;
  @ApiInteger('Its power when it attacks.', { example: 12 }) attack!: number;
  @ApiInteger('Its power when it defends.', { example: 28 }) defence!: number;
  @ApiInteger('The endurance that its ships have left.', { example: 200 }) endurance!: number;
  @ApiInteger('The endurance of its ships when undamaged.', { example: 200 }) maxEndurance!: number;
  @ApiInteger('The distance that it travels in a cycle, which its slowest ship sets.', {
    example: 12,
  })
  speed!: number;
  @ApiObject('Its ships, in the order in which they take hits.', { type: Ship, isArray: true })
  ships!: Ship[];
}
