import type { Request } from 'express';
import { meanings } from '../../http/problems/catalogue.js';
import { MIB, readBytes } from '../../http/read-body.js';
import type { RouteSpec } from '../../http/route.js';
import { refTo } from '../../http/schema/components.js';
import { Overloaded } from '../../runtime/overloaded.js';
import type { GameApi } from '../api/game-api.js';
import type { GameTypes } from '../game.js';

const MAX_FILE = 32 * MIB;

/** The most bytes of save files that are held at once, each counting as at least 1 MiB. */
const MAX_HELD = 3 * MAX_FILE;

/** An upload that is silent for this long is cut off, to give its share to others. */
const STALL_MS = 20_000;

let held = 0;

async function readSave(request: Request): Promise<Buffer> {
  const declared = Number(request.headers['content-length'] ?? MAX_FILE);
  const share = declared > MAX_FILE ? 0 : Math.max(MIB, declared);
  if (held + share > MAX_HELD) throw new Overloaded('too many imports are under way');
  // A response that has closed already will not say so again.
  if (request.res?.destroyed === false) {
    held += share;
    request.res.once('close', () => (held -= share));
  }
  const socket = request.socket.setTimeout(STALL_MS);
  return readBytes(request, MAX_FILE).finally(() => socket.setTimeout(0));
}

export const importRoute = <T extends GameTypes>(api: GameApi<T>): RouteSpec => ({
  id: `import${api.view.name}`,
  summary: `Import a ${api.noun}`,
  description:
    'The save, of up to 32 MiB, is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed.',
  access: 'player',
  upload: {
    read: readSave,
    content: () => ({
      'application/json': { schema: refTo(api.save), example: api.exampleSave() },
    }),
  },
  status: 201,
  returns: api.view,
  refusals: meanings('invalid-save', 'limit-reached'),
});
