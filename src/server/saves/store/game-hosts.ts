import type { TimeLimits } from '../../../engine/turn-timers.js';

/** Who oversees a host's game, and on what clock it is played. */
export interface HostTerms extends Required<TimeLimits> {
  /** It is missing if the organiser's own entry plays in the game, which makes them a rival. */
  organiserId?: string;
}

/** Tells what the games need to know of their host. `TournamentsModule` provides it. */
export abstract class GameHosts {
  abstract hasEnded(hostId: string): Promise<boolean>;
  abstract termsOf(hostId: string, gameId: string): Promise<HostTerms | undefined>;
}
