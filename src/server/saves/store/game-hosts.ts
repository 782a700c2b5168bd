import { Injectable } from '@nestjs/common';

/** Lets the module that hosts games, such as a tournament's, tell the store when a host has ended. */
@Injectable()
export class GameHosts {
  /** The hosting module replaces this. It is given the `id` of a game's host. */
  hasEnded: (id: string) => Promise<boolean> = () => Promise.resolve(false);
}
