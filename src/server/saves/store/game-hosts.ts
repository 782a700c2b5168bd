/** Tells the store whether a game's host has ended. `TournamentsModule` provides it. */
export abstract class GameHosts {
  abstract hasEnded(hostId: string): Promise<boolean>;
}
