import { RULES, RULES_VERSION, type Constants } from '../../../engine/galaxy/index.js';
import { ApiBoolean, ApiInteger, ApiObject, ApiString } from '../../../engine/input/fields.js';
import { ValidateInteger } from '../../../engine/input/validators.js';

const MEANINGS: Record<keyof Constants, string> = {
  mineOutput: 'The materials that a mine gives.',
  factoryWork:
    'The work that a factory does in a cycle. An item needs one unit of work for each material.',
  handWork: 'The work that a planet with no factory does in a cycle, on buildings only.',
  defencePower: "A defence's power.",
  defenceEndurance: "A defence's endurance.",
  defenceBonusPercent: "The percentage that each defence adds to the power of its side's fleets.",
  militiaPower: "A militia's power, for each slot of its planet.",
  militiaEndurance: "A militia's endurance, for each slot of its planet.",
  unitsPerPercentPerSize: 'The loyalty units that make one percent, for each slot of the planet.',
  farAidPercent: 'The share of aid that counts in a system where its sender owns no planet.',
  occupationUnits: 'The loyalty units that an occupier gains in a cycle.',
  ownershipPercent: 'A faction owns a planet whose loyalty to it is above this percentage.',
  conquestPercent: "The percentage points of a planet's loyalty that its conqueror loses.",
  repairPercent: 'The share of full endurance that is repaired in a cycle.',
  sightRange: 'Under fog, how far you see from a planet that you control or a fleet of yours.',
  capitalDeposits: "A generated capital's deposits.",
  capitalMines: 'The mines that a generated capital starts with.',
  capitalFactories: 'The factories that a generated capital starts with.',
  capitalDefences: 'The defences that a generated capital starts with.',
  maxCycles: 'A war’s last cycle, by default.',
};

class RuleConstants {
  [name: string]: number;
}

for (const [name, value] of Object.entries(RULES.constants)) {
  ApiInteger(MEANINGS[name as keyof Constants], { example: value })(RuleConstants.prototype, name);
}

class BuildingType {
  @ApiString('The `item` to order.', { example: 'mine' }) id!: string;
  @ApiString('The name to show.', { example: 'Mine' }) name!: string;
  @ApiInteger('The materials that it uses. Building it takes the same amount of work.', {
    example: 100,
  })
  materials!: number;
}

class ShipType {
  @ApiString('The `item` to order.', { example: 'corvette' }) id!: string;
  @ApiString('The name to show.', { example: 'Corvette' }) name!: string;
  @ApiInteger('The materials that it uses. Building it takes the same amount of work.', {
    example: 200,
  })
  materials!: number;
  @ApiInteger('Its power when it attacks.', { example: 12 }) attack!: number;
  @ApiInteger('Its power when it defends.', { example: 28 }) defence!: number;
  @ApiInteger('The damage that it can take.', { example: 200 }) endurance!: number;
  @ApiInteger('The distance that it travels in a cycle.', { example: 12 }) speed!: number;
}

export class GalaxyRulesQuery {
  @ValidateInteger("A galaxy's `rulesVersion`. Default: the version that new galaxies get.", {
    min: 1,
    max: RULES_VERSION,
    optional: true,
  })
  version?: number;
}

export class GalaxyRules {
  @ApiInteger('The version of these rules.', { example: RULES_VERSION }) rulesVersion!: number;
  @ApiBoolean('Whether the greater output wins at `maxCycles`. If not, the war is a draw.', {
    example: true,
  })
  outputDecides!: boolean;
  @ApiObject('The numbers in the rules.', { type: RuleConstants }) constants!: Constants;
  @ApiObject('The kinds of building.', { type: BuildingType, isArray: true })
  buildings!: readonly BuildingType[];
  @ApiObject('The types of ship.', { type: ShipType, isArray: true })
  ships!: readonly ShipType[];
}
