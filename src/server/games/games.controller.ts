import { Controller, Delete, Param, Post, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { meanings } from '../errors/catalogue.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { debugController } from './debug/debug.controller.js';
import { savesController } from './files/saves.controller.js';
import type { GameApi } from './game-api.js';
import { GamesService } from './games.service.js';

/** The routes that work alike for every game. */
export function gameControllers(api: GameApi): Type[] {
  const { kind, name, noun, view } = api;

  @ApiTags(api.tag)
  @Controller(`${api.path}/:id`)
  class GamesController {
    constructor(private readonly games: GamesService) {}

    @Delete()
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
  }
  return [GamesController, savesController(api), debugController(api)];
}
