import { getSchemaPath } from '@nestjs/swagger';
import { meanings } from '../../errors/catalogue.js';
import { readFile } from '../../http/read-form.js';
import type { RouteSpec } from '../../http/route.js';
import { MIB } from '../../../engine/bytes.js';
import type { GameApi } from '../game-api.js';
import type { GameTypes } from '../../saves/game.js';

const MAX_FILE = 32 * MIB;

const FORM = {
  type: 'object',
  required: ['file'],
  properties: { file: { type: 'string', format: 'binary' } },
};

export const importRoute = <T extends GameTypes>(api: GameApi<T>): RouteSpec => ({
  id: `import${api.name}`,
  summary: `Import a ${api.noun}`,
  description:
    'The save, of up to 32 MiB, is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed.',
  access: 'player',
  upload: {
    read: (request) => readFile(request, MAX_FILE),
    isLarge: true,
    content: () => ({
      'application/json': { schema: { $ref: getSchemaPath(api.save) }, example: api.exampleSave() },
      'multipart/form-data': { schema: FORM, example: { file: JSON.stringify(api.exampleSave()) } },
    }),
  },
  status: 201,
  returns: api.view,
  refusals: meanings('invalid-save', 'limit-reached'),
});
