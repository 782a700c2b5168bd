import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Limits } from '../config/limits.js';
import { KeyedQueue } from '../runtime/keyed-queue.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Slot } from '../runtime/slot.js';

/**
 * Bounds the memory that one player's requests can hold. A request keeps its slot from before its
 * body is read until its response has been sent, and a request without a slot waits.
 */
@Injectable()
export class Admission {
  private readonly requests: KeyedQueue;
  private readonly ownUploads: KeyedQueue;
  private readonly allUploads: KeyedQueue;

  constructor({ requestsInProgress, importsInProgress, waitingRequests: maxWaiting }: Limits) {
    this.requests = new KeyedQueue('the server', { concurrency: requestsInProgress, maxWaiting });
    this.ownUploads = new KeyedQueue('your import to end', { maxWaiting });
    this.allUploads = new KeyedQueue('an import', { concurrency: importsInProgress, maxWaiting });
  }

  /** @param key names the set of slots, and is usually the caller's share */
  admit(key: string, context: RequestContext, response: Response): Promise<void> {
    // A sender could hold a move back behind their own requests, so it is dated once it has a slot.
    if (this.requests.isFull(key)) context.receivedAt = undefined;
    context.slot = new Slot(this.requests, key, context);
    return hold(context.slot, response);
  }

  async admitLargeUpload(context: RequestContext, response: Response): Promise<void> {
    await hold(new Slot(this.ownUploads, context.share, context), response);
    await hold(new Slot(this.allUploads, 'all', context), response);
  }
}

function hold(slot: Slot, response: Response): Promise<void> {
  response.once('close', () => slot.release());
  return slot.take();
}
