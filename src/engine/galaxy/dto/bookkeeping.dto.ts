import {
  ValidateEnum,
  ValidateInteger,
  ValidateObject,
  ValidateString,
} from '../../input/validators.js';
import type { Role } from '../battle/engagement.js';
import { FLEET_ID, PLANET_ID } from './common.js';

// These classes describe a part of a view, and also check it when a galaxy is made from a view.

const COUNT = { min: 0, example: 0 };
const PLANET_IDS = { ...PLANET_ID, isArray: true, example: [] };
const FLEET_IDS = { ...FLEET_ID, isArray: true, example: [] };
const ROLE = { values: ['attacker', 'defender'], nullable: true };

class CountByFaction {
  @ValidateInteger("Red's count.", COUNT) red!: number;
  @ValidateInteger("Blue's count.", COUNT) blue!: number;
}

class PlanetIdsByFaction {
  @ValidateString("Red's planets.", PLANET_IDS) red!: string[];
  @ValidateString("Blue's planets.", PLANET_IDS) blue!: string[];
}

class IdCounters {
  @ValidateInteger('The fleets numbered so far.', COUNT) fleet!: number;
  @ValidateInteger('The ships numbered so far.', COUNT) ship!: number;
  @ValidateInteger('The builds numbered so far.', COUNT) build!: number;
  @ValidateObject(
    "With sealed orders or fog, the only counters in use: each faction's orders to build or to aid. Under fog, the enemy's reads 0.",
    { type: CountByFaction, optional: true },
  )
  orders?: CountByFaction;
}

class RoleByFaction {
  @ValidateEnum("Red's role. Null if blue fights a neutral planet.", ROLE) red!: Role | null;
  @ValidateEnum("Blue's role. Null if red fights a neutral planet.", ROLE) blue!: Role | null;
}

class BattleTally {
  @ValidateString('Where it is fought.', PLANET_ID) planetId!: string;
  @ValidateObject('Who attacks and who defends.', { type: RoleByFaction }) roles!: RoleByFaction;
  @ValidateInteger('The rounds fought so far.', COUNT) rounds!: number;
  @ValidateObject('The ships lost so far.', { type: CountByFaction }) shipsLost!: CountByFaction;
  @ValidateInteger('The defences lost so far.', COUNT) defencesLost!: number;
}

export class Bookkeeping {
  @ValidateObject('What the next ids are made from.', { type: IdCounters })
  idCounters!: IdCounters;

  @ValidateObject(
    "The planets that each faction aids, oldest order first. A shortage cuts the newest. Under fog, the enemy's are in the map's order.",
    { type: PlanetIdsByFaction },
  )
  aidOrder!: PlanetIdsByFaction;

  @ValidateString('The fleets on a journey, in order of dispatch.', FLEET_IDS)
  dispatchOrder!: string[];

  @ValidateString(
    'With sealed orders or fog: the travelling fleets whose approach has been reported.',
    FLEET_IDS,
  )
  spottedFleetIds!: string[];

  @ValidateObject(
    'Of the planets at which both factions have ships, those that each reached first. It defends there if the planet is neutral.',
    { type: PlanetIdsByFaction },
  )
  arrivedFirst!: PlanetIdsByFaction;

  @ValidateObject('The battles that have begun. Only those who fight one know its counts.', {
    type: BattleTally,
    isArray: true,
    example: [],
  })
  battles!: BattleTally[];
}
