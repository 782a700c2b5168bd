import { aid } from './aid.js';
import { build } from './build.js';
import { cancel } from './cancel.js';
import { conquer } from './conquer.js';
import { demolish } from './demolish.js';
import { dispatch } from './dispatch.js';
import type { Order, OrderContext, OrderResult } from './order.js';
import { scrap } from './scrap.js';
import { transfer } from './transfer.js';

/** Each order makes all of its checks before its first change. */
export function carryOut(context: OrderContext, order: Order): OrderResult {
  switch (order.type) {
    case 'build':
      return build(context, order);
    case 'cancel':
      return cancel(context, order);
    case 'demolish':
      return demolish(context, order);
    case 'aid':
      return aid(context, order);
    case 'dispatch':
      return dispatch(context, order);
    case 'conquer':
      return conquer(context, order);
    case 'transfer':
      return transfer(context, order);
    case 'scrap':
      return scrap(context, order);
  }
}
