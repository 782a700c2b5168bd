import { Injectable } from '@nestjs/common';
import type { RequestContext } from '../runtime/request-context.js';

/** Knows which players' requests are waiting for this server, so that nobody loses a game by that wait. */
@Injectable()
export class PendingRequests {
  private readonly requests = new Map<RequestContext, () => boolean>();

  /** @param isPending is false while the request is idle, and once its response has begun */
  add(context: RequestContext, isPending: () => boolean): void {
    this.requests.set(context, isPending);
  }

  delete(context: RequestContext): void {
    this.requests.delete(context);
  }

  /** Whether a request that the player sent before `time` is pending. */
  hasFrom(playerId: string, time: number): boolean {
    return this.some(({ player, watchKey, receivedAt = Infinity }) => {
      // Until its token has been looked up, a request may be anybody's.
      const mayBeTheirs = player ? player.id === playerId : watchKey === undefined;
      return mayBeTheirs && receivedAt < time;
    });
  }

  hasFromOthers(playerId: string): boolean {
    return this.some(({ player }) => player?.id !== playerId);
  }

  private some(matches: (context: RequestContext) => boolean): boolean {
    for (const [context, isPending] of this.requests)
      if (matches(context) && isPending()) return true;
    return false;
  }
}
