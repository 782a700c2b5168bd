import type { TimeLimits } from '../../../engine/turn-timers.js';

/** What one player may do with a host's game, and on what clock it is played. */
export interface HostTerms extends Required<TimeLimits> {
  /** Whether the player may read all of the game without a seat in it. */
  oversees: boolean;
}

/** Tells what the games need to know of their host. `TournamentsModule` provides it. */
export abstract class GameHosts {
  /** Whether the seeds of the host's games may be shown to this player, or else to a spectator. */
  abstract showsSeeds(hostId: string, playerId?: string): Promise<boolean>;
  abstract termsOf(
    hostId: string,
    gameId: string,
    playerId: string,
  ): Promise<HostTerms | undefined>;
}
