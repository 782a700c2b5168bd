import { NEVER_ABORTS, type Caller } from './caller.js';
import type { Slot } from './slot.js';

export interface Identity {
  id: string;
  name: string;
}

/** Marks a request that may be a repeat. */
export interface Idempotency {
  key: string;
  /** A hash of what the request asks, so that a key cannot be reused for something else. */
  fingerprint: string;
}

/** Who asks a service for something, and on what conditions. It needs no HTTP request. */
export class RequestContext implements Caller {
  player?: Identity;
  watchKey?: string;
  /** Whose valid token came with the watch key. It admits to nothing, but an overseer then sees more. */
  watcherId?: string;
  idempotency?: Idempotency;
  /** Version tags from earlier results. If none of them is current, the request is refused. */
  expectedVersion?: string[];
  signal: AbortSignal = NEVER_ABORTS;
  share: string;
  /** The `GameClock` time at which the whole request had arrived. */
  receivedAt?: number;
  /** Set if the response waits for several games, so that reading one does not yet show it to the caller. */
  respondsLater = false;
  /** The size of the request's body, which stays in memory until the response is sent. */
  bodyBytes = 0;
  /** The request's place among those that its caller may have in progress at once. */
  slot?: Slot;
  /** Throws if the player's token has been replaced. A request that waits calls it on waking. */
  reauthenticate?: () => Promise<unknown>;

  constructor(fields: Partial<Omit<RequestContext, 'me'>> = {}) {
    this.share = fields.player?.id ?? 'anonymous';
    Object.assign(this, fields);
  }

  /** The player, for a service that cannot be used without one. */
  get me(): Identity {
    if (!this.player) throw new Error('this service needs a player in its context');
    return this.player;
  }
}
