/** Rises with any change to how a game is played, so that old games can keep their behaviour. */
export const RULES_VERSION = 2;

export const BUILDINGS = ['mine', 'factory', 'defence'] as const;
export type Building = (typeof BUILDINGS)[number];

/** Anything a planet can build. */
export interface Item {
  readonly id: string;
  readonly name: string;
  readonly materials: number;
}

export interface BuildingType extends Item {
  readonly id: Building;
}

export interface ShipType extends Item {
  readonly attack: number;
  readonly defence: number;
  readonly endurance: number;
  readonly speed: number;
}

/** All that differs between versions of the rules. Every number is whole. */
export interface Rules {
  readonly constants: Constants;
  /** G8: whether the greater output wins at `maxCycles`. If not, the war is a draw. */
  readonly outputDecides: boolean;
  readonly buildings: readonly BuildingType[];
  readonly ships: readonly ShipType[];
}

const CONSTANTS = {
  mineOutput: 100,
  factoryWork: 5,
  handWork: 2,
  defencePower: 140,
  defenceEndurance: 1000,
  defenceBonusPercent: 25,
  militiaPower: 1,
  militiaEndurance: 10,
  unitsPerPercentPerSize: 150,
  farAidPercent: 50,
  occupationUnits: 450,
  ownershipPercent: 75,
  conquestPercent: 25,
  repairPercent: 2,
  sightRange: 100,
  capitalDeposits: 12,
  capitalMines: 10,
  capitalFactories: 2,
  capitalDefences: 1,
  maxCycles: 20_000,
};

export type Constants = Readonly<typeof CONSTANTS>;

/** G16: `attackPercent` is the share of the ship's power that goes to attack. */
function ship(name: string, materials: number, attackPercent: number, speed: number): ShipType {
  const power = Math.round(materials / 5);
  const attack = Math.round((power * attackPercent) / 100);
  const id = name.toLowerCase();
  return { id, name, materials, attack, defence: power - attack, endurance: materials, speed };
}

export const RULES: Rules = {
  constants: CONSTANTS,
  outputDecides: true,
  buildings: [
    { id: 'mine', name: 'Mine', materials: 100 },
    { id: 'factory', name: 'Factory', materials: 100 },
    { id: 'defence', name: 'Defence', materials: 300 },
  ],
  ships: [
    ship('Dart', 50, 70, 14),
    ship('Scout', 60, 50, 14),
    ship('Picket', 75, 30, 14),
    ship('Interceptor', 90, 70, 14),
    ship('Cutter', 100, 50, 13),
    ship('Sentry', 120, 30, 13),
    ship('Raider', 150, 70, 13),
    ship('Gunship', 175, 50, 13),
    ship('Corvette', 200, 30, 12),
    ship('Lancer', 225, 70, 12),
    ship('Frigate', 250, 50, 12),
    ship('Warden', 300, 30, 12),
    ship('Destroyer', 350, 70, 11),
    ship('Cruiser', 400, 50, 11),
    ship('Monitor', 450, 30, 11),
    ship('Marauder', 500, 70, 11),
    ship('Battlecruiser', 550, 50, 10),
    ship('Bulwark', 600, 30, 10),
    ship('Ravager', 650, 70, 10),
    ship('Battleship', 700, 50, 10),
    ship('Bastion', 800, 30, 9),
    ship('Juggernaut', 850, 70, 9),
    ship('Dreadnought', 900, 50, 9),
    ship('Citadel', 1000, 30, 9),
  ],
};

/** A game stores the version, not the numbers, so a save file cannot bring numbers of its own. */
const RULES_BY_VERSION: Record<number, Rules> = {
  1: { ...RULES, constants: { ...CONSTANTS, farAidPercent: 100 }, outputDecides: false },
  [RULES_VERSION]: RULES,
};

export function rulesOf(version: number): Rules {
  const rules = RULES_BY_VERSION[version];
  if (!rules) throw new Error(`version ${version} of the rules is unknown`);
  return rules;
}
