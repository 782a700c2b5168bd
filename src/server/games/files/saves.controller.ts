import { Body, Controller, Get, Param, Post, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { named, refTo } from '../../../engine/input/fields.js';
import { Match } from '../../../engine/match.js';
import { planMatch } from '../../../engine/new-match.js';
import { MAX_SAVE_BYTES } from '../../../engine/save/decode-gzip.js';
import { saveMatch } from '../../../engine/save/save-writer.js';
import { meanings } from '../../errors/catalogue.js';
import { Context } from '../../http/decorators.js';
import { readFile } from '../../http/read-form.js';
import { Route } from '../../http/route.js';
import { streamJson } from '../../http/send-json.js';
import { RequestContext } from '../../runtime/request-context.js';
import { GameForker } from '../../saves/lifecycle/game-forker.js';
import type { GameApi } from '../game-api.js';
import { ForkRequest } from '../game.dto.js';
import { Exporter } from './exporter.js';
import { Importer } from './importer.js';

const FORM = {
  type: 'object',
  required: ['file'],
  properties: { file: { type: 'string', format: 'binary' } },
};

/** The routes that fork, export and import one kind of game. */
export function savesController(api: GameApi): Type {
  const { kind, name, noun, view } = api;
  const { request = ForkRequest, examples } = api.fork ?? {};
  // The pipe and Swagger find a parameter's class through its type, so it needs a declaration.
  class Fork extends request {}
  named(Fork, request.name);

  @ApiTags('Saves')
  @Controller(api.path)
  class SavesController {
    constructor(
      private readonly forker: GameForker,
      private readonly exporter: Exporter,
      private readonly importer: Importer,
    ) {}

    @Post(':id/fork')
    @Route({
      id: `fork${name}`,
      summary: `Fork a ${noun}`,
      description: `A new ${noun} that goes on from any moment of this one. I keep my side, and my feed is empty.`,
      access: 'player',
      examples,
      status: 201,
      returns: view,
      versioned: true,
      refusals: meanings('moment-not-reached', 'limit-reached', 'locked-until-end'),
    })
    fork(@Param('id') id: string, @Context() context: RequestContext, @Body() body: Fork) {
      return this.forker.fork({ kind, id }, context, body);
    }

    @Get(':id/export')
    @Route({
      id: `export${name}`,
      summary: `Export a ${noun}`,
      description: 'One self-contained file, with the whole history and no secrets.',
      access: 'watcher',
      returns: kind.inputs.save,
      responseExample: () => exampleSave(api),
      refusals: meanings('locked-until-end'),
    })
    async export(@Param('id') id: string, @Context() context: RequestContext) {
      const text = await this.exporter.export({ kind, id }, context);
      return streamJson(text, `attachment; filename="${kind.name}-${id}.json"`);
    }

    @Post('import')
    @Route({
      id: `import${name}`,
      summary: `Import a ${noun}`,
      description:
        'The save may be gzipped, and may have up to 32 MiB, packed or unpacked. It is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed, unless the file is from `starmaze arena`: then I get my past reports, as read, and the logs and drawings of its bots.',
      access: 'player',
      upload: {
        read: (incoming) => readFile(incoming, MAX_SAVE_BYTES),
        isLarge: true,
        content: () => ({
          'application/json': { schema: refTo(kind.inputs.save), example: exampleSave(api) },
          'multipart/form-data': {
            schema: FORM,
            example: { file: JSON.stringify(exampleSave(api)) },
          },
        }),
      },
      status: 201,
      returns: view,
      refusals: meanings('invalid-save', 'limit-reached'),
    })
    import(@Context() context: RequestContext, @Body() file: Buffer) {
      return this.importer.import(kind, context, file);
    }
  }
  return SavesController;
}

/** The save of a game that has only just begun. It imports as it stands. */
function exampleSave({ kind, example }: GameApi): unknown {
  const plan = planMatch(kind, { rulesVersion: kind.rulesVersion, ...example });
  return JSON.parse(saveMatch(Match.begin(kind, plan)));
}
