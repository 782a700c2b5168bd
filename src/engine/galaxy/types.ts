import type { Faction, Galaxy, GalaxyEvent, GalaxyMap, Order, Visibility } from './index.js';
import type { Ending } from '../../server/saves/game.js';
import type { ClockState } from './clock.js';
import type { GalaxyDto } from '../../server/galaxies/dto/galaxy.dto.js';
import type { GalaxySetupDto } from './dto/setup.dto.js';

export interface GalaxyTypes {
  setup: GalaxySetupDto;
  world: { map: GalaxyMap; maxCycles: number; visibility?: Visibility };
  state: Galaxy;
  command:
    | Order
    | { type: 'resign'; reason: 'resigned' | 'timeout' }
    | ({ type: 'end' } & Ending<Faction>);
  event: GalaxyEvent;
  side: Faction;
  clockState: ClockState;
  summary: {
    status: 'waiting' | 'playing' | 'finished';
    winner: Faction | 'draw' | null;
    endReason: string | null;
    cycle: number;
    seed: number;
    stage?: string;
    /** It is missing if the galaxy's setup does not name one. */
    visibility?: Visibility;
  };
  view: GalaxyDto;
}
