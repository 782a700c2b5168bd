import { RULES, type Constants } from '../../engine/galaxy/index.js';
import { Field } from '../../http/schema/fields.js';
import { integer, listOf, object, text } from '../../http/schema/shapes.js';

const MEANINGS: Record<keyof Constants, string> = {
  mineOutput: 'The materials that a mine gives.',
  factoryWork: 'The work that a factory does in a cycle. An item needs as much as its materials.',
  handWork: 'The work that a planet with no factory does in a cycle, on buildings only.',
  defencePower: "A defence's power.",
  defenceEndurance: "A defence's endurance.",
  defenceBonusPercent: "What each defence adds to the power of its side's fleets.",
  militiaPower: "A militia's power, for each slot of its planet.",
  militiaEndurance: "A militia's endurance, for each slot of its planet.",
  unitsPerPercentPerSize: 'The units in one percent of loyalty, for each slot.',
  occupationUnits: 'The units that an occupier gains in a cycle.',
  ownershipPercent: 'A planet more loyal than this is owned.',
  conquestPercent: 'The points of loyalty that a conqueror loses.',
  repairPercent: 'The share of full endurance that is repaired in a cycle.',
  capitalDeposits: "A generated capital's deposits.",
  capitalMines: 'The mines that a generated capital starts with.',
  capitalFactories: 'The factories that it starts with.',
  capitalDefences: 'The defences that it starts with.',
  maxCycles: 'The cycle at which a war is a draw, by default.',
};

class RuleConstants {
  [name: string]: number;
}

for (const [name, value] of Object.entries(RULES.constants)) {
  Field(MEANINGS[name as keyof Constants], integer(value))(RuleConstants.prototype, name);
}

class BuildingType {
  @Field('The `item` to order.', text('mine')) id!: string;
  @Field('For display.', text('Mine')) name!: string;
  @Field('What it takes up, and the work that it needs.', integer(100)) materials!: number;
}

class ShipType {
  @Field('The `item` to order.', text('corvette')) id!: string;
  @Field('For display.', text('Corvette')) name!: string;
  @Field('What it takes up, and the work that it needs.', integer(200)) materials!: number;
  @Field('Its power when it attacks.', integer(12)) attack!: number;
  @Field('Its power when it defends.', integer(28)) defence!: number;
  @Field('The hits that it can take.', integer(200)) endurance!: number;
  @Field('Distance a cycle.', integer(12)) speed!: number;
}

export class GalaxyRules {
  @Field('The version that new galaxies keep to.', integer(1)) rulesVersion!: number;
  @Field('The numbers in the rules.', object(RuleConstants)) constants!: Constants;
  @Field('The kinds of building.', listOf(object(BuildingType)))
  buildings!: readonly BuildingType[];
  @Field('The types of ship.', listOf(object(ShipType))) ships!: readonly ShipType[];
}
