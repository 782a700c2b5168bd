import { Controller, Delete, Get, Param, Post, StreamableFile, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { Exporter } from './files/exporter.js';
import type { GameApi } from './game-api.js';
import type { GameTypes } from '../saves/game.js';
import { GamesService } from './games.service.js';

/** The routes that work alike for both games. */
export function gamesController<T extends GameTypes>(api: GameApi<T>): Type {
  const { kind, name, noun, view } = api;

  @Controller(`${kind.path}/:id`)
  class GamesController {
    constructor(
      private readonly games: GamesService,
      private readonly exporter: Exporter,
    ) {}

    @Delete()
    @ApiTags(api.tag)
    @Route({
      id: `delete${name}`,
      summary: `Delete a ${noun}`,
      description: 'For my seat only. An unfinished game is resigned, and goes with its last seat.',
      access: 'player',
      status: 204,
      versioned: true,
    })
    delete(@Param('id') id: string, @Context() context: RequestContext): Promise<void> {
      return this.games.leave({ kind, id }, context);
    }

    @Post('resign')
    @ApiTags(api.tag)
    @Route({
      id: `resign${name}`,
      summary: 'Give up',
      access: 'player',
      returns: view,
      versioned: true,
      refusals: meanings('game-over'),
    })
    resign(@Param('id') id: string, @Context() context: RequestContext): Promise<Result<object>> {
      return this.games.resign({ kind, id }, context);
    }

    @Post('watch-key')
    @ApiTags(api.tag)
    @Route({
      id: `replace${name}WatchKey`,
      summary: 'Replace my watch key',
      description: 'The old key stops working, and the streams that use it end.',
      access: 'player',
      returns: view,
      versioned: true,
    })
    replaceWatchKey(
      @Param('id') id: string,
      @Context() context: RequestContext,
    ): Promise<Result<object>> {
      return this.games.replaceWatchKey({ kind, id }, context);
    }

    @Get('export')
    @ApiTags('Saves')
    @Route({
      id: `export${name}`,
      summary: `Export a ${noun}`,
      description: 'One self-contained file, with the whole history and no secrets.',
      access: 'watcher',
      returns: api.save,
      answerExample: api.exampleSave,
      refusals: meanings('locked-until-end'),
    })
    async export(
      @Param('id') id: string,
      @Context() context: RequestContext,
    ): Promise<StreamableFile> {
      return new StreamableFile(await this.exporter.export({ kind, id }, context), {
        type: 'application/json; charset=utf-8',
        disposition: `attachment; filename="${kind.name}-${id}.json"`,
      }).setErrorHandler((_, response) => (response as Response).destroy());
    }
  }
  return GamesController;
}
