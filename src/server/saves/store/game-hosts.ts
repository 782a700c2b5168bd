/** Tells the store about the hosts of games. The module that hosts them, the tournaments', provides it. */
export abstract class GameHosts {
  abstract hasEnded(hostId: string): Promise<boolean>;
}
