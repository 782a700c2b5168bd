import type { TimeLimits } from '../../../engine/turn-timers.js';

/** Who runs a host's games, and on what clock. */
export interface HostTerms extends Required<TimeLimits> {
  organiserId: string;
}

/** Tells what the games need to know of their host. `TournamentsModule` provides it. */
export abstract class GameHosts {
  abstract hasEnded(hostId: string): Promise<boolean>;
  abstract termsOf(hostId: string): Promise<HostTerms | undefined>;
}
