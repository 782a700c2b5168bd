import { BATTLE_WINNERS, MAP_LIMITS, type ShipCounts } from '../engine/galaxy/index.js';
import { FACTION, SHIP_COUNTS } from '../galaxies/dto/common.js';
import { PageQuery } from '../http/paging.js';
import { Field, Optional } from '../http/schema/fields.js';
import { choice, integer, object } from '../http/schema/shapes.js';
import { MOMENT } from '../saves/api/game.dto.js';

export class FleetQuery extends PageQuery {
  @Optional("Only this faction's fleets.", FACTION) faction?: string;
  @Optional('Show them as they were when the galaxy reached this cycle.', MOMENT) at?: number;
}

class Attacker {
  @Field('A count by type of ship.', SHIP_COUNTS) ships!: ShipCounts;
}

class Defender {
  @Optional('A count by type of ship.', SHIP_COUNTS) ships?: ShipCounts;
  @Optional("The planet's defences.", integer(1, { min: 0, max: MAP_LIMITS.planetSize.max }))
  defences?: number;
  @Optional('It sets the militia. Without it there is none.', integer(20, MAP_LIMITS.planetSize))
  planetSize?: number;
}

export class BattleRequest {
  @Field('Its ships fight with their attack.', object(Attacker)) attacker!: Attacker;
  @Field('Its ships fight with their defence.', object(Defender)) defender!: Defender;
}

class Survivors {
  @Field('The ships left, by type.', SHIP_COUNTS) ships!: ShipCounts;
  @Field('All that the side has left.', integer(450)) endurance!: number;
}

class SurvivingDefenders extends Survivors {
  @Field('The defences left.', integer(0)) defences!: number;
  @Field('What the militia has left.', integer(0)) militiaEndurance!: number;
}

export class BattleResult {
  @Field('Who is left standing.', choice(BATTLE_WINNERS)) winner!: string;
  @Field('How many rounds, and so cycles, it takes.', integer(5)) rounds!: number;
  @Field("The attacker's survivors.", object(Survivors)) attacker!: Survivors;
  @Field("The defender's survivors.", object(SurvivingDefenders)) defender!: SurvivingDefenders;
}
