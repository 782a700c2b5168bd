import type { Faction, Galaxy, GalaxyEvent, GalaxyMap, Order } from '../engine/galaxy/index.js';
import type { LockstepTerms } from './clock/lockstep-clock.js';
import type { RealtimeTerms } from './clock/realtime-clock.js';
import type { Galaxy as GalaxyView } from './dto/galaxy.dto.js';
import type { GalaxySetup } from './dto/setup.dto.js';

export interface GalaxyTypes {
  setup: GalaxySetup;
  world: { map: GalaxyMap; maxCycles: number };
  state: Galaxy;
  command: Order | { type: 'resign'; reason: 'resigned' | 'timeout' };
  event: GalaxyEvent;
  side: Faction;
  terms: RealtimeTerms | LockstepTerms;
  summary: {
    status: 'waiting' | 'playing' | 'finished';
    winner: Faction | 'draw' | null;
    cycle: number;
    stage?: string;
  };
  view: GalaxyView;
}
