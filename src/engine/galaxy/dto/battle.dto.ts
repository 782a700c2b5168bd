import { ApiEnum, ApiInteger, ApiObject } from '../../input/fields.js';
import { ValidateInteger, ValidateObject } from '../../input/validators.js';
import { BATTLE_WINNERS, type FightResult } from '../battle/fight.js';
import { MAP_LIMITS } from '../map/galaxy-map.js';
import type { ShipCounts } from '../ship-counts.js';
import { ApiShipCounts, ValidateShipCounts } from './ship-counts.js';

class Attacker {
  @ValidateShipCounts('The number of ships of each type.') ships!: ShipCounts;
}

class Defender {
  @ValidateShipCounts('The number of ships of each type.', { optional: true }) ships?: ShipCounts;
  @ValidateInteger("The planet's defences.", {
    min: 0,
    max: MAP_LIMITS.planetSize.max,
    example: 1,
    optional: true,
  })
  defences?: number;
  @ValidateInteger("The planet's size, which sets its militia. Without it there is no militia.", {
    ...MAP_LIMITS.planetSize,
    example: 20,
    optional: true,
  })
  planetSize?: number;
}

export class BattleRequest {
  @ValidateObject('The attacker, whose ships fight with their `attack` power.', { type: Attacker })
  attacker!: Attacker;
  @ValidateObject('The defender, whose ships fight with their `defence` power.', { type: Defender })
  defender!: Defender;
}

class Survivors {
  @ApiShipCounts('The ships left, by type.') ships!: ShipCounts;
  @ApiInteger('The total endurance that the side has left.', { example: 450 }) endurance!: number;
}

class SurvivingDefenders extends Survivors {
  @ApiInteger('The defences left.', { example: 0 }) defences!: number;
  @ApiInteger('The endurance that the militia has left.', { example: 0 }) militiaEndurance!: number;
}

export class BattleResult {
  @ApiEnum('Who wins the battle.', { values: BATTLE_WINNERS }) winner!: FightResult['winner'];
  @ApiInteger('How many rounds it takes. One is fought in each cycle.', { example: 5 })
  rounds!: number;
  @ApiObject("The attacker's survivors.", { type: Survivors }) attacker!: Survivors;
  @ApiObject("The defender's survivors.", { type: SurvivingDefenders })
  defender!: SurvivingDefenders;
}
