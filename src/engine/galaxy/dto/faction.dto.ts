import { ApiBoolean, ApiInteger, ApiObject, ApiString } from '../../input/fields.js';
import { PLANET_ID } from './common.js';

class MaterialsInUse {
  @ApiInteger('Used by ships.', { example: 200 }) ships!: number;
  @ApiInteger('Used by factories.', { example: 200 }) factories!: number;
  @ApiInteger('Used by defences.', { example: 300 }) defences!: number;
  @ApiInteger('Used by projects under way.', { example: 0 }) projects!: number;
  @ApiInteger('Sent as aid.', { example: 0 }) aid!: number;
}

export class Materials {
  @ApiInteger('The output of its mines. This is a capacity: unused materials do not pile up.', {
    example: 1000,
  })
  output!: number;
  @ApiInteger('The materials in use.', { example: 700 }) used!: number;
  @ApiInteger('`output` minus `used`. Below zero, the faction faces a shortage.', { example: 300 })
  free!: number;
  @ApiObject('What `used` is made of.', { type: MaterialsInUse }) usedBy!: MaterialsInUse;
}

class FactionState {
  @ApiString('Its capital.', PLANET_ID) capitalId!: string;
  @ApiObject("Its economy. Under fog, the enemy's is counted from what you know.", {
    type: Materials,
  })
  materials!: Materials;
  @ApiBoolean('Whether it was in shortage in the last cycle.', { example: false })
  shortage!: boolean;
}

export class Factions {
  @ApiObject("The creator's faction.", { type: FactionState }) red!: FactionState;
  @ApiObject("The opponent's faction.", { type: FactionState }) blue!: FactionState;
}

/** The figures that show how well a faction is doing. */
export class FactionTotals {
  @ApiInteger('The materials that its mines supply.', { example: 1200 }) output!: number;
  @ApiInteger('The planets that it owns. Those in rebellion do not count.', { example: 3 })
  planets!: number;
  @ApiInteger('The materials in its ships.', { example: 400 }) fleetMaterials!: number;
}
