import { ApiUnion } from '../../input/fields.js';
import {
  unionOf,
  ValidateBoolean,
  ValidateEnum,
  ValidateField,
  ValidateInteger,
  ValidateNumber,
  ValidateString,
} from '../../input/validators.js';
import type { Building } from '../rules.js';
import { BUILD_ID, BUILDING, FLEET_ID, ITEM, PLANET_ID, SHIP_ID } from './common.js';

// Each `…Request` is the body of an order's own route, whose path names the planet or fleet. Each
// `…Order` is the same order in a list, where fields give its type and its planet or fleet.

const SHIP_IDS = { ...SHIP_ID, isArray: true, minItems: 1, maxItems: 5000 };

const Type = (type: string, meaning: string) => ValidateEnum(meaning, { values: [type] });
const OnPlanet = ValidateString('The planet.', PLANET_ID);
const OfFleet = ValidateString('The fleet.', FLEET_ID);

export class BuildRequest {
  @ValidateEnum('`mine`, `factory`, `defence` or the id of a type of ship.', ITEM) item!: string;
  @ValidateBoolean('Queue it if it cannot start now. Without this, such an order is refused.', {
    optional: true,
  })
  queue?: boolean;
}

export class DemolishRequest {
  @ValidateEnum('The kind of building.', BUILDING) building!: Building;
}

export class AidRequest {
  @ValidateInteger('The materials to keep sending. 0 ends the aid.', { min: 0, example: 100 })
  materials!: number;

  @ValidateNumber(
    "The aid stops when the planet's loyalty to you reaches this percentage. Default: 100.",
    { min: 0, max: 100, example: 80, optional: true },
  )
  untilPercent?: number;
}

export class DispatchRequest {
  @ValidateString('The planet to go to.', PLANET_ID) planetId!: string;
  @ValidateBoolean('Conquer the planet on arrival, if it is neutral.', { optional: true })
  conquer?: boolean;
  @ValidateString('Send just these ships, as a new fleet.', { ...SHIP_IDS, optional: true })
  shipIds?: string[];
}

export class ScrapRequest {
  @ValidateString('The ships.', SHIP_IDS) shipIds!: string[];
}

export class TransferRequest extends ScrapRequest {
  @ValidateString('The fleet that receives the ships, at the same planet. Default: a new fleet.', {
    ...FLEET_ID,
    optional: true,
  })
  toFleetId?: string;
}

class BuildOrder extends BuildRequest {
  @Type('build', 'Start or queue a building or a ship.') type!: 'build';
  @OnPlanet planetId!: string;
}

class CancelOrder {
  @Type('cancel', 'Cancel a project or a queued build.') type!: 'cancel';
  @OnPlanet planetId!: string;
  @ValidateString('The build.', BUILD_ID) buildId!: string;
}

class DemolishOrder extends DemolishRequest {
  @Type('demolish', 'Demolish a building.') type!: 'demolish';
  @OnPlanet planetId!: string;
}

class AidOrder extends AidRequest {
  @Type('aid', 'Set the aid to a planet.') type!: 'aid';
  @OnPlanet planetId!: string;
}

class DispatchOrder extends DispatchRequest {
  @Type('dispatch', 'Send a fleet to a planet.') type!: 'dispatch';
  @OfFleet fleetId!: string;
}

class ConquerOrder {
  @Type('conquer', 'Attack the neutral planet that a fleet is at.') type!: 'conquer';
  @OfFleet fleetId!: string;
}

class TransferOrder extends TransferRequest {
  @Type('transfer', 'Move ships to another fleet.') type!: 'transfer';
  @OfFleet fleetId!: string;
}

class ScrapOrder extends ScrapRequest {
  @Type('scrap', 'Scrap ships.') type!: 'scrap';
  @OfFleet fleetId!: string;
}

export const ORDERS = {
  build: BuildOrder,
  cancel: CancelOrder,
  demolish: DemolishOrder,
  aid: AidOrder,
  dispatch: DispatchOrder,
  conquer: ConquerOrder,
  transfer: TransferOrder,
  scrap: ScrapOrder,
};

export const ORDER = unionOf('type', ORDERS);
export const ORDER_LIST = { ...ORDER, isArray: true, maxItems: 200 };

const TURN_ORDERS = { ...ORDER_LIST, optional: true };

export class GalaxyAction {
  // Each order is validated as it is given, so that a malformed one is skipped like a refused one.
  @ValidateField(
    ApiUnion(
      'The orders of a galaxy turn, which then ends. Refused orders are skipped.',
      TURN_ORDERS,
    ),
    'an order',
    TURN_ORDERS,
    () => [],
  )
  orders?: unknown[];
}
