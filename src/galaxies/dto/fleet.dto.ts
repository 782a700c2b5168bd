import { pageOf } from '../../http/paging.js';
import { Field } from '../../http/schema/fields.js';
import { Point } from '../../http/schema/point.dto.js';
import { flag, integer, listOf, nullable, object, text } from '../../http/schema/shapes.js';
import { CYCLE, FACTION, FLEET_ID, PLANET_ID, SHIP_ID } from './common.js';

class Ship {
  @Field("The ship's id.", SHIP_ID) id!: string;
  @Field('The id of its type in the rules.', text('corvette')) type!: string;
  @Field('What it has left.', integer(200)) endurance!: number;
  @Field('What it has when whole.', integer(200)) maxEndurance!: number;
}

class Journey {
  @Field('Where it set out, or was redirected.', object(Point)) from!: Point;
  @Field('Where it is going.', PLANET_ID) toPlanetId!: string;
  @Field('The cycle at which it set out.', CYCLE) departedAt!: number;
  @Field('The cycle in which it arrives.', CYCLE) arrivesAt!: number;
}

export class Fleet extends Point {
  @Field("The fleet's id.", FLEET_ID) id!: string;
  @Field('Whose it is.', FACTION) faction!: string;
  @Field('Where it is. Null on a journey.', nullable(PLANET_ID)) planetId!: string | null;
  @Field('Null at a planet.', nullable(object(Journey), () => null)) journey!: Journey | null;
  @Field('Whether it has the order to conquer.', flag(false)) conquering!: boolean;
  @Field('What its ships take up.', integer(200)) materials!: number;
  @Field('Its power when it attacks.', integer(12)) attack!: number;
  @Field('Its power when it defends.', integer(28)) defence!: number;
  @Field('What its ships have left.', integer(200)) endurance!: number;
  @Field('What they have when whole.', integer(200)) maxEndurance!: number;
  @Field("Its slowest ship's distance a cycle.", integer(12)) speed!: number;
  @Field('In the order in which they take hits.', listOf(object(Ship))) ships!: Ship[];
}

export class FleetPage extends pageOf(Fleet) {}
