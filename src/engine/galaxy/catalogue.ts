import type { Building, BuildingType, Item, Rules, ShipType } from './rules.js';

/** What can be built under one set of rules, by id. */
export class Catalogue {
  private static readonly byRules = new WeakMap<Rules, Catalogue>();

  /** The buildings, then the ships. */
  readonly items: readonly Item[];
  readonly buildings: Readonly<Record<Building, BuildingType>>;
  private readonly ships: ReadonlyMap<string, ShipType>;

  private constructor(rules: Rules) {
    const building = (id: Building) => rules.buildings.find((type) => type.id === id)!;
    this.items = [...rules.buildings, ...rules.ships];
    this.buildings = {
      mine: building('mine'),
      factory: building('factory'),
      defence: building('defence'),
    };
    this.ships = new Map(rules.ships.map((type) => [type.id, type]));
  }

  static of(rules: Rules): Catalogue {
    let catalogue = this.byRules.get(rules);
    if (!catalogue) this.byRules.set(rules, (catalogue = new Catalogue(rules)));
    return catalogue;
  }

  item(id: string): Item | undefined {
    return isBuilding(id) ? this.buildings[id] : this.ships.get(id);
  }

  ship(id: string): ShipType | undefined {
    return this.ships.get(id);
  }
}

export function isBuilding(id: string): id is Building {
  return id === 'mine' || id === 'factory' || id === 'defence';
}
