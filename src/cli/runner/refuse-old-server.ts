import type { Schemas } from '../../client/index.js';
import { OperatorError } from '../../server/config/operator-error.js';

/** A server whose tournaments name no rules version takes no logs, so a bot that wrote one would forfeit there. */
export function refuseOldServer({ rulesVersion }: Partial<Schemas['Tournament']>): void {
  if (rulesVersion !== undefined) return;
  throw new OperatorError(
    'the server is of an older release, so no game was played. Upgrade it, or use the starmaze of its release',
  );
}
