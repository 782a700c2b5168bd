import type { Ending } from '../early-end.js';
import type { ClockState, viewClock } from './clock.js';
import type { GalaxyAction } from './dto/order.dto.js';
import type { GalaxyWorld } from './dto/save.dto.js';
import type { GalaxySetup } from './dto/setup.dto.js';
import type { GalaxyEvent } from './events.js';
import type { Faction } from './faction.js';
import type { Galaxy } from './galaxy.js';
import type { Order } from './orders/order.js';
import type { WarSummary, WarView } from './views/view-war.js';

export interface GalaxyTypes {
  setup: GalaxySetup;
  world: GalaxyWorld;
  state: Galaxy;
  side: Faction;
  action: GalaxyAction;
  command:
    | Order
    | { type: 'resign'; reason: 'resigned' | 'timeout' }
    | ({ type: 'end' } & Ending<Faction>);
  event: GalaxyEvent;
  clockState: ClockState;
  clockView: { clock: ReturnType<typeof viewClock> };
  summary: WarSummary;
  view: WarView;
}
