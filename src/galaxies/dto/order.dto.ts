import type { Building } from '../../engine/galaxy/index.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { choice, flag, integer, listOf, number } from '../../http/schema/shapes.js';
import { BUILD_ID, BUILDING, FLEET_ID, ITEM, PLANET_ID, SHIP_ID } from './common.js';

// Each order has a body for its own route. In a list it also names its type and its subject.

const SHIP_IDS = listOf(SHIP_ID, { min: 1, max: 5000 });

const Type = (type: string, meaning: string) => Field(meaning, choice([type]));
const OnPlanet = Field('The planet.', PLANET_ID);
const OfFleet = Field('The fleet.', FLEET_ID);

export class BuildRequest {
  @Field('`mine`, `factory`, `defence` or the id of a type of ship.', ITEM) item!: string;
  @Optional('Let it wait its turn. Without this, it must start now.', flag(true)) queue?: boolean;
}

export class DemolishRequest {
  @Field('The kind of building.', BUILDING) building!: Building;
}

export class AidRequest {
  @Field('The materials to keep sending. 0 ends the aid.', integer(100, { min: 0 }))
  materials!: number;

  @Optional(
    'The loyalty at which it ends by itself. Default: 100.',
    number(80, { min: 0, max: 100 }),
  )
  untilPercent?: number;
}

export class DispatchRequest {
  @Field('Where to go.', PLANET_ID) planetId!: string;
  @Optional('Conquer the planet on arrival, if it is neutral.', flag(true)) conquer?: boolean;
  @Optional('Send just these ships, as a new fleet.', SHIP_IDS) shipIds?: string[];
}

export class ScrapRequest {
  @Field('The ships.', SHIP_IDS) shipIds!: string[];
}

export class TransferRequest extends ScrapRequest {
  @Optional('A fleet at the same planet. Default: a new one.', FLEET_ID) toFleetId?: string;
}

class BuildOrder extends BuildRequest {
  @Type('build', 'Start or queue a building or a ship.') type!: 'build';
  @OnPlanet planetId!: string;
}

class CancelOrder {
  @Type('cancel', 'Cancel a project or a queued build.') type!: 'cancel';
  @OnPlanet planetId!: string;
  @Field('The build.', BUILD_ID) buildId!: string;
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
